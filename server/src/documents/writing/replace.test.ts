import fc from "fast-check";
import { expect, test } from "vitest";
import { finish } from "../../rules/inspection/edits.ts";
import { changeDoc, changeText, stretchesOf } from "./replace.ts";

const inText = (text, oldText, newText) => finish(changeText(text, { oldText, newText })).text;
const body = (tabId, ...runs) => ({
  tabId,
  tabTitle: tabId,
  segmentId: "",
  runs: runs.map(([index, text]) => ({ index, text })),
});
const inDoc = (segments, oldText, newText) => finish(changeDoc(stretchesOf(segments), { oldText, newText })).edit;

test("a text file keeps its line endings, and a match sees through what the agent never saw", () => {
  expect(inText("a\r\nb\u200b\u00a0c\r\nd", "a\nb c", "x\ny")).toBe("x\r\ny\r\nd");
  expect([inText("a", undefined, "b"), inText("a\n", undefined, "b"), inText("", undefined, "b")]).toEqual([
    "a\nb",
    "a\nb",
    "b",
  ]);
  expect(inText("a\rb\r", undefined, "c\nd")).toBe("a\rb\rc\rd");
  expect(inText("cost", "cost", "$& $1")).toBe("$& $1");
});

test("no match, or more than one, changes nothing", () => {
  expect(() => inText("aaa", "aa", "b")).toThrow(/2 times/);
  expect(() => inText("abc", "\u200b", "b")).toThrow(/not in the file/);
  expect(() => inDoc([body("t1", [1, "Net 30\n"]), body("t2", [1, "Net 30\n"])], "Net", "x")).toThrow(/2 times/);
  expect(() => inDoc([body("t", [3, "left\n"], [9, "right\n"])], "left\nright", "x")).toThrow(/table cells/);
});

test("an agent that quotes Markdown is told the plain text that would match", () => {
  const doc = [body("t", [1, "Terms\nPay in "], [14, "30"], [16, " days_net.\n"])];
  expect(() => inDoc(doc, "## Terms\n\nPay in **30** days\\_net.", "x")).toThrow(
    'would match: "Terms\\nPay in 30 days_net."',
  );
  expect(inDoc(doc, "in 30 days", "in 45 days")).toMatchObject({ start: 14, end: 16, text: "45" });
});

test("an append goes on a new line at the end of the last tab", () => {
  const tabs = [body("t1", [1, "One\n"]), body("t2", [1, "Two\n"])];
  expect(inDoc(tabs, undefined, "More\n")).toMatchObject({ tabId: "t2", start: 4, end: 4, text: "\nMore" });
  expect(inDoc([body("t", [1, "\n"])], undefined, "First")).toMatchObject({ start: 1, text: "First" });
});

test("a Doc's edit gives the replaced text, and never splits a character or takes the last line break", () => {
  const words = fc.string({ unit: fc.constantFrom("a", "b", "\n", "😀", "😁", "🈀"), maxLength: 5 });
  fc.assert(
    fc.property(words, words, words, words, (lead, middle, rest, newText) => {
      const [oldText, text] = [`${middle}`, `${lead}${middle}${rest}\n`];
      const at = text.indexOf(oldText);
      fc.pre(oldText !== "" && text.indexOf(oldText, at + 1) < 0);
      const edit = inDoc([body("t", [1, text])], oldText, newText);
      const pieces = [text.slice(0, edit.start - 1), edit.text, text.slice(edit.end - 1)];
      expect(pieces.join("")).toBe(text.slice(0, at) + newText + text.slice(at + oldText.length));
      expect(pieces.every((piece) => piece.isWellFormed()) && edit.end <= text.length).toBe(true);
    }),
    { seed: 17, numRuns: 500 },
  );
});
