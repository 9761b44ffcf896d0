import { MIME } from "@picket/harness/world/mime-types.ts";
import { changedNothing } from "@picket/server/google/rest/errors.ts";
import { expect, test } from "vitest";
import { signal, startRest } from "./rest.ts";

const plan = { id: "plan", mimeType: MIME.doc, text: "Net 30.", comments: [{ text: "Why?", created: "2027-01-02" }] };
const exported = ({ drive }) => drive.content(plan, { exportAs: "text/markdown", maxBytes: 1000 }, signal);

test.each([
  ["storageQuotaExceeded", /storage.*is full.*free some space/],
  ["teamDriveFileLimitExceeded", /shared drive holds as many.*another drive/],
  ["numChildrenInNonRootLimitExceeded", /folder holds as many.*another folder/],
  ["downloadQuotaExceeded", /downloaded so often.*make a copy/],
  ["forbidden", /forbids this request.*API controls/],
])("%s has its cause and remedy, is not asked again, and is no outage", async (reason, words) => {
  await using rest = await startRest([plan]);
  rest.fake.fail({ reason });
  const error = await rest.drive.copy(plan, { id: "root" }, "Copy").catch((thrown) => thrown);
  expect(error).toMatchObject({ code: "drive_refused", message: expect.stringMatching(words) });
  expect(error.message).not.toMatch(/outage|try again/i);
  expect([changedNothing(error), rest.fake.requests().length]).toEqual([true, 1]);
});

test.each(["Docs", "Sheets", "Drive MCP"])(
  "the %s API is named when it is the one that is not enabled",
  async (api) => {
    await using rest = await startRest([plan]);
    const message = `Google ${api} API has not been used in project 1 before or it is disabled.`;
    rest.fake.fail({ on: "docs", reason: "accessNotConfigured", message });
    await expect(rest.drive.docText(plan)).rejects.toThrow(`The ${api} API is not enabled`);
  },
);

test("an error that Picket does not know never passes for a list of permissions that the user may not see", async () => {
  await using rest = await startRest([plan]);
  rest.fake.fail({ reason: "somethingNew" });
  await expect(rest.drive.sharing(plan)).rejects.toMatchObject({ code: "drive_refused" });
});

test("an export may be silent for longer than any other request, and is asked for once", async () => {
  await using rest = await startRest([{ ...plan, exportMs: 1600 }], { stallMs: 100 });
  expect(String(await exported(rest))).toBe("Net 30.");
  expect(rest.asked("drive.files.export")).toBe(1);
});

test.each([
  [500, "too_large", /gave up, which most likely means that it is too large/],
  [503, "upstream_unavailable", /broke off after \d+ s/],
])("a %i at the end of a long export is %s, and the export is not begun again", async (status, code, words) => {
  await using rest = await startRest([plan], { stallMs: 100 });
  rest.fake.fail({ on: "drive.files.export", status, ms: 150 });
  await expect(exported(rest)).rejects.toMatchObject({ code, message: expect.stringMatching(words) });
  expect(rest.asked("drive.files.export")).toBe(1);
});

test("a prompt 500 says nothing about the file's size, and is tried again", async () => {
  await using rest = await startRest([plan]);
  rest.fake.fail({ on: "drive.files.export", status: 500, times: 1 });
  expect(String(await exported(rest))).toBe("Net 30.");
});

test.each([{ status: 500 }, { status: 404 }, { reason: "forbidden" }, { effect: "malformed" }, { effect: "stall" }])(
  "comments that fail with %j are reported as failed, never as none",
  async (fault) => {
    await using rest = await startRest([plan], { stallMs: 200 });
    rest.fake.fail({ on: "drive.comments", ...fault });
    expect(await rest.drive.comments(plan, signal)).toEqual({ items: [], more: false, failed: true });
  },
);

test("a comment has its date", async () => {
  await using rest = await startRest([plan]);
  const { items } = await rest.drive.comments(plan, signal);
  expect(items).toMatchObject([{ text: "Why?", created: "2027-01-02T00:00:00.000Z" }]);
});
