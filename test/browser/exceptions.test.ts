import { describe, expect, test } from "vitest";
import { skipBrowserTests } from "../support/browser.ts";
import { controlClient, orgUnitId } from "../support/control.ts";
import { choose, confirm, dialog, press, returnTo, row, sees, useConsole } from "./console.ts";
import { ANA, BO, DEE, WORLD } from "./world.ts";

describe.skipIf(skipBrowserTests)("lists, ceilings and requests in the console", () => {
  const site = useConsole(WORLD);
  const setting = (page, name) => page.getByRole("listitem", { name, exact: true });
  const policy = () => controlClient(site.stack).policy;
  const ruleOf = async (path) => (await policy().current.query()).orgUnits.find(({ name }) => name === path)?.settings;
  const openRule = async (path) => site.open(ANA, `/admin/policy?orgUnit=${await orgUnitId(site.stack, path)}`);

  async function saveElsewhere(path, key, value) {
    const target = { kind: "orgUnit", id: await orgUnitId(site.stack, path) };
    const { revision } = await policy().current.query();
    await policy().save.mutate({ baseRevision: revision, edits: [{ kind: "setting", target, key, value }] });
  }

  test("a review names the rule that still grants what is withdrawn, and withdraws it there too", async () => {
    await saveElsewhere("/Finance/Audit", "sources", ["my-drive", "shared-internal"]);
    const page = await openRule("/Finance");
    await press(page, "Override Approved sources");
    await setting(page, "Approved sources").getByText("Shared inside the Workspace").click();
    await page.getByLabel("Add to Approved sources").fill("partner.example");
    await press(page, "Review");
    await sees(dialog(page), "+ partner.example");
    await press(page, "Withdraw from /Finance/Audit too");
    await sees(dialog(page).getByRole("list", { name: "Changes" }), "/Finance/Audit");
    await confirm(page, "Apply");
    expect((await ruleOf("/Finance")).sources).toEqual({
      add: ["domain:partner.example"],
      remove: ["shared-internal"],
    });
    expect((await ruleOf("/Finance/Audit")).sources).toEqual(["my-drive"]);
  });

  test("going from Any back to a list starts from the saved list", async () => {
    await saveElsewhere("/Sales", "agents", ["claude"]);
    const page = await openRule("/Sales");
    const agents = setting(page, "Approved agents");
    for (const choice of ["Any", "Only these"]) await agents.getByText(choice, { exact: true }).click();
    expect(await agents.getByRole("checkbox", { checked: true }).count()).toBe(1);
    expect(await page.getByRole("region", { name: "Draft" }).count()).toBe(0);
  });

  test("a restore says what was saved since the history was opened", async () => {
    const page = await site.open(ANA, "/admin/policy/history");
    await setting(page, "Revision 1").waitFor();
    await saveElsewhere("/Sales", "maxPicks", 50);
    await returnTo(page);
    await sees(page.getByRole("main"), "Picks per person");
    await press(setting(page, "Revision 1"), "Restore");
    await sees(dialog(page), "you will undo the changes that are marked");
  });

  test("an edit made on a rule that has since changed says so, and a retry after a lost answer blames nobody", async () => {
    const page = await openRule("/Sales");
    await setting(page, "Download").waitFor();
    await page.route("**/policy.rule*", () => {});
    await saveElsewhere("/Sales", "download", "ask");
    await Promise.all([page.waitForResponse("**/policy.current*"), returnTo(page)]);
    await press(page, "Override Download");
    await press(page, "Review");
    await sees(dialog(page), "You would undo this");
    await page.route("**/policy.save*", (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await press(page, "Apply");
    await dialog(page).getByRole("alert").waitFor();
    await confirm(page, "Apply");
    await page.getByText("The policy already says this").waitFor();
    expect((await ruleOf("/Sales")).download).toBe("deny");
  });

  test("a ceiling on keys stops the next call, with a pattern that was tried first", async () => {
    const page = await site.open(ANA, "/admin/policy?view=ceiling");
    await press(page, "Add a ceiling");
    await dialog(page).getByText("An agent").click();
    await dialog(page).getByRole("button", { name: "Claude" }).click();
    await page.getByRole("option", { name: "Keys" }).click();
    await confirm(page, "Continue");
    await press(page, "Limit Patterns");
    await press(page, "Add a pattern");
    await dialog(page).getByLabel("Name").fill("Staff number");
    await page.getByLabel("Regular expression").fill("EMP-\\d{4}");
    await page.getByLabel("Try it on some text").fill("Paid EMP-1234 and EMP-12.");
    await sees(dialog(page), "1 match");
    await confirm(page, "Put in the draft");
    await press(page, "Limit Read");
    await setting(page, "Read").getByText("Deny", { exact: true }).click();
    await press(page, "Review");
    await sees(dialog(page), "Read with Keys: Allow → Deny");
    await confirm(page, "Apply");
    expect(await site.read(DEE, "pitch")).toBe("action_disabled");
    await press(page, "Remove rule");
    await press(page, "Review");
    await confirm(page, "Apply");
    expect(await site.read(DEE, "pitch")).toBe("allowed");
  });

  test("someone who is refused asks, is granted a week, and sees the answer; the admin can then make it last", async () => {
    await saveElsewhere("/Finance", "service", "off");
    const own = await site.open(BO, "/requests");
    await press(own, "Ask for Using agents");
    await own.getByLabel("What do you need it for?").fill("Quarter close");
    await confirm(own, "Send");

    const page = await site.open(ANA, "/admin/requests");
    await press(row(page, "Quarter close"), "Grant");
    await page.getByLabel("Reply").fill("For this week");
    await confirm(page, "Grant");
    expect(await site.read(BO, "msa")).toBe("allowed");
    await own.reload();
    await sees(own.getByRole("main"), "For this week");

    await page.goto("/admin/policy");
    await sees(page.getByRole("main"), "1 rule ends within two weeks");
    await page.getByRole("link", { name: `Exception for ${BO}` }).click();
    await setting(page, "Service").waitFor();
    await page.getByText("No end date").click();
    await press(page, "Review");
    await confirm(page, "Apply");
    expect((await policy().current.query()).users).toEqual([expect.not.objectContaining({ until: expect.anything() })]);
    await sees(setting(page, "Service"), "Overridden");
  });

  test("a group's rule adds to its members' lists", async () => {
    const page = await site.open(ANA, "/admin/policy?view=group");
    await choose(page, "Add a group rule", "pilot");
    await press(page, "Override Approved sources");
    await page.getByRole("radiogroup", { name: "Shared from outside" }).getByText("Add").click();
    await press(page, "Review");
    await confirm(page, "Apply");
    expect((await policy().current.query()).groups[0].settings).toEqual({ sources: { add: ["shared-external"] } });
  });
});
