import { CHECK_NAMES } from "@picket/server/rules/decision/checks.ts";
import { CHECK_DESCRIPTIONS } from "@picket/server/rules/decision/descriptions.ts";
import { forPeople } from "@picket/server/rules/decision/for-people.ts";
import { expect, test } from "vitest";
import { ANA, FOLDER, useGate } from "../gate/setup.ts";
import { controlClient, signedIn } from "../support/control.ts";

/** A tool's or an argument's name, an order to the agent, or an abbreviation that nothing explains. */
const NOT_FOR_PEOPLE = /[a-z]_[a-z]|list the tools|call again|do not repeat|ask the user|\b(DLP|IRM|CAA|CSE|OU)\b/i;

const files = [
  { id: "notes", name: "Notes", text: "Hi." },
  { id: "folder", name: "Folder", mimeType: FOLDER },
  { id: "zip", name: "Archive", mimeType: "application/zip" },
  { id: "huge", name: "Scans", mimeType: "application/pdf", size: 400 << 20 },
  { id: "locked", name: "Locked", text: "Hi.", irm: "readers" },
];
const gate = useGate({ files, picks: { [ANA]: files.map(({ id }) => id) } }, { download: "allow", create: "allow" });
const explain = (file, more) => controlClient(gate).explain.file.query({ user: ANA, file, ...more });

test("every check has words for people", () => {
  for (const check of CHECK_NAMES) {
    const { cause, remedy } = forPeople(check);
    expect(`${CHECK_DESCRIPTIONS[check].title}. ${cause} ${remedy}`).not.toMatch(NOT_FOR_PEOPLE);
  }
});

test.each([
  ["folder", "read", "This is a folder"],
  ["zip", "read", "application/zip"],
  ["huge", "read", "the most that an agent can read"],
  ["huge", "download", "the most that an agent can download"],
  ["locked", "read", "data loss prevention"],
  ["notes", "permissions", "does not allow this action"],
  ["notes", "drive_read_file", "the other access mode"],
])("Explain speaks to the admin about %s and %s", async (file, tool, words) => {
  const { cause, remedy } = await explain(file, { tool });
  expect(cause).toContain(words);
  expect(`${cause} ${remedy}`).not.toMatch(NOT_FOR_PEOPLE);
});

test("Explain names no argument when a copy's destination is a file", async () => {
  await expect(explain("notes", { tool: "copy", folder: "zip" })).rejects.toThrow(/^The copy's destination names a/);
});

test("My files speaks to the person", async () => {
  const { picks } = await (await signedIn(gate, ANA)).me.files.list.query({});
  const refused = picks.filter(({ status }) => !status.usable);
  expect(refused.map(({ fileId }) => fileId).sort()).toEqual(["huge", "locked", "zip"]);
  for (const { status } of refused) expect(`${status.cause} ${status.remedy}`).not.toMatch(NOT_FOR_PEOPLE);
});
