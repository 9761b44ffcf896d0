import { alerts } from "@picket/db";
import { userIdOf } from "@picket/harness/world/ids.ts";
import { raiseAlerts } from "@picket/server/admin/alerts/raise.ts";
import { describe, expect, test } from "vitest";
import { ANA, BO, CY, DEE, handOut, ROOT, WORLD } from "../incidents/handbook.ts";
import { skipBrowserTests } from "../support/browser.ts";
import { readFile } from "../support/load.ts";
import { button, confirm, dialog, eventually, press, row, sees, useConsole } from "./console.ts";

describe.skipIf(skipBrowserTests)("an incident", () => {
  const site = useConsole(WORLD);
  const main = (page) => page.getByRole("main");
  const status = async (email) => (await readFile(site.stack, site.stack.keys[email], "handbook")).outcome;

  test("a pasted link shows all four agents that got the handbook, and Freeze stops them", async () => {
    await handOut(site.stack);
    const page = await site.open(ROOT, "/admin/files");
    await page
      .getByRole("textbox", { name: "File" })
      .fill("https://docs.google.com/document/d/handbook/edit?usp=sharing");
    await press(page, "Look up");
    await sees(main(page), "2 agents got its content, and 2 got only its name");
    const got = page.getByRole("region", { name: "Agents that got it" });
    for (const [email, level] of [
      [ANA, "Name"],
      [BO, "Name"],
      [CY, "Content"],
      [DEE, "Content"],
    ])
      await sees(row(got, email), level);

    await press(page, "Freeze");
    await confirm(page, "Freeze");
    await sees(main(page), "This file is frozen");
    expect(await status(DEE)).toBe("frozen");

    await page.goto("/admin/files?file=link");
    await page.getByRole("link", { name: "the file that it points to" }).click();
    await sees(main(page), "2 agents got its content");

    await page.goto("/admin/audit?file=handbook&event=call&outcome=allowed");
    await sees(main(page), "4 rows");
    await press(page, "Export");
    const download = page.waitForEvent("download");
    await page.getByRole("menuitem", { name: "Matching rows as a spreadsheet" }).click();
    expect((await download).suggestedFilename()).toMatch(/\.xlsx$/);
  });

  test("the freeze's alert opens its row and stays until it is acknowledged", async () => {
    const page = await site.open(ROOT);
    await eventually(() => raiseAlerts(site.stack.services).then(() => site.stack.services.db.$count(alerts))).toBe(1);
    await page.goto("/admin/alerts");
    await row(page, `A file was frozen by ${ROOT}`).getByRole("link", { name: "Rows" }).click();
    await sees(main(page), "1 row");
    await page.goBack();
    await press(page, "Acknowledge");
    await sees(main(page), "No open alerts");

    await page.getByRole("tab", { name: "Frozen" }).click();
    await press(row(page, "Staff handbook"), "Unfreeze");
    await confirm(page, "Unfreeze");
    await sees(main(page), "Nothing is frozen");
    expect(await status(DEE)).toBe("allowed");
  });

  test("a freeze of a mistyped agent is turned down, and one that stops nothing yet says so", async () => {
    const page = await site.open(ROOT, "/admin/alerts");
    await page.getByRole("tab", { name: "Frozen" }).click();
    await press(page, "Freeze a person or agent");
    await dialog(page).getByRole("button", { name: "What to freeze" }).click();
    await page.getByRole("option", { name: "Agent" }).click();
    const agent = dialog(page).getByRole("textbox", { name: "Agent" });
    await agent.fill("chatgtp");
    await press(dialog(page), "Freeze");
    await sees(dialog(page).getByRole("alert"), "chatgpt");

    await agent.fill("https://chat.example");
    await confirm(page, "Freeze");
    await sees(page.locator("body"), "so nothing has stopped yet");
    await sees(row(page, "https://chat.example"), ROOT);
    expect(await status(DEE)).toBe("allowed");
  });

  test("ticks made across searches are revoked together, and one button ends all of a person's access", async () => {
    const page = await site.open(ROOT, "/admin/keys");
    for (const email of [ANA, BO]) {
      await page.getByRole("searchbox").fill(email);
      await eventually(() => page.getByRole("row").count()).toBe(2);
      await row(page, email).locator("label").click();
    }
    await press(page, "Revoke 2 agents");
    await sees(dialog(page), ANA);
    await confirm(page, "Revoke");

    await page.goto(`/admin/people/${userIdOf(CY)}`);
    await press(page, "Revoke all access");
    await confirm(page, "Revoke all access");
    expect(await Promise.all([ANA, BO, CY, DEE].map(status))).toEqual(["http_401", "http_401", "http_401", "allowed"]);
  });

  test("Audit says what is wrong with a filter, and does not offer to export it", async () => {
    const page = await site.open(ROOT, "/admin/audit?actor=ana");
    await sees(main(page), "whole address");
    expect(await button(page, "Export").isDisabled()).toBe(true);
    await page.goto("/admin/audit?file=Handbook");
    await sees(main(page), "paste its link instead");
  });
});
