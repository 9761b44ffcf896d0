import { text } from "node:stream/consumers";
import { openTestDatabase } from "@picket/db/testing";
import { openStack } from "@picket/harness/stack/stack.ts";
import { parseWorld } from "@picket/harness/world/load.ts";
import { describe, expect, test } from "vitest";
import { createOAuthClient } from "../identity/oauth-client.ts";
import { skipBrowserTests } from "../support/browser.ts";
import { bearer, codeOf, controlClient, signedIn } from "../support/control.ts";
import { signIn } from "../support/sign-in.ts";
import { button, choose, command, confirm, dialog, press, row, sees, settled, useConsole } from "./console.ts";
import { ANA, BO, CY, DEE, WORLD } from "./world.ts";

describe.skipIf(skipBrowserTests)("the admin's pages", () => {
  const site = useConsole();

  test("an admin approves a requested shared drive, and the read then works", async () => {
    expect(await site.read(BO, "ledger")).toBe("source_not_approved");
    const page = await site.open(ANA, "/admin/sources");
    await sees(row(page, "0AFin"), BO);
    await press(row(page, "0AFin"), "Approve");
    expect(await page.getByRole("combobox", { name: "Organizational unit" }).inputValue()).toBe("/Finance");
    await dialog(page).getByLabel("Name").fill("Finance team");
    await confirm(page, "Approve");

    expect(await site.read(BO, "ledger")).toBe("allowed");
    await sees(row(page, "Finance team"), "/Finance");
    await page.getByText("No requests").waitFor();
  });

  test("a folder's link is not taken for a shared drive's, and what was typed is kept", async () => {
    const page = await site.open(ANA, "/admin/sources");
    await press(page, "Approve a source");
    const field = page.getByLabel("Shared drive link, or a domain");
    await field.fill("https://drive.google.com/drive/folders/1xFolder");
    await choose(page, "Organizational unit", "/Sales");
    await press(dialog(page), "Approve");
    await sees(dialog(page), "not a shared drive's link");
    await field.fill(" Partner.Example ");
    await confirm(page, "Approve");
    await sees(row(page, /partner\.example\s*Files owned in this domain/), "/Sales");
  });

  test("an agent refused at consent is asked for, approved, and can then be allowed", async () => {
    const registration = {
      client_name: "Minute taker",
      redirect_uris: ["https://minutes.example/back"],
      token_endpoint_auth_method: "none",
    };
    const client = await createOAuthClient(site.stack, { registration });
    const dee = await site.open(DEE, client.authorizationUrl());
    await sees(dee.getByRole("main"), "Minute taker cannot be connected yet");

    const page = await site.open(ANA, "/admin/agents");
    await press(row(page, "Minute taker"), "Approve");
    await confirm(page, "Approve");
    await dee.reload();
    await sees(dee.getByRole("main"), "cannot verify");
    await press(dee, "Allow");
    await button(dee, "Finish").waitFor();
  });

  test("every figure of the overview leads to exactly the rows that it counts", async () => {
    await site.read(BO, "salaries");
    await site.read(DEE, "msa");
    const page = await site.open(ANA, "/admin");
    await page.getByRole("img", { name: /Calls over time/ }).waitFor();
    const figures = await page
      .locator(".figures a, .ranking a")
      .evaluateAll((links) =>
        links.map((link) => [link.href, Number.parseInt(link.querySelector("strong, .number").textContent, 10)]),
      );
    expect(figures.length).toBeGreaterThan(8);
    for (const [href, calls] of figures) {
      await page.goto(href);
      await settled(page);
      expect([href, await page.locator("tbody tr").count()]).toEqual([href, calls]);
    }
  });

  test("audit filters live in the URL, a row shows its trace, and the export follows the filters", async () => {
    await site.read(BO, "salaries");
    const page = await site.open(ANA, "/admin/audit");
    await choose(page, "Person", "berg", BO);
    await page.getByRole("button", { name: "Outcome" }).click();
    await page.getByRole("option", { name: "Download restricted" }).click();
    expect(Object.fromEntries(new URL(page.url()).searchParams)).toEqual({ user: BO, outcome: "irm" });

    await page.reload();
    await row(page, "salaries").first().click();
    await sees(page.locator("[data-result=failed]"), "Downloading, copying and printing are not restricted");
    await page.keyboard.press("Escape");
    await press(page, "Export");
    const download = page.waitForEvent("download");
    await page.getByRole("menuitem", { name: /JSON Lines/ }).click();
    const lines = (await text(await (await download).createReadStream())).trim().split("\n");
    expect(lines).toHaveLength(await page.locator("tbody tr").count());
    for (const line of lines) expect(JSON.parse(line)).toMatchObject({ user: BO, outcome: "irm" });
  });

  test("explain takes a pasted link, shows the failing check with its remedy, and is audited once", async () => {
    const page = await site.open(ANA, "/admin/explain");
    await page.getByLabel("File").fill("https://drive.google.com/file/d/salaries/view?usp=sharing");
    await choose(page, "Person", "bo@");
    await press(page, "Explain");
    await page.getByRole("heading", { name: "Refused: Download restricted" }).waitFor();
    await sees(page.locator("[data-result=failed]"), "can lift it in Drive");
    const { rows } = await controlClient(site.stack).audit.list.query({ filter: { event: "explain" } });
    expect(rows).toHaveLength(1);

    await page.getByLabel("File").fill("pitch");
    await choose(page, "Person", "dee@");
    await press(page, "Explain");
    await sees(page.getByRole("region", { name: "Verdict" }), "could still be refused for sensitive content");
  });

  test("pausing confirms, stops every agent, and is lifted again", async () => {
    const page = await site.open(ANA, "/admin");
    await press(page, "Pause all agents");
    expect(await site.read(BO, "msa")).toBe("allowed");
    await confirm(page, "Pause");
    expect(await site.read(BO, "msa")).toBe("service_off");
    await press(page, "Resume all agents");
    await confirm(page, "Resume");
    expect(await site.read(BO, "msa")).toBe("allowed");
  });

  test("an admin finds a person, and revokes a pick and then a key", async () => {
    const page = await site.open(ANA, "/admin/people");
    await page.getByRole("searchbox").pressSequentially("dunn");
    await row(page, BO).waitFor({ state: "detached" });
    await row(page, DEE).click();
    await sees(row(page, "Service"), "Whole Workspace");
    await page.getByRole("tab", { name: "Picks" }).click();
    await command(page, "Pitch", "Remove…");
    await confirm(page, "Remove");
    expect(await site.read(DEE, "pitch")).toBe("not_picked");
    await page.getByRole("tab", { name: "Agents" }).click();
    await press(page, "Revoke");
    await confirm(page, "Revoke");
    await expect(site.read(DEE, "pitch")).rejects.toThrow();
  });

  test("settings grant roles, keep the last super admin, make and revoke tokens, and change retention", async () => {
    const page = await site.open(ANA, "/admin/settings");
    await press(page, "Add an admin");
    await choose(page, "Person", "cy@");
    await confirm(page, "Save");
    expect((await (await signedIn(site.stack, CY)).session.query()).role).toBe("auditor");
    await command(page, ANA, "Remove role…");
    await press(dialog(page), "Remove role");
    await sees(dialog(page).getByRole("alert"), "super admin");
    await press(page, "Cancel");

    await page.getByRole("tab", { name: "Admin tokens" }).click();
    await press(page, "Create a token");
    await dialog(page).getByLabel("Name").fill("Pipeline");
    await press(page, "Create token");
    const token = controlClient(site.stack, bearer(await page.getByRole("figure").locator("pre").innerText()));
    await confirm(page, "Done");
    expect(await codeOf(token.policy.get.query())).toBe("OK");
    await press(row(page, "Pipeline"), "Revoke");
    await confirm(page, "Revoke");
    expect(await codeOf(token.policy.get.query())).toBe("UNAUTHORIZED");

    await page.getByRole("tab", { name: "Retention" }).click();
    await press(page, "Change");
    await page.getByLabel("Days to keep audit rows").fill("30");
    await confirm(page, "Shorten and erase");
    await sees(page.getByRole("tabpanel"), "kept for 30 days");
  });

  test("an auditor is offered no change, and a person without a role no admin page", async () => {
    const ana = await signedIn(site.stack, ANA);
    const [cy] = (await ana.people.search.query({ search: CY })).people;
    await ana.roles.grant.mutate({ userId: cy.id, role: "auditor" });
    const page = await site.open(CY);
    for (const path of ["/admin", "/admin/policy", "/admin/policy/history", "/admin/sources", "/admin/settings"]) {
      await page.goto(path);
      await settled(page);
      const changes = page.getByRole("button", { name: /^(Override|Reset|Inherit|Pause|Restore|Approve|Add|Actions)/ });
      expect([path, await changes.count()]).toEqual([path, 0]);
    }
    await sees((await site.open(BO, "/admin/people")).getByRole("main"), "no admin role");
  });

  test("a new install leads its first admin from signing in to a synced directory and an OU that is on", async () => {
    await using undo = new AsyncDisposableStack();
    const database = undo.adopt(await openTestDatabase(), (open) => open.close());
    const stack = undo.adopt(await openStack({ world: parseWorld(WORLD), database }), (open) => open.close());
    const page = await site.open(null, "/", {}, stack);
    await page.getByRole("link", { name: "Sign in with Google" }).click();
    await page.getByRole("button", { name: ANA }).click();
    await sees(page.getByRole("main"), "0 of 4 steps done");

    const EMPTY = {
      "/admin/sources": "No requests",
      "/admin/agents": "No admin has registered a client",
      "/admin/policy/history": "No changes yet",
      "/files": "Connect Drive to pick",
      "/agents": "No agent is connected",
      "/approvals": "Nothing is waiting",
    };
    for (const [path, words] of Object.entries(EMPTY)) {
      await page.goto(path);
      await sees(page.getByRole("main"), words);
    }

    await page.goto("/admin");
    await page.getByRole("link", { name: "Open directory settings" }).click();
    await page.getByRole("link", { name: "Connect the directory" }).click();
    await page.getByRole("button", { name: ANA }).click();
    await sees(page.getByRole("main"), "Up to date");
    await page.getByRole("link", { name: "Overview" }).click();
    await page.getByRole("link", { name: "Open policy" }).click();
    await row(page, "Finance").click();
    await page.getByRole("heading", { name: "/Finance" }).waitFor();
    await press(page, "Override Service");
    await page.getByText("On", { exact: true }).click();
    await press(page, "Review");
    await confirm(page, "Apply");
    await page.getByRole("link", { name: "Overview" }).click();
    await sees(page.getByRole("main"), "2 of 4 steps done");
    expect((await (await signIn(stack, BO)).api.me.get.query()).settings.service).toBe("on");
  });
});
