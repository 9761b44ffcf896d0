import fc from "fast-check";
import { expect, test } from "vitest";
import { build, heading, hidden } from "./builder.ts";

test("marks become structure, and leave only their visible form in the text", () => {
  const built = build(`${heading(1, "Terms")}\n\nPay ${hidden("no")}${hidden(`t ${hidden("[yet]")}`)} now`);
  expect(built).toEqual({
    text: "# Terms\n\nPay [hidden: not (yet)] now",
    sections: [{ kind: "heading", title: "Terms", level: 1, start: 0 }],
    hidden: [{ start: 13, end: 32 }],
  });
});

test("no text can close a mark, or begin a section", () => {
  const unit = fc.constantFrom(..."[]#\n \\a\x01\x02\x03\x04\x10\x11", "[hidden: ", "## Comments");
  const property = fc.property(fc.string({ unit }), fc.string({ unit }), (before, inside) => {
    const { text, sections, hidden: spans } = build(`${before}${hidden(`x${inside}`)}`);
    expect(sections).toEqual([]);
    expect(spans).toEqual([{ start: before.length, end: text.length }]);
    expect(text.indexOf("]", before.length)).toBe(text.length - 1);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
