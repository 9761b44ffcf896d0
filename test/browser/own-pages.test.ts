import { describe, expect, test } from "vitest";
import { skipBrowserTests } from "../support/browser.ts";
import { signedIn } from "../support/control.ts";
import { button, command, confirm, dialog, linkIn, press, row, sees, useConsole } from "./console.ts";
import { ANA, BO, DEE } from "./world.ts";

const DAY = 86_400_000;

describe.skipIf(skipBrowserTests)("each person's own pages", () => {
  const site = useConsole();
  const picker = (page) => page.frameLocator('iframe[title="Google Picker"]');
  const select = (page) =>
    picker(page)
      .getByRole("button", { name: /^Select/ })
      .click();

  test("signing in returns to the page that was asked for, and signing out ends the session", async () => {
    const page = await site.open(null, "/agents?tab=cursor");
    await page.getByRole("link", { name: "Sign in with Google" }).click();
    await press(page, "Cancel");
    await sees(page.getByRole("alert"), "You cancelled at Google");
    await page.getByRole("link", { name: "Sign in with Google" }).click();
    await page.getByRole("button", { name: BO }).click();
    await sees(page.getByRole("tabpanel"), site.stack.mcpUrl);
    expect(page.url()).toBe(`${site.stack.url}/agents?tab=cursor`);

    await page.getByRole("button", { name: "Account" }).click();
    await page.getByRole("menuitem", { name: "Sign out" }).click();
    await page.waitForURL("/sign-in");
    await page.goto("/files");
    await page.getByRole("heading", { name: "Sign in" }).waitFor();
  });

  test("the sign-in page never leads on to another site, or to a script", async () => {
    const page = await site.open(BO);
    for (const next of [
      "https://elsewhere.example/",
      "//elsewhere.example",
      "/.//elsewhere.example",
      "javascript:alert(1)",
    ]) {
      await page.goto(`/sign-in?next=${encodeURIComponent(next)}`);
      await page.getByRole("heading", { name: "My files" }).waitFor();
      expect([next, page.url()]).toEqual([next, `${site.stack.url}/files`]);
    }
  });

  test("each file says whether agents can use it, and if not, why and what to do", async () => {
    const page = await site.open(BO, "/files");
    await sees(row(page, "Vendor MSA"), "Available");
    await sees(row(page, "Salary bands"), "can lift it in Drive");
    await sees(row(page, "Ledger"), "can approve the source");
  });

  test("the Picker's choice is confirmed at once, and a refused file is named with its reason", async () => {
    // Coming from a page with the stricter policy, which would block the Picker if it were kept.
    const page = await site.open(BO, "/agents");
    await page.getByRole("link", { name: "My files" }).click();
    await press(page, "Pick files");
    for (const name of ["Meeting notes", "Locked contract"]) await picker(page).getByRole("checkbox", { name }).check();
    await select(page);
    await sees(page.getByRole("main"), "1 file picked; 1 file could not be picked");
    await sees(page.getByRole("main"), "Locked contract: The file is client-side encrypted");
    expect(await site.read(BO, "notes")).toBe("allowed");

    await command(page, "Meeting notes", "Remove…");
    expect(await site.read(BO, "notes")).toBe("allowed");
    await confirm(page, "Remove");
    expect(await site.read(BO, "notes")).toBe("not_picked");
  });

  test("a key is shown once, sees what is assigned or asked for by link, shows what it read, and is revoked", async () => {
    const page = await site.open(BO, "/agents");
    await press(page, "Create a key");
    await dialog(page).getByLabel("Name").fill("Nightly");
    await page.getByText("Only files that I assign to it").click();
    await press(page, "Create key");
    const key = await page.getByRole("figure", { name: "the key" }).locator("pre").innerText();
    const { picket } = JSON.parse(
      await page.getByRole("figure", { name: "stdio" }).locator("pre").innerText(),
    ).mcpServers;
    expect(picket.env.PICKET_KEY).toBe(key);
    expect(picket.args.join()).not.toContain(key);
    await confirm(page, "Done");
    expect(await page.content()).not.toContain(key);

    await page.goto(linkIn(await site.call(key, "drive_read_picked_file", { file_id: "msa" })));
    await sees(page.getByRole("main"), "Vendor MSA");
    await press(page, "Allow");
    await page.getByRole("heading", { name: "The file is picked for Nightly" }).waitFor();
    expect(await site.read(key, "msa")).toBe("allowed");

    await page.goto(linkIn(await site.call(key, "drive_read_picked_file", { file_id: "plan" })));
    await press(page, "Confirm in Google Drive");
    await picker(page).getByRole("radio", { name: "Launch plan" }).check();
    expect(await picker(page).getByRole("radio").count()).toBe(1);
    await select(page);
    await page.getByRole("heading", { name: "The file is picked for Nightly" }).waitFor();
    expect(await site.read(key, "plan")).toBe("allowed");

    await page.goto("/files");
    await command(page, "Launch plan", "Assign to agents…");
    await dialog(page).getByText("Nightly").click();
    await confirm(page, "Save");
    expect(await site.read(key, "plan")).toBe("not_picked");

    await page.goto("/agents");
    const entry = page.getByRole("listitem").filter({ hasText: "Nightly" });
    await press(entry, "Files read");
    await sees(dialog(page), "Vendor MSA");
    await page.keyboard.press("Escape");
    await press(entry, "Revoke");
    await confirm(page, "Revoke");
    await expect(site.read(key, "msa")).rejects.toThrow();
  });

  test("an approval shows the exact arguments, only to its own user, and is allowed once or denied", async () => {
    const rename = (name) => site.call(BO, "drive_update_picked_file", { file_id: "msa", name });
    const link = linkIn(await rename("Signed MSA"));
    await sees((await site.open(DEE, link)).getByRole("main"), "This link does not work");
    const page = await site.open(BO, link);
    await sees(page.getByRole("main"), "Signed MSA");
    expect(await button(page, "Allow until withdrawn").count()).toBe(0);
    await press(page, "Allow once");
    await sees(page.getByRole("main"), "Allowed once");
    expect((await rename("Signed MSA")).outcome).toBe("allowed");

    const describe = () => site.call(BO, "drive_update_picked_file", { file_id: "msa", description: "a\u202Efdp.exe" });
    await describe();
    await page.goto("/approvals");
    await sees(page.getByRole("article"), "a[U+202E]fdp.exe");
    await press(page, "Deny");
    await page.getByText("Nothing is waiting for you").waitFor();
    expect((await describe()).outcome).toBe("approval_denied");
  });

  test("a standing approval holds until it is withdrawn", async () => {
    const ask = async () => (await site.call(BO, "drive_get_picked_permissions", { file_id: "msa" })).outcome;
    expect(await ask()).toBe("approval_required");
    const page = await site.open(BO, "/approvals");
    await press(page, "Allow until withdrawn");
    await button(page, "Withdraw").waitFor();
    expect([await ask(), await ask()]).toEqual(["allowed", "allowed"]);
    await press(page, "Withdraw");
    await confirm(page, "Withdraw");
    expect(await ask()).toBe("approval_required");
  });

  test("picks warn 14 days ahead and are renewed, from the list or from an agent's link", async () => {
    site.stack.advance(77 * DAY);
    const page = await site.open(BO, "/files");
    await sees(page.getByRole("main"), "expire within 14 days");
    await press(page, "Review and renew");
    await page.locator("th label").click();
    await press(page, "Renew");
    await sees(page.getByRole("main"), "2 files renewed; 2 files could not be renewed");

    site.stack.advance(14 * DAY);
    expect(await site.read(BO, "msa")).toBe("allowed");
    const refusal = await site.call(DEE, "drive_read_picked_file", { file_id: "pitch" });
    expect(refusal.outcome).toBe("pick_expired");
    const dee = await site.open(DEE, linkIn(refusal));
    await press(dee, "Renew and allow");
    await sees(dee.getByRole("heading"), "The file is picked");
    expect(await site.read(DEE, "pitch")).toBe("allowed");
  });

  test("a grant that Google ended is reconnected and its file picked again, and disconnecting removes the pick", async () => {
    site.stack.fake.revoke(DEE);
    expect(await site.read(DEE, "pitch")).toBe("reconnect_required");
    const page = await site.open(DEE, "/files?connect=picked");
    await page.getByRole("link", { name: "Reconnect Drive" }).click();
    await page.getByRole("button", { name: DEE }).click();
    await sees(row(page, "Pitch"), "pick it again");
    await press(page, "Pick files");
    await picker(page).getByRole("checkbox", { name: "Pitch" }).check();
    await select(page);
    await sees(row(page, "Pitch"), "Available");

    await command(page, "the Drive connection", "Disconnect Drive…");
    await confirm(page, "Disconnect Drive");
    await page.getByText("Connect Drive to pick files").waitFor();
    expect(await site.read(DEE, "pitch")).toBe("not_picked");
  });

  test("wider access shows the admin's reason, and waits for the person's own consent", async () => {
    const ana = await signedIn(site.stack, ANA);
    const target = { kind: "orgUnit", id: "root" };
    const edits = Object.entries({ access: "sources", accessReason: "Contract review" }).map(([key, value]) => ({
      kind: "setting",
      target,
      key,
      value,
    }));
    await ana.policy.save.mutate({ baseRevision: (await ana.policy.current.query()).revision, edits });
    const read = () => site.call(BO, "drive_read_file", { file_id: "notes" });

    const page = await site.open(BO, linkIn(await read()));
    await sees(page.getByRole("main"), "Contract review");
    await page.getByRole("link", { name: "Allow wider access" }).click();
    await page.getByRole("button", { name: BO }).click();
    await page.getByText("Wider access is on").waitFor();
    expect((await read()).outcome).toBe("allowed");
  });
});
