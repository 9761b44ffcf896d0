import fc from "fast-check";
import { expect, test } from "vitest";
import { parseFileLink } from "./file-link.ts";

test.each([
  " 1aB_c-9\n",
  "https://docs.google.com/document/d/1aB_c-9/edit?tab=t.0#heading=h.1",
  "https://docs.google.com/spreadsheets/u/1/d/1aB_c-9/edit#gid=0",
  "https://docs.google.com/a/example.com/presentation/d/1aB_c-9",
  "drive.google.com/file/d/1aB_c-9/view?usp=sharing",
  "<https://drive.google.com/drive/u/0/folders/1aB_c-9>",
  "https://drive.google.com/open?id=1aB_c-9",
  "https://drive.usercontent.google.com/download?id=1aB_c-9&export=download",
])("finds the id in %j", (input) => {
  expect(parseFileLink(input)).toEqual({ id: "1aB_c-9" });
});

test("keeps a link's resource key", () => {
  expect(parseFileLink("https://drive.google.com/file/d/a/view?resourcekey=0-k")).toEqual({
    id: "a",
    resourceKey: "0-k",
  });
});

test.each([
  "",
  "..",
  "a/b",
  "Vendor MSA",
  "https://example.com/file/d/a",
  "https://docs.google.com.example.com/document/d/a",
  "https://docs.google.com/document/d/e/2PACX/pub",
])("finds none in %j", (input) => {
  expect(parseFileLink(input)).toBeUndefined();
});

test("whatever it finds is safe in a path, a header and a link", () => {
  const inputs = fc.tuple(
    fc.constantFrom("", "https://drive.google.com/file/d/", "https://drive.google.com/open?id=a&resourcekey="),
    fc.string({ unit: "binary-ascii" }),
  );
  fc.assert(
    fc.property(inputs, (parts) =>
      Object.values(parseFileLink(parts.join("")) ?? {}).every(
        (value) => encodeURIComponent(value) === value && !value.startsWith("."),
      ),
    ),
    { seed: 2, numRuns: 2000 },
  );
});
