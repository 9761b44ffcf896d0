import { eq, orgUnits } from "@picket/db";
import {
  type Admin,
  adminOf,
  answerApproval,
  currentRevision,
  type Edit,
  grantRole,
  labelDrive,
  listApprovals,
  pickFiles,
  saveChange,
} from "@picket/server";
import type { Stack } from "../../stack/stack.ts";
import { orgUnitIdOf, userIdOf } from "../../world/ids.ts";
import { person } from "../company.ts";
import { callTool } from "../tool-call.ts";
import { connectAgent } from "./agents.ts";

const ANA = person("ana");
const BEN = person("ben");

type Setting = Pick<Extract<Edit, { kind: "setting" }>, "key" | "value">;

async function adminAt({ db }: Stack["services"], email: string): Promise<Admin> {
  const admin = await adminOf(db, { id: userIdOf(email), email });
  if (!admin) throw new Error(`${email} is not an admin.`);
  return admin;
}

async function changePolicy(
  { services }: Stack,
  email: string,
  path: string,
  setting: Setting,
  note: string,
): Promise<void> {
  const { db } = services;
  const admin = await adminAt(services, email);
  const [unit] = await db.select({ id: orgUnits.id }).from(orgUnits).where(eq(orgUnits.path, path));
  if (!unit) throw new Error(`The company has no unit ${path}.`);
  const edits: Edit[] = [{ kind: "setting", target: { kind: "orgUnit", id: unit.id }, ...setting }];
  const { revision } = await currentRevision(db);
  await saveChange(services, admin, { origin: "console", edits }, { baseRevision: revision, note });
}

/** A call that needs Ana's approval; her answer, if she has given one; and the agent's second try. */
async function ask(stack: Stack, tool: string, input: object, answer?: "once" | "deny"): Promise<void> {
  const { services, mcpUrl, keys } = stack;
  const call = (): Promise<void> => callTool(mcpUrl, keys[ANA] ?? "", tool, input);
  await call();
  const [request] = await listApprovals(services, userIdOf(ANA));
  if (!answer || !request) return;
  await answerApproval(services, userIdOf(ANA), request.id, answer);
  await call();
}

/** What the admins and Ana did besides ordinary calls, by days ago. */
export const EVENTS: Record<number, (stack: Stack) => Promise<unknown>> = {
  30: ({ services }) => grantRole(services, { userId: userIdOf(person("chloe")), role: "auditor", actor: ANA }),
  27: async ({ services }) => {
    const admin = await adminAt(services, ANA);
    for (const name of ["Company", "Engineering", "Finance", "Sales"])
      await labelDrive(services, admin, `0A${name}`, name);
  },
  25: ({ services }) =>
    grantRole(services, { userId: userIdOf(BEN), role: "ou_admin", orgUnitId: orgUnitIdOf("/Finance"), actor: ANA }),
  20: (stack) => changePolicy(stack, ANA, "/Sales", { key: "filesPerDay", value: 200 }, "Sales has joined the pilot"),
  12: (stack) =>
    changePolicy(
      stack,
      BEN,
      "/Finance/Audit",
      { key: "pickDays", value: 45 },
      "Audit picks should not outlive an audit",
    ),
  9: async (stack) => {
    const agent = await connectAgent(stack, ANA, "ChatGPT", "assigned");
    await pickFiles(stack.services, userIdOf(ANA), [{ id: "handbook" }, { id: "licences" }], agent?.id);
    for (const id of ["handbook", "vendor-msa"]) {
      await callTool(stack.mcpUrl, agent?.bearer ?? "", "drive_read_picked_file", { file_id: id });
    }
  },
  7: (stack) => ask(stack, "drive_download_picked_file", { file_id: "pen-test" }, "deny"),
  5: (stack) =>
    changePolicy(stack, ANA, "/", { key: "blockedTypes", value: ["video/*"] }, "Recordings are not for agents"),
  3: (stack) =>
    ask(
      stack,
      "drive_create_file",
      { name: "Licence savings", text: "Cancelling the whiteboard app saves 1,900 USD a year." },
      "once",
    ),
  0: (stack) => ask(stack, "drive_update_picked_file", { file_id: "asset-export", name: "Laptops and monitors.csv" }),
};
