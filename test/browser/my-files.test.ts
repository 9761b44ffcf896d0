import { describe, test } from "vitest";
import { skipBrowserTests } from "../support/browser.ts";
import { command, confirm, dialog, eventually, press, row, sees, useConsole } from "./console.ts";
import { ANA, BO, CY, DEE, WORLD } from "./world.ts";

const note = (id, name, owner) => ({ id, name, owner, mimeType: "text/plain", text: "x" });
const MANY = Array.from({ length: 40 }, (_, n) => note(`note-${n}`, `Note ${String(n).padStart(2, "0")}`, CY));
const LENT = { ...note("lent", "Lent notes", ANA), access: { [CY]: "reader" } };
const world = {
  ...WORLD,
  files: [...WORLD.files, ...MANY, LENT],
  picks: { ...WORLD.picks, [CY]: [...MANY, LENT].map(({ id }) => id) },
  policy: {
    version: 1,
    orgUnits: { ...WORLD.policy.orgUnits, "/Sales": { access: "sources", accessReason: "Research" } },
  },
};

describe.skipIf(skipBrowserTests)("My files", () => {
  const site = useConsole(world);
  const search = (page, words) => page.getByRole("searchbox").fill(words);
  const tick = (page, name) => row(page, name).locator("label").first().click();

  test("finds a renamed file by its present name", async () => {
    const page = await site.open(BO, "/files");
    await sees(row(page, "Vendor MSA"), "Available");
    site.stack.fake.patchFile("msa", { name: "Supplier terms" });
    await search(page, "supplier");
    await sees(row(page, "Supplier terms"), "Available");
  });

  test("keeps ticks across searches, and removes all that are ticked", async () => {
    const page = await site.open(CY, "/files");
    for (const name of ["Note 01", "Note 22"]) {
      await search(page, name);
      await eventually(() => page.getByRole("row").count()).toBe(2);
      await tick(page, name);
    }
    await sees(page.getByRole("main"), "2 selected");
    await press(page, "Remove");
    await confirm(page, "Remove");
    await sees(page.getByRole("main"), "39 files");
  });

  test("brings a failed renewal into view, with the file's name and the cause", async () => {
    site.stack.fake.patchFile("lent", { access: { [CY]: null } });
    const page = await site.open(CY, "/files", { viewport: { width: 1280, height: 800 } });
    await command(page, "Lent notes", "Renew");
    const result = page.getByText("no longer shared with you");
    await sees(result, "Lent notes");
    await eventually(async () => (await result.boundingBox()).y).toBeGreaterThan(0);
  });

  test("says under wider access that removing a pick does not hide the file", async () => {
    const page = await site.open(DEE, "/files");
    await command(page, "Pitch", "Remove…");
    await sees(dialog(page), "can still read");
  });
});
