import { groupIdOf, userIdOf } from "@picket/harness/world/ids.ts";
import { callOnce, controlClient, orgUnitId } from "../support/control.ts";
import { startTestStack } from "../support/stack.ts";

export const POLICY = `version: 1
orgUnits:
  /: { service: on, apiKeys: on, download: ask }
  /Finance: { sources: [my-drive, "shared-drive:0AFin"] }
  /Finance/Audit: { download: deny }
  /Contractors: { service: off }
groups:
  - { group: pilot@example.com, settings: { permissions: allow } }
tests:
  - { user: cy@example.com, expect: service_off }
`;

const WORLD = {
  orgUnits: ["/Finance/Audit", "/Contractors", "/Sales", "/Empty"],
  groups: {
    "pilot@example.com": ["bo@example.com", "eve@example.com"],
    "night@example.com": ["cy@example.com"],
  },
  users: [
    { email: "ana@example.com", admin: true },
    { email: "bo@example.com", orgUnit: "/Finance" },
    { email: "cy@example.com", orgUnit: "/Contractors" },
    { email: "di@example.com", orgUnit: "/Finance/Audit" },
    { email: "eve@example.com", orgUnit: "/Sales" },
  ],
  sharedDrives: [{ id: "0AOps", members: { "bo@example.com": "reader", "eve@example.com": "reader" } }],
  files: [
    ...["ana", "bo", "cy", "di", "eve"].map((name) => ({
      id: `${name}-notes`,
      name: `Notes of ${name}`,
      text: "Net 30.",
      owner: `${name}@example.com`,
    })),
    { id: "card", text: "Paid by card 4111 1111 1111 1111.", owner: "ana@example.com" },
    { id: "runbook", text: "Restart it.", drive: "0AOps" },
    { id: "unpicked", name: "Secret merger", text: "Buy.", owner: "bo@example.com" },
    { id: "link", shortcutTo: "unpicked", owner: "bo@example.com" },
  ],
  picks: {
    "ana@example.com": ["ana-notes", "card"],
    "bo@example.com": ["bo-notes", "runbook", "link"],
    "cy@example.com": ["cy-notes"],
    "di@example.com": ["di-notes"],
    "eve@example.com": ["eve-notes", "runbook"],
  },
};

/** A small Workspace, and short ways to work on it. `reset` puts `POLICY` back. */
export async function startWorkspace() {
  const stack = await startTestStack({ ...WORLD, policy: POLICY });
  const admin = controlClient(stack).policy;
  const target = async (name) =>
    name.startsWith("/")
      ? { kind: "orgUnit", id: await orgUnitId(stack, name) }
      : { kind: "group", id: groupIdOf(name) };
  const edits = async (name, settings) => {
    const at = await target(name);
    return Object.entries(settings).map(([key, value]) => ({ kind: "setting", target: at, key, value }));
  };
  const revision = async () => (await admin.current.query()).revision;
  return {
    stack,
    admin,
    target,
    edits,
    revision,
    save: async (name, settings, as = admin, note = undefined) =>
      as.save.mutate({ baseRevision: await revision(), edits: await edits(name, settings), note }),
    read: async (name, file = `${name}-notes`) =>
      (await callOnce(stack, stack.keys[`${name}@example.com`], "drive_read_picked_file", { file_id: file })).outcome,
    setting: async (name, key) =>
      (await admin.effective.query({ userId: userIdOf(`${name}@example.com`) })).find((each) => each.key === key).value,
    reset: () => admin.applyFile.mutate({ text: POLICY, overwrite: true }),
  };
}

export const texts = (changes) => changes.map(({ text }) => text);
