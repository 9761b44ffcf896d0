import { describe, expect, test } from "vitest";
import { skipBrowserTests } from "../support/browser.ts";
import { signedIn } from "../support/control.ts";
import { button, choose, confirm, dialog, eventually, press, row, sees, useConsole } from "./console.ts";
import { ANA, BO, CY, WORLD } from "./world.ts";

const world = {
  ...WORLD,
  orgUnits: [...WORLD.orgUnits, "/Finance/EMEA"],
  users: [...WORLD.users, { email: "ines@example.com", name: "Inés Álvarez Bjørk" }],
};

describe.skipIf(skipBrowserTests)("the console does what was meant", () => {
  const site = useConsole(world);

  test("text typed over a suggested OU is what gets approved, and part of a path approves nothing", async () => {
    await site.read(BO, "ledger");
    const page = await site.open(ANA, "/admin/sources");
    await press(row(page, BO), "Approve");
    const field = page.getByRole("combobox", { name: "Organizational unit" });
    const approve = () => page.locator("[role=dialog] [type=submit]").dispatchEvent("click");
    await field.press("End");
    await field.pressSequentially("/EM");
    await field.press("Tab");
    await approve();
    await sees(dialog(page), "not the full path of one organizational unit");
    expect(await field.inputValue()).toBe("/Finance/EM");

    await field.press("End");
    await field.pressSequentially("EA");
    await approve();
    await page.getByText("Approved for /Finance/EMEA").waitFor();
    expect(await site.read(BO, "ledger")).toBe("source_not_approved");
  });

  test("a double click answers one request, the next stays where it was, and a denial can be undone", async () => {
    const rename = async (name) => (await site.call(BO, "drive_update_picked_file", { file_id: "msa", name })).outcome;
    await rename("Wanted");
    site.stack.advance(1000);
    await rename("Unwanted");
    const page = await site.open(BO, "/approvals");
    const unwanted = page.getByRole("article").filter({ hasText: "Unwanted" });
    const place = await unwanted.boundingBox();

    await button(page, "Allow once").first().hover();
    await page.mouse.down();
    await page.mouse.up();
    await sees(page.getByRole("main"), "Allowed once");
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    expect(await unwanted.boundingBox()).toEqual(place);
    expect(await rename("Unwanted")).toBe("approval_required");

    await press(unwanted, "Deny");
    await button(page, "Undo").waitFor();
    await sees(page.getByRole("listitem").filter({ hasText: "Denied" }), "Vendor MSA");
    expect(await rename("Unwanted")).toBe("approval_denied");
    await press(page, "Undo");
    await page.getByText("The denial is undone").waitFor();
    expect(await rename("Unwanted")).toBe("approval_required");
  });

  test("a double click or a double Enter makes one key, and a refused name is worded for people", async () => {
    const page = await site.open(CY, "/agents");
    await press(page, "Create a key");
    await dialog(page).getByLabel("Name").fill(" ");
    await press(page, "Create key");
    expect(await page.getByRole("alert").innerText()).toBe("Give a name.");
    await dialog(page).getByLabel("Name").fill("Twin");
    await button(page, "Create key").dblclick();
    await confirm(page, "Done");

    await press(page, "Create a key");
    await dialog(page).getByLabel("Name").fill("Twin");
    await page.locator("[role=dialog] form").evaluate((form) => [form.requestSubmit(), form.requestSubmit()]);
    await confirm(page, "Done");
    const agents = await (await signedIn(site.stack, CY)).me.agents.list.query();
    expect(agents.filter(({ name }) => name === "Twin")).toHaveLength(2);
    const twins = page.getByRole("listitem").locator("strong").filter({ hasText: "Twin" });
    await eventually(async () => new Set(await twins.allInnerTexts()).size).toBe(2);
  });

  test("a double click removes one tag, though the next slides into its place", async () => {
    const page = await site.open(ANA, "/admin/audit?file=msa&tool=drive_read_picked_file");
    const tag = page.getByRole("button", { name: /^Remove/ }).first();
    await tag.click();
    await tag.hover();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    expect(new URL(page.url()).search).toBe("?tool=drive_read_picked_file");
  });

  test("adding an admin who has a role changes nothing until the loss has been shown", async () => {
    const page = await site.open(ANA, "/admin/settings");
    await press(page, "Add an admin");
    await choose(page, "Person", CY);
    const ana = await signedIn(site.stack, ANA);
    const cy = await signedIn(site.stack, CY);
    await ana.roles.grant.mutate({ userId: (await cy.session.query()).user.id, role: "super_admin" });
    await cy.tokens.create.mutate({ name: "Pipeline", role: "auditor", days: 7 });
    const hasToken = async () => (await ana.tokens.list.query()).some(({ name }) => name === "Pipeline");

    await press(page, "Save");
    await sees(dialog(page), "already has a role: Super admin");
    await sees(dialog(page), "Every admin token that they made is deleted");
    expect([(await cy.session.query()).role, await hasToken()]).toEqual(["super_admin", true]);
    await confirm(page, "Replace role");
    expect([(await cy.session.query()).role, await hasToken()]).toEqual(["auditor", false]);
  });

  test("ticks made across searches are all kept", async () => {
    const { user } = await (await signedIn(site.stack, BO)).session.query();
    const page = await site.open(ANA, `/admin/people/${user.id}?tab=picks`);
    for (const name of ["Salary", "Ledger"]) {
      await page.getByRole("searchbox").fill(name);
      await row(page, "Vendor MSA").waitFor({ state: "detached" });
      await row(page, name).locator("label").click();
    }
    await press(page, "Remove 2 selected");
    await confirm(page, "Remove");
    expect([await site.read(BO, "salaries"), await site.read(BO, "ledger")]).toEqual(["not_picked", "not_picked"]);
    expect(await button(page, "Clear selection").count()).toBe(0);
  });

  test.each(["alvarez", "ÁLVAREZ", "ines bjork", "A\u0301lvarez"])(
    "a search for %s ignores accents",
    async (search) => {
      const { people } = await (await signedIn(site.stack, ANA)).people.search.query({ search });
      expect(people.map(({ email }) => email)).toEqual(["ines@example.com"]);
    },
  );
});
