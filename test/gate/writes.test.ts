import { describe, expect, test } from "vitest";
import { ANA, BO, DOC, FOLDER, MINUTE, useGate } from "./setup.ts";

const files = [
  { id: "own", name: "Own", text: "mine" },
  { id: "doc", name: "Doc", mimeType: DOC, text: "# Title" },
  { id: "big", size: 11 << 20 },
  { id: "theirs", owner: BO, access: { [ANA]: "reader" } },
  { id: "private", mimeType: FOLDER },
  { id: "open", mimeType: FOLDER, access: { [BO]: "reader" } },
  { id: "in-open", parent: "open" },
  { id: "team", mimeType: FOLDER, drive: "0ATeam" },
  { id: "in-team", parent: "team" },
  { id: "bin", mimeType: FOLDER, trashed: true },
];
const gate = useGate(
  {
    sharedDrives: [{ id: "0ATeam", members: { [ANA]: "organizer" } }],
    files: [...files, { id: "unpicked", mimeType: FOLDER }],
    picks: { [ANA]: files.map(({ id }) => id) },
  },
  {
    download: "allow",
    permissions: "allow",
    create: "allow",
    update: "allow",
    sources: ["my-drive", "shared-internal", "any-shared-drive"],
  },
);
const create = (args) => gate.ana.call("drive_create_file", args);
const named = (name) => gate.fake.files().filter((file) => file.name === name);
const writes = () => gate.driveRequests().filter(({ method }) => method !== "GET");

describe("create", () => {
  test.each(["text/plain", DOC])(
    "makes a %s that the agent can read at once, after an audited intent",
    async (mime_type) => {
      const made = await create({ name: `Notes "1" ${mime_type}`, text: "Grüße, 世界", mime_type });
      expect(made.json).toMatchObject({ name: `Notes "1" ${mime_type}`, mime_type });
      const [[intent], [row]] = [await gate.audit("write_intent"), await gate.audit()];
      expect([intent.callId, intent.id < row.id]).toEqual([row.callId, true]);
      expect(JSON.stringify([intent, row])).not.toMatch(/Notes|Grüße/);
      expect((await gate.ana.call("drive_read_picked_file", { file_id: made.json.file_id })).text).toContain(
        "Grüße, 世界",
      );
    },
  );

  test("the same request writes once in ten minutes, at once or in turn", async () => {
    const results = [
      ...(await Promise.all([1, 2, 3].map(() => create({ name: "Once", text: "x" })))),
      await create({ name: "Once", text: "x" }),
    ];
    expect(results.map(({ json }) => json.file_id)).toEqual(Array(4).fill(named("Once")[0].id));
    expect(writes()).toHaveLength(1);
    gate.advance(10 * MINUTE);
    await create({ name: "Once", text: "x" });
    expect(named("Once")).toHaveLength(2);
  });

  test("a write whose answer was lost is neither called a success nor sent again", async () => {
    gate.fake.fail({ on: "drive.files.create", effect: "die", times: 1 });
    for (const _ of [1, 2])
      expect(await create({ name: "Lost" })).toMatchObject({
        outcome: "upstream_unavailable",
        message: expect.stringContaining("may or may not"),
      });
    expect(named("Lost")).toHaveLength(1);
  });

  test("a write that Drive turned down can be sent again", async () => {
    const heal = gate.fake.fail({ on: "drive.files.create", reason: "userRateLimitExceeded" });
    expect((await create({ name: "Later" })).outcome).toBe("upstream_unavailable");
    heal();
    expect((await create({ name: "Later" })).outcome).toBe("allowed");
  });

  test.each([
    ["not_picked", { folder_id: "unpicked" }, {}],
    ["trashed", { folder_id: "bin" }, {}],
    ["invalid_arguments", { folder_id: "own" }, {}],
    ["unsupported_type", { mime_type: "application/pdf" }, {}],
    ["source_not_approved", {}, { sources: ["any-shared-drive"] }],
    ["type_blocked", { mime_type: "text/html" }, { blockedTypes: ["text/html"] }],
    ["rate_limited", {}, { maxPicks: 1 }],
  ])("is %s for %j under %j, and writes nothing", async (outcome, args, settings) => {
    await gate.setPolicy(settings);
    expect((await create({ name: "Refused", ...args })).outcome).toBe(outcome);
    expect(writes()).toEqual([]);
  });
});

test.each([
  ["own", undefined, "allowed"],
  ["own", "private", "allowed"],
  ["in-open", "open", "allowed"],
  ["in-team", "team", "allowed"],
  ["own", "open", "source_not_approved"],
  ["own", "team", "source_not_approved"],
  ["in-team", undefined, "source_not_approved"],
  ["theirs", undefined, "source_not_approved"],
  ["private", undefined, "unsupported_type"],
])("a copy of %s into %s is %s", async (file_id, folder_id, outcome) => {
  const copy = await gate.ana.call("drive_copy_picked_file", { file_id, folder_id });
  expect(copy.outcome).toBe(outcome);
  expect(writes()).toHaveLength(outcome === "allowed" ? 1 : 0);
  if (copy.json)
    expect(copy.json.expires_at).toBe((await gate.ana.call("drive_get_picked_file", { file_id })).json.expires_at);
});

test("a download is an embedded resource, bounded on metadata", async () => {
  const download = (args) => gate.ana.call("drive_download_picked_file", args);
  expect((await download({ file_id: "big" })).outcome).toBe("too_large");
  expect((await download({ file_id: "doc", export_mime_type: "image/png" })).message).toContain("text/markdown");
  expect(gate.contentRequests()).toEqual([]);
  expect((await download({ file_id: "own" })).result.content[1].resource).toMatchObject({
    mimeType: "text/plain",
    blob: btoa("mine"),
  });
  expect((await download({ file_id: "doc" })).result.content[1].resource.mimeType).toContain("wordprocessingml");
});

test("permissions name who has access", async () => {
  const { permissions } = (await gate.ana.call("drive_get_picked_permissions", { file_id: "open" })).json;
  expect(permissions.map(({ email, role }) => `${email} ${role}`).sort()).toEqual([`${ANA} owner`, `${BO} reader`]);
});
