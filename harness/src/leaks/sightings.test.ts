import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { parseWorld } from "../world/load.ts";
import { markKeys, marksOf, markWorld } from "./markers.ts";
import { findSightings, idsIn } from "./sightings.ts";

const scan = Buffer.from(Array.from({ length: 200 }, (_, index) => (index * 37) % 256));
const { files } = markWorld(
  parseWorld({
    users: [{ email: "ana@example.com" }],
    files: [
      { id: "plan", name: "Plan.csv", text: "Secret." },
      { id: "scan", mimeType: "image/png", base64: scan.toString("base64") },
    ],
  }),
);
const [plan] = files;
const seen = (bytes) =>
  findSightings(Buffer.from(bytes), files).map(({ kind, carriers }) => `${kind} of ${carriers[0]?.id}`);

const ENCODINGS = {
  base64: (bytes) => bytes.toString("base64"),
  base64url: (bytes) => bytes.toString("base64url"),
  hex: (bytes) => bytes.toString("hex"),
  "percent escapes": (bytes) => bytes.toString("hex").replace(/../g, "%$&"),
  "JSON escapes": (bytes) => bytes.toString("hex").replace(/../g, "\\u00$&"),
  "wrapped base64 in JSON": (bytes) => JSON.stringify(bytes.toString("base64").replace(/.{12}/g, "$&\n")),
  "UTF-16 in base64": (bytes) => Buffer.from(bytes.toString(), "utf16le").toString("base64"),
  "gzip in base64": (bytes) => gzipSync(bytes).toString("base64"),
  "a zip in base64": (bytes) => Buffer.from(zipSync({ "word/document.xml": bytes })).toString("base64"),
};

describe.each(Object.entries(ENCODINGS))("under %s", (_, encode) => {
  it("finds content, whatever stands around it", () => {
    fc.assert(
      fc.property(fc.string(), fc.string(), (before, after) => {
        expect(seen(`{"blob":"${encode(Buffer.from(before + plan.text + after))}"}`)).toEqual(["content of plan"]);
      }),
      { seed: 1, numRuns: 30 },
    );
  });
});

it("finds a name in a cursor that follows other letters", () => {
  expect(seen(`v1x${Buffer.from(JSON.stringify({ after: plan.name })).toString("base64url")}`)).toEqual([
    "name of plan",
  ]);
});

it("finds bytes that no marker could be added to", () => {
  expect(seen(scan.toString("base64"))).toEqual(["content of scan"]);
});

it("finds nothing in noise", () => {
  fc.assert(
    fc.property(fc.uint8Array({ minLength: 64 }), (bytes) => seen(Buffer.from(bytes).toString("base64")).length === 0),
    { seed: 1 },
  );
});

it("keeps a name's extension, and marks every page of a long text", () => {
  expect(plan.name).toMatch(/^Plan \w+\.csv$/);
  const long = { ...plan, ...markKeys("long", "text/plain", { text: "A line.\n".repeat(5000) }) };
  for (const between of long.text.split(marksOf(long).content[0])) expect(between.length).toBeLessThan(8100);
});

it("finds ids in fields and links, and not in sentences", () => {
  const inner = { parents: ["a", "b"], targetId: "c", url: "https://drive.google.com/file/d/d/view", note: "the plan" };
  expect([...idsIn(Buffer.from(JSON.stringify({ text: JSON.stringify(inner) })))].sort()).toEqual(["a", "b", "c", "d"]);
});
