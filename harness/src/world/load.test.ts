import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { loadWorld, parseWorld } from "./load.ts";
import { MIME } from "./mime-types.ts";

const folder = mkdtempSync(join(tmpdir(), "picket-world-"));
afterAll(() => rmSync(folder, { recursive: true }));

function load(content, name = "world.yaml") {
  writeFileSync(join(folder, name), content);
  return loadWorld(join(folder, name));
}

const CLEAN = `orgUnits: [/Finance/Audit]
users:
  - { email: zoe@example.com, name: Zoë, orgUnit: /Finance }
files:
  - id: msa
    text: |
      Net 30.
      Signed.
picks: { zoe@example.com: [msa] }
`;

test("fills in what a short world leaves out", async () => {
  expect(await load(CLEAN)).toMatchObject({
    domain: "example.com",
    orgUnits: ["/Finance", "/Finance/Audit"],
    files: [{ id: "msa", name: "msa", mimeType: "text/plain", owner: "zoe@example.com", text: "Net 30.\nSigned.\n" }],
  });
});

test.each([
  ["a byte order mark and CRLF", `\uFEFF${CLEAN.replaceAll("\n", "\r\n")}`],
  ["lone carriage returns", CLEAN.replaceAll("\n", "\r")],
  ["UTF-16", Buffer.from(`\uFEFF${CLEAN}`, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\uFEFF${CLEAN}`, "utf16le").swap16()],
  [
    "other letter case",
    CLEAN.replace("email: zoe@example", "email: Zoe@Example")
      .replace("{ zoe@", "{ ZOE@")
      .replace("orgUnit: /Finance", "orgUnit: /finance/"),
  ],
  ["keys with nothing under them", `${CLEAN}groups:\nsharedDrives:\n`],
])("a world saved with %s is the same world", async (_, content) => {
  expect(await load(content)).toEqual(await load(CLEAN));
});

test("text that looks like a number stays as it was typed", async () => {
  const { files } = await load("users: [{ email: a@x.com }]\nfiles: [{ id: 007, name: 1.50, text: true }]");
  expect(files[0]).toMatchObject({ id: "007", name: "1.50", text: "true" });
});

test("a path is relative to the world, and gives the type", async () => {
  writeFileSync(join(folder, "scan.pdf"), "%PDF-");
  const { files } = await load(
    '{"users": [{"email": "a@x.com"}], "files": [{"id": "f", "path": "scan.pdf"}]}',
    "w.json",
  );
  expect(files[0]).toMatchObject({ path: join(folder, "scan.pdf"), mimeType: MIME.pdf });
});

test("a file lives where its folder does", () => {
  const files = [
    { id: "f", parent: "inner" },
    { id: "inner", mimeType: MIME.folder, parent: "0A" },
  ];
  const world = parseWorld({ users: [{ email: "a@x.com" }], sharedDrives: [{ id: "0A" }], files });
  expect(world.files.map(({ drive, owner }) => [drive, owner])).toEqual([
    ["0A", undefined],
    ["0A", undefined],
  ]);
});

test.each([
  ["files:\n  - { id: f, trashd: true }", /:3:\d+: files\[0\]\.trashd: Unknown key.*trashed/],
  ["files:\n  - id: f\n    irm: everyone", /:4:5: files\[0\]\.irm: .*readers, writers, dlp/],
  ["files:\n  - name: No id", /:3:5: files\[0\]\.id: This key is missing/],
  ["files:\n  - id: f\n  - id: f", /:4:5: .*used twice/],
  ["files:\n  - { id: f, drive: 0A }", /:3:\d+: .*Add it to `sharedDrives`/],
  ["files:\n  - { id: f, path: gone.txt }", /:3:\d+: .*There is no file at/],
  ["files:\n  - { id: f, shortcutTo: gone }", /:3:\d+: .*No file has the id gone/],
  ["files:\n  - { id: f, text: a, base64: YQ== }", /:3:\d+: .*Keep one/],
  [`files:\n  - { id: f, mimeType: ${MIME.folder}, parent: f }`, /:3:\d+: .*loop/],
  ["  - { email: b@x.com, orgUnit: /Nowhere }", /:2:\d+: .*Add it to `orgUnits`/],
  ["  - { email: b@other.com }", /:2:\d+: .*Add its domain to `domains`/],
  ["picks:\n  A@x.com: [gone]", /:3:\d+: .*No file has the id gone/],
  ["groups:\n  g@x.com: [typo@x.com]", /:3:13: .*No user or group/],
  ["files:\n  - id:\u00a0f", /:3: There is a no-break space/],
  ["```", /:2: This is a Markdown code fence/],
  ["files: [", /:\d+:\d+: .*Mend the YAML/],
])("a mistake gets its line, cause and remedy: %s", async (rest, message) => {
  const head = rest.startsWith("  -") ? "users:" : "users: [{ email: a@x.com }]";
  const tail = rest.startsWith("  -") ? "\ndomain: x.com" : "";
  await expect(load(`${head}\n${rest}${tail}`)).rejects.toMatchObject({
    name: "BadInput",
    message: expect.stringMatching(message),
  });
});

test("an empty or missing file is bad input", async () => {
  await expect(load("")).rejects.toThrow(/world\.yaml:1:1: This must be a map/);
  await expect(loadWorld(join(folder, "none.yaml"))).rejects.toThrow(/none\.yaml: .*no such file/);
});
