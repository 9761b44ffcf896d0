import { expect, test } from "vitest";
import { withEdit } from "./draft.ts";

const set = (id, key, value) => ({ kind: "setting", target: { kind: "group", id }, key, value });

test("a later edit takes the place of an earlier one, so new groups keep their rank", () => {
  const edits = [set("a", "read", "ask"), set("b", "read", "ask")];
  expect(withEdit(edits, set("a", "read", "deny"), null)).toEqual([set("a", "read", "deny"), edits[1]]);
});

test("an edit back to what is saved leaves nothing to apply, in whatever order a list is", () => {
  expect(withEdit([set("a", "read", "ask")], set("a", "read", null), null)).toEqual([]);
  expect(withEdit([set("a", "sources", ["x"])], set("a", "sources", ["y", "x"]), ["x", "y"])).toEqual([]);
});

test("the order of groups does count", () => {
  const swapped = { kind: "groupOrder", groupIds: ["b", "a"] };
  expect(withEdit([], swapped, ["a", "b"])).toEqual([swapped]);
  expect(withEdit([swapped], { kind: "groupOrder", groupIds: ["a", "b"] }, ["a", "b"])).toEqual([]);
});
