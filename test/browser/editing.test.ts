import { describe, expect, test } from "vitest";
import { skipBrowserTests } from "../support/browser.ts";
import { linkIn, press, sees, useConsole } from "./console.ts";
import { ANA, BO, MARKUP } from "./world.ts";

const GOOGLE = "application/vnd.google-apps.";
const WORLD = {
  users: [{ email: ANA, admin: true }, { email: BO }],
  files: [
    { id: "team", name: "Team", mimeType: `${GOOGLE}folder`, owner: BO, access: { [ANA]: "reader" } },
    { id: "open", name: "Notes", mimeType: `${GOOGLE}folder`, owner: BO, access: { anyone: "reader" } },
    { id: "keys", name: "Runbook", owner: BO, text: `Use AKIA${"Q7WX2RT5".repeat(2)}` },
  ],
  picks: { [BO]: ["team", "open", "keys"] },
  policy: {
    version: 1,
    orgUnits: { "/": { service: "on", apiKeys: "on", create: "ask", edit: "ask", writeTo: "any" } },
  },
};

describe.skipIf(skipBrowserTests)("writing under ask", () => {
  const site = useConsole(WORLD);

  /** The agent calls, the person looks at the request and allows it, and the agent calls again. */
  async function allowed(tool, args, look) {
    const asked = await site.call(BO, tool, args);
    expect(asked.outcome).toBe("approval_required");
    const page = await site.open(BO, linkIn(asked));
    await look(page.getByRole("main"), page);
    await press(page, "Allow once");
    await sees(page.getByRole("main"), "Allowed once");
    const answer = await site.call(BO, tool, args);
    expect(answer.outcome).toBe("allowed");
    return answer.json;
  }
  const read = async (file_id) => (await site.call(BO, "drive_read_picked_file", { file_id })).text;

  test("an agent writes a report, fixes one paragraph and adds a row to a Sheet", async () => {
    const text = "# Q1 report\n\nSales rose by 4% in March.\n\nCosts were **flat**.";
    const report = await allowed(
      "drive_create_file",
      { name: "Q1", mime_type: `${GOOGLE}document`, text, folder_id: "team" },
      async (main) => {
        await sees(main, text);
        await sees(main, `these people in the company:\n${ANA}`);
      },
    );
    await allowed(
      "drive_edit_picked_file",
      { file_id: report.file_id, old_text: "rose by 4%", new_text: "fell by 4%" },
      async (main) => {
        await sees(main, "in March");
        expect([await main.locator("del").allInnerTexts(), await main.locator("ins").allInnerTexts()]).toEqual([
          ["rose"],
          ["fell"],
        ]);
      },
    );
    expect(await read(report.file_id)).toContain("Sales fell by 4% in March.\n\nCosts were **flat**.");

    const { file_id } = await allowed(
      "drive_create_file",
      { name: "Costs", mime_type: `${GOOGLE}spreadsheet`, text: "Item,Cost\nTea,3" },
      (main) => sees(main, "Only you"),
    );
    await allowed("drive_edit_picked_file", { file_id, values: [[MARKUP, "5"]] }, (main) =>
      sees(main.getByRole("row", { name: /^New/ }), MARKUP),
    );
    await allowed("drive_edit_picked_file", { file_id, range: "A2:B2", values: [["Tea", "4"]] }, async (main) => {
      await sees(main.locator("del"), "3");
      await sees(main.locator("ins"), "4");
    });
    expect(await read(file_id)).toMatch(/\| Tea \| 4 \|\n\| <img.* \| 5 \|/);
  });

  test("a public folder is plainly public, and an approval does not outlive a change of audience", async () => {
    await allowed("drive_create_file", { name: "Hello", text: "Hi", folder_id: "open" }, async (main) => {
      await sees(main, "People outside the company will be able to see this");
      await sees(main, "Anyone with the link");
    });
    const args = { name: "Plan", text: "Quiet", folder_id: "team" };
    const page = await site.open(BO, linkIn(await site.call(BO, "drive_create_file", args)));
    await press(page, "Allow once");
    await sees(page.getByRole("main"), "Allowed once");
    site.stack.fake.patchFile("team", { access: { anyone: "reader" } });
    expect((await site.call(BO, "drive_create_file", args)).outcome).toBe("approval_required");
  });

  test("what a read found shows in My files and in the overview", async () => {
    expect(await read("keys")).toBe("Use [redacted: aws_key]");
    const files = await site.open(BO, "/files");
    await sees(files.getByRole("row").filter({ hasText: "Runbook" }), "secrets: redact");
    const overview = await site.open(ANA, "/admin");
    await sees(overview.getByRole("region", { name: "Sensitive content" }), "Amazon Web Services key");
  });
});
