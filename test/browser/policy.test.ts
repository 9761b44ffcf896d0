import { describe, expect, test } from "vitest";
import { skipBrowserTests } from "../support/browser.ts";
import { controlClient, orgUnitId, withRole } from "../support/control.ts";
import { button, choose, confirm, dialog, eventually, press, row, sees, useConsole } from "./console.ts";
import { ANA, BO, CY, DEE, WORLD } from "./world.ts";

describe.skipIf(skipBrowserTests)("policy in the console", () => {
  const shops = Array.from({ length: 400 }, (_, index) => `/Shops/Shop ${String(index + 1).padStart(3, "0")}`);
  const site = useConsole({ ...WORLD, orgUnits: [...WORLD.orgUnits, "/Shops", ...shops] });
  const setting = (page, name) => page.getByRole("listitem", { name, exact: true });

  async function override(page, name, value) {
    await press(page, `Override ${name}`);
    await setting(page, name).getByText(value, { exact: true }).click();
  }

  async function saveElsewhere(path, key, value) {
    const api = controlClient(site.stack);
    const target = { kind: "orgUnit", id: await orgUnitId(site.stack, path) };
    const { revision } = await api.policy.current.query();
    await api.policy.save.mutate({ baseRevision: revision, edits: [{ kind: "setting", target, key, value }] });
  }

  const ruleOf = async (path) =>
    (await controlClient(site.stack).policy.current.query()).orgUnits.find(({ name }) => name === path)?.settings;
  const openRule = async (email, path) =>
    site.open(email, `/admin/policy?orgUnit=${await orgUnitId(site.stack, path)}`);

  test("an admin turns an OU off after seeing who is hit, the next call is refused, and history restores it", async () => {
    expect(await site.read(BO, "msa")).toBe("allowed");
    const page = await site.open(ANA, "/admin/policy");
    await row(page, "Finance").click();
    await sees(setting(page, "Service"), "Inherited from Whole Workspace");
    await override(page, "Service", "Off");

    await page.reload();
    await sees(page.getByRole("region", { name: "Draft" }), "1 change in your draft");
    await row(page, "Audit").click();
    await sees(setting(page, "Service"), "Inherited from /Finance");
    await press(page, "Review");
    const impact = page.getByRole("region", { name: "Impact" });
    await sees(impact, "On → Off for 2 people");
    expect(await impact.innerText()).toContain(`${BO}, ${CY}`);
    expect(await impact.innerText()).not.toContain(DEE);
    expect(await site.read(BO, "msa")).toBe("allowed");

    await page.getByLabel("Note for the history").fill("Quarter close");
    await confirm(page, "Apply");
    expect(await site.read(BO, "msa")).toBe("service_off");
    expect(await site.read(DEE, "pitch")).toBe("allowed");
    expect(await page.getByRole("region", { name: "Draft" }).count()).toBe(0);

    await page.getByRole("link", { name: "History" }).click();
    await sees(setting(page, "Revision 2"), "Quarter close");
    await press(setting(page, "Revision 1"), "Restore");
    await sees(dialog(page), "Off → On for 2 people");
    await confirm(page, "Restore");
    expect(await site.read(BO, "msa")).toBe("allowed");
  });

  test("of two admins editing at once, the second is told and neither loses anything", async () => {
    const page = await openRule(ANA, "/Sales");
    await override(page, "Download", "Ask");
    await press(page, "Review");
    await sees(dialog(page), "Deny → Ask");
    await saveElsewhere("/Sales", "maxPicks", 50);

    await press(page, "Apply");
    await sees(dialog(page), "nothing was applied");
    await sees(dialog(page), "Picks per person");
    expect(await ruleOf("/Sales")).toEqual({ maxPicks: 50 });
    await confirm(page, "Apply");
    expect(await ruleOf("/Sales")).toEqual({ maxPicks: 50, download: "ask" });
  });

  test("lists and numbers are edited, a bad entry never reaches the draft, and discarding confirms", async () => {
    const page = await openRule(ANA, "/Finance/Audit");
    await override(page, "Networks", "Only these");
    const field = page.getByLabel("Add to Networks");
    await field.fill("the office");
    await field.press("Enter");
    await sees(setting(page, "Networks"), "CIDR");
    await field.fill("10.0.0.0/8, 192.168.0.0/16");
    await field.press("Enter");
    await row(page, "192.168.0.0/16").waitFor();
    await press(page, "Override Approved sources");
    await page
      .getByLabel("Add to Approved sources")
      .fill("https://drive.google.com/drive/u/0/folders/0AFin?usp=sharing");
    await page.keyboard.press("Enter");
    await row(page, "0AFin").waitFor();
    await press(page, "Override Files per day");
    await page.getByRole("textbox", { name: "Files per day" }).fill("25");
    await press(page, "Review");
    await confirm(page, "Apply");
    expect(await ruleOf("/Finance/Audit")).toEqual({
      networks: ["10.0.0.0/8", "192.168.0.0/16"],
      sources: { add: ["shared-drive:0AFin"] },
      filesPerDay: 25,
    });

    await press(page, "Inherit Networks");
    await press(page, "Discard");
    await confirm(page, "Discard");
    await button(page, "Inherit Networks").waitFor();
  });

  test("group rules are added and ranked, and the higher one wins", async () => {
    const page = await site.open(ANA, "/admin/policy?view=group");
    for (const [group, value] of [
      ["pilot", "Allow"],
      ["legal", "Deny"],
    ]) {
      await choose(page, "Add a group rule", group);
      await page.getByRole("heading", { name: `${group}@example.com` }).waitFor();
      await override(page, "Read", value);
    }
    await press(page, "Move up");
    await press(page, "Review");
    await confirm(page, "Apply");
    expect(await site.read(DEE, "pitch")).toBe("action_disabled");

    await press(page, "Remove rule");
    await press(page, "Review");
    await confirm(page, "Apply");
    expect(await site.read(DEE, "pitch")).toBe("allowed");
  });

  test("a level with hundreds of OUs scrolls to its end, and a link shows the OU that it names", async () => {
    const page = await site.open(ANA, "/admin/policy");
    await row(page, "Shops").click();
    await row(page, "Shop 001").waitFor();
    const scrollDown = async () => {
      await page.getByRole("treegrid").evaluate((tree) => tree.scrollTo(0, tree.scrollHeight));
      return row(page, "Shop 400").count();
    };
    await eventually(scrollDown).toBe(1);
    expect(await page.getByRole("treegrid").getByRole("row").count()).toBeLessThan(60);

    const linked = await openRule(ANA, "/Shops/Shop 321");
    const selected = linked.getByRole("row", { name: "Shop 321", selected: true });
    await eventually(async () => (await selected.boundingBox()).y).toBeLessThan(linked.viewportSize().height);
  });

  test("an OU is found and turned off with the keyboard alone", async () => {
    const page = await site.open(ANA, "/admin/policy");
    const { keyboard } = page;
    async function tabTo(target) {
      await target.waitFor();
      for (let stops = 0; stops < 80; stops++) {
        if (await target.evaluate((element) => element.contains(document.activeElement))) return;
        await keyboard.press("Tab");
      }
      throw new Error(`Tab never reaches ${target}`);
    }
    await tabTo(page.getByRole("link", { name: "Skip to the page" }));
    await keyboard.press("Enter");
    await tabTo(page.getByRole("searchbox"));
    await keyboard.type("sal");
    await row(page, "/Sales").waitFor();
    await tabTo(page.getByRole("treegrid"));
    await keyboard.press("Space");
    await page.getByRole("heading", { name: "/Sales" }).waitFor();
    await tabTo(button(page, "Override Service"));
    for (const key of ["Enter", "Shift+Tab", "Shift+Tab", "ArrowRight"]) await keyboard.press(key);
    await tabTo(button(page, "Review"));
    await keyboard.press("Enter");
    await tabTo(page.getByLabel("Note for the history"));
    await keyboard.press("Enter");
    await page.getByText("is in force", { exact: false }).filter({ hasText: "Revision" }).waitFor();
    expect(await site.read(DEE, "pitch")).toBe("service_off");
  });

  test("a change that fails a test in the policy file cannot be applied", async () => {
    const api = controlClient(site.stack);
    const guard = `tests: [{ user: ${BO}, action: read, file: { source: my-drive }, expect: allowed }]`;
    await api.policy.applyFile.mutate({ text: `${(await api.policy.get.query()).text}\n${guard}\n`, overwrite: true });
    const page = await openRule(ANA, "/Finance");
    await override(page, "Read", "Deny");
    await press(page, "Review");
    await sees(dialog(page).getByRole("alert"), "1 policy test fails, so this cannot be applied");
    expect(await button(page, "Apply").isDisabled()).toBe(true);
  });

  test("an OU admin sees only their subtree, and cannot loosen it", async () => {
    await withRole(site.stack, CY, "ou_admin", "/Finance");
    const page = await site.open(CY, "/admin/policy");
    await row(page, "Audit").waitFor();
    const units = await page
      .getByRole("treegrid")
      .getByRole("row")
      .evaluateAll((rows) => rows.map(({ ariaLabel }) => ariaLabel));
    expect(units).toEqual(["/Finance", "Audit"]);
    expect(await page.getByRole("radio", { name: "Groups" }).count()).toBe(0);
    expect(await page.getByRole("link", { name: "Settings" }).count()).toBe(0);

    await override(page, "Download", "Allow");
    await press(page, "Review");
    await dialog(page).getByRole("alert").waitFor();
    expect(await button(page, "Apply").isDisabled()).toBe(true);

    for (const path of ["/admin/people", "/admin/audit"]) {
      await page.goto(path);
      await sees(page.getByRole("main"), BO);
      expect(await page.getByRole("main").innerText()).not.toContain(DEE);
    }
    await page.goto(`/admin/explain?user=${DEE}&file=pitch`);
    await sees(page.getByRole("main"), "no such person");
  });
});
