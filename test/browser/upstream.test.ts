import { describe, expect, test } from "vitest";
import { skipBrowserTests } from "../support/browser.ts";
import { linkIn, press, sees, useConsole } from "./console.ts";
import { ANA, BO, MARKUP } from "./world.ts";

const WORLD = {
  users: [{ email: ANA, admin: true }, { email: BO }],
  files: [{ id: "offer", name: MARKUP, owner: BO, text: "Net 30." }],
  picks: { [BO]: ["offer"] },
  policy: { version: 1, orgUnits: { "/": { service: "on", apiKeys: "on" } } },
};

describe.skipIf(skipBrowserTests)("through Google's MCP server", () => {
  const config = { upstream: "mcp", allowance: { dailyRequests: 20 } };
  const site = useConsole(WORLD, { config, fake: { mcp: { review: "all" } } });

  test("a person answers Google's question, and an admin sees what it took from the day's allowance", async () => {
    const read = () => site.call(BO, "drive_read_picked_file", { file_id: "offer" });

    const page = await site.open(BO, linkIn(await read()));
    await sees(page.getByRole("main"), `Allow this agent to use download_file_content on "${MARKUP}"?`);
    expect(await page.getByRole("button", { name: "Allow until withdrawn" }).count()).toBe(0);
    await press(page, "Allow once");
    await sees(page.getByRole("main"), "Allowed once");
    expect((await read()).text).toContain("Net 30.");

    const overview = await site.open(ANA, "/admin");
    await sees(overview.getByRole("region", { name: "Google’s daily allowance" }), "3 of 20 requests");
  });
});
