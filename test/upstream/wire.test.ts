import { toDriveQuery } from "@picket/harness/fake/mcp/query.ts";
import { confirmationIn } from "@picket/server/google/mcp/confirmation.ts";
import { bytesIn } from "@picket/server/google/mcp/content.ts";
import { toSearchQuery } from "@picket/server/google/mcp/query.ts";
import { toQ } from "@picket/server/google/rest/query.ts";
import fc from "fast-check";
import { expect, test } from "vitest";

test("whatever the words, a search means to the fake's server what it means over REST", () => {
  const word = fc.string({
    unit: fc.constantFrom("'", "\\", " or ", "title = ", "(", ")", "é", "a", "\n"),
    minLength: 1,
  });
  const queries = fc.record({
    words: fc.array(word, { minLength: 1, maxLength: 3 }),
    anyWords: fc.array(word, { maxLength: 2 }),
    folders: fc.array(fc.record({ id: word }), { maxLength: 2 }),
    namesOnly: fc.boolean(),
    owner: word,
  });
  const same = (query) =>
    toDriveQuery(toSearchQuery(query)) === `(${toQ(query).replace("trashed = false and ", "")}) and trashed = false`;
  fc.assert(fc.property(queries, same), { seed: 21, numRuns: 500 });
});

test.each([
  ["under another name", { structuredContent: { id: "a", base64Content: "eA==" }, content: [] }],
  ["in a block of another kind", { structuredContent: { id: "a" }, content: [{ resource: {} }] }],
  ["that are not base64", { structuredContent: { content: "Pay within 30 days." }, content: [] }],
  ["that are missing", { content: [] }],
])("bytes %s do not pass for a file", (_, result) => {
  expect(() => bytesIn(result)).toThrow("could not be understood");
});

test("a form that is not Google's choice, or has no allowing once, is never answered", () => {
  const form = (choices) => ({
    params: { message: "Allow?", requestedSchema: { properties: { c: { enum: choices } } } },
  });
  for (const inputRequests of [
    { approval_choice: form(["ALLOW_TOOL_ALWAYS", "DENY_ONCE"]) },
    { approval_choice: form(["ALLOW_ONCE"]), another: form(["ALLOW_ONCE"]) },
    {},
  ])
    expect(() => confirmationIn({ inputRequests })).toThrow("cannot ask for");
});
