import { expect, test } from "vitest";
import { build, heading, hidden } from "./builder.ts";
import { commentsSection } from "./comments.ts";
import { bodyEnd, textDocument } from "./document.ts";
import { withComments } from "./google-comments.ts";

const thread = (author, text, more = {}) => ({ author, text, about: "", resolved: false, replies: [], ...more });
const of = (...items) => ({ items, more: false });
const file = (marked) => textDocument({ type: "text/plain", ...build(marked) });

test("Drive's comments follow the text, which keeps its sections and its end", () => {
  const plain = file(`${heading(1, "Terms")}\n\nPay in 30 days.\n`);
  const commented = withComments(
    plain,
    of(thread("Bo", "Why?", { about: "30 days", created: "2027-03-01T09:00:00Z" })),
  );
  expect(commented.text).toBe(`${plain.text}\n\n## Comments\n\n- Bo on "30 days": Why? (2027-03-01)`);
  expect(commented.sections.map(({ kind }) => kind)).toEqual(["heading", "comments"]);
  expect(bodyEnd(commented)).toBe(bodyEnd(plain));
});

test("they join those saved in the file, open ones first, each once, with hidden text still marked", () => {
  const saved = [
    thread("Cy", "Done", { resolved: true }),
    thread("Di", `See ${hidden("this")}`),
    thread("Ed", "Twice"),
  ];
  const merged = withComments(
    file(`Body\n\n${commentsSection(saved)}`),
    of(thread("Ed", "Twice"), thread("Bo", "New")),
  );
  expect(merged.text).toBe(
    "Body\n\n## Comments\n\n- Di: See [hidden: this]\n- Ed: Twice\n- Bo: New\n- (resolved) Cy: Done",
  );
  expect(merged.hidden.map(({ start, end }) => merged.text.slice(start, end))).toEqual(["[hidden: this]"]);
  expect(merged.sections).toHaveLength(1);
});

test("a picture's comments are in its notes", () => {
  const picture = { kind: "image", notes: [] };
  expect(withComments(picture, of(thread("Bo", "Too dark"))).notes).toEqual(["Comment - Bo: Too dark"]);
});
