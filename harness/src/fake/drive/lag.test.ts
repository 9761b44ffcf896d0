import { expect, test } from "vitest";
import { parseWorld } from "../../world/load.ts";
import { MIME } from "../../world/mime-types.ts";
import { startTestFake } from "../testing.ts";

const ANA = "ana@example.com";
const worldWith = (keys) => ({
  users: [{ email: ANA }],
  files: [{ id: "plan", mimeType: MIME.doc, text: "Old", ...keys }],
});
const MARKDOWN = { mimeType: "text/markdown" };

test("under metadataLag an edit reaches the export at once, and the metadata when the lag ends", async () => {
  await using google = await startTestFake(worldWith({ metadataLag: true }));
  const ask = google.as(ANA, "drive.readonly");
  const marks = async () => (await ask("files/plan", { fields: "version,modifiedTime" })).json;
  const before = await marks();
  google.fake.patchFile("plan", { text: "New" });
  expect((await ask("files/plan/export", MARKDOWN)).text).toBe("New");
  expect(await marks()).toEqual(before);

  google.fake.patchFile("plan", { metadataLag: false });
  const after = await marks();
  expect([after.version > before.version, after.modifiedTime > before.modifiedTime]).toEqual([true, true]);
});

test("a slow export holds the content that the file had when it began", async () => {
  await using google = await startTestFake(worldWith({ exportMs: 300 }));
  const exported = google.as(ANA, "drive.readonly")("files/plan/export", MARKDOWN);
  await expect.poll(() => google.fake.requests(), { interval: 5 }).toHaveLength(1);
  google.fake.patchFile("plan", { text: "New" });
  expect((await exported).text).toBe("Old");
});

test("a reset keeps the tokens of those who stay, and gives no file a version that it had before", async () => {
  await using google = await startTestFake(worldWith());
  const ask = google.as(ANA, "drive.readonly");
  const { version } = google.fake.patchFile("plan", { text: "New" });
  await fetch(`${google.url}/_fake/reset`, { method: "POST" });
  expect((await ask("files/plan/export", MARKDOWN)).text).toBe("Old");
  expect(google.fake.file("plan").version).toBeGreaterThan(version);

  google.fake.reset(parseWorld({ users: [{ email: "bo@example.com" }] }));
  google.fake.reset();
  expect((await ask("files/plan")).outcome).toBe("authError");
});
