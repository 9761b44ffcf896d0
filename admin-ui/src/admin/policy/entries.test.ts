import { expect, test } from "vitest";
import { entriesOf } from "./entries.ts";

test.each([
  ["https://drive.google.com/drive/u/1/folders/0AFin-x_9?usp=drive_link", ["shared-drive:0AFin-x_9"]],
  ["0AFin", ["shared-drive:0AFin"]],
  [" @Partner.Example,\r\nmy-drive ", ["domain:partner.example", "my-drive"]],
  ["shared-drive:0AFin", ["shared-drive:0AFin"]],
  // Left as typed, for the server to refuse.
  ["https://drive.google.com/drive/folders/1Folder", ["https://drive.google.com/drive/folders/1Folder"]],
  ["someone@partner.example", ["someone@partner.example"]],
])("the source %j", (typed, entries) => {
  expect(entriesOf("sources", typed)).toEqual(entries);
});

test("a client id may hold a comma", () => {
  expect(entriesOf("agents", "https://a.example/client?v=1,2 claude")).toEqual([
    "https://a.example/client?v=1,2",
    "claude",
  ]);
});
