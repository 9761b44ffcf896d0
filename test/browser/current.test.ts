import { describe, expect, test } from "vitest";
import { skipBrowserTests } from "../support/browser.ts";
import { signedIn } from "../support/control.ts";
import { button, confirm, dialog, eventually, linkIn, press, returnTo, row, sees, useConsole } from "./console.ts";
import { ANA, BO, CY, DEE, WORLD } from "./world.ts";

const MANY = Array.from({ length: 52 }, (_, n) => ({ id: `n${n}`, name: `Note ${n}`, text: "Hi.", owner: CY }));
const world = {
  ...WORLD,
  files: [
    ...WORLD.files,
    { id: "folder", name: "Contracts", mimeType: "application/vnd.google-apps.folder", owner: BO },
    ...MANY.map((file) => ({ ...file, mimeType: "text/plain" })),
  ],
  picks: { ...WORLD.picks, [BO]: ["msa", "folder"], [CY]: MANY.map(({ id }) => id) },
};

describe.skipIf(skipBrowserTests)("the console never shows what is no longer so", () => {
  const site = useConsole(world);
  const main = (page) => page.getByRole("main");

  async function set(settings) {
    const ana = await signedIn(site.stack, ANA);
    const target = { kind: "orgUnit", id: "root" };
    const edits = Object.entries(settings).map(([key, value]) => ({ kind: "setting", target, key, value }));
    await ana.policy.save.mutate({ baseRevision: (await ana.policy.current.query()).revision, edits });
  }

  test("an open Overview follows another admin's pause and resume", async () => {
    const ana = await signedIn(site.stack, ANA);
    const page = await site.open(ANA, null);
    await page.clock.install();
    await page.goto("/admin");
    await button(page, "Pause all agents").waitFor();
    await ana.policy.pause.mutate();
    await page.clock.fastForward(5000);
    await sees(main(page), "All agents are paused");
    await ana.policy.resume.mutate();
    await page.clock.fastForward(5000);
    await page.getByText("All agents are paused").waitFor({ state: "detached" });
  });

  test("Explain says that a folder cannot be read, names a pause, and heeds an answer already given", async () => {
    const [ana, bo] = [await signedIn(site.stack, ANA), await signedIn(site.stack, BO)];
    const page = await site.open(ANA, "/admin/explain?file=folder");
    const verdict = page.getByRole("region", { name: "Verdict" });
    await page.getByRole("combobox", { name: "Person" }).fill(BO);
    await page.keyboard.press("Tab");
    await press(page, "Explain");
    await sees(verdict, "Would fail: Unsupported type");

    await ana.policy.pause.mutate();
    await press(page, "Explain");
    await sees(verdict, "Refused: All agents are paused");
    expect(await verdict.innerText()).not.toContain("Service: On");
    await ana.policy.resume.mutate();
    await returnTo(page);
    await sees(main(page), "This answer is out of date");

    await site.call(BO, "drive_get_picked_permissions", { file_id: "msa" });
    const [{ id, agent }] = await bo.me.approvals.list.query();
    await bo.me.approvals.answer.mutate({ id, answer: "always" });
    await page.goto(`/admin/explain?user=${BO}&file=msa&tool=permissions&agentId=${agent.id}`);
    await sees(verdict.getByRole("heading"), "Allowed");
    await sees(verdict, `${agent.name} has this person’s approval until they withdraw it`);
  });

  test("My files offers to reconnect as soon as it has found that the connection ended", async () => {
    site.stack.fake.revoke(DEE);
    site.stack.advance(2 * 3_600_000);
    const page = await site.open(DEE, "/files");
    await sees(row(page, "Pitch"), "Connect it at the top of this page");
    await page.getByRole("link", { name: "Reconnect Drive" }).waitFor();
    expect(await button(page, "Pick files").count()).toBe(0);
  });

  test("an approval that a policy change has voided says so, and its link page can switch account", async () => {
    const rename = () => site.call(BO, "drive_update_picked_file", { file_id: "msa", name: "Signed" });
    const link = linkIn(await rename());
    const page = await site.open(DEE, link);
    await page.getByRole("link", { name: "Use another account" }).click();
    await page.getByRole("button", { name: BO }).click();
    await press(page, "Allow once");
    await sees(main(page), "Allowed once");

    await set({ pickDays: 80 });
    await page.getByRole("link", { name: "See all approvals" }).click();
    await sees(page.getByRole("region", { name: "Earlier" }), "No longer holds");
    await sees(main(page), "have changed since the agent asked, so it will ask again");
    expect(await main(page).innerText()).not.toContain("Allowed once");
    expect((await rename()).outcome).toBe("approval_required");
  });

  test("emptying the last page of picks turns back to the one before", async () => {
    const { user } = await (await signedIn(site.stack, CY)).session.query();
    const page = await site.open(ANA, `/admin/people/${user.id}?tab=picks`);
    await press(page, "Next page");
    await eventually(() => page.getByRole("row").count()).toBe(3);
    await page.locator("th label").click();
    await press(page, "Remove 2 selected");
    await confirm(page, "Remove");
    await eventually(() => page.getByRole("row").count()).toBe(51);
    expect(await page.getByText("No files picked").count()).toBe(0);
  });

  test("a revoked key's reads stay in view", async () => {
    const bo = await signedIn(site.stack, BO);
    const { key } = await bo.me.agents.createKey.mutate({ name: "Leaked", sees: "all" });
    await site.read(key, "msa");
    const page = await site.open(ANA, `/admin/people/${(await bo.session.query()).user.id}?tab=agents`);
    await press(page.getByRole("listitem").filter({ hasText: "Leaked" }), "Revoke");
    await confirm(page, "Revoke");
    await press(page.getByRole("region", { name: "Revoked in the last 30 days" }), "Files read");
    await sees(dialog(page), "Vendor MSA");
  });

  test("under wider access My agents says what an agent can read, and can limit it", async () => {
    await set({ access: "sources", accessReason: "Contract review" });
    const page = await site.open(BO, "/agents");
    const agent = page.getByRole("list", { name: "Connected agents" });
    await sees(agent, "Sees any file that policy allows, picked or not");
    await set({ access: "picked" });

    await press(agent, "Limit files");
    await dialog(page).getByText("Only files that I assign to it").click();
    await confirm(page, "Save");
    await sees(agent, "Sees 0 assigned files");
    expect(await site.read(BO, "msa")).toBe("not_picked");
  });
});
