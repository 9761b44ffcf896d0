import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";
import { safeMarkdown } from "./markdown.ts";

test.each([
  ["See ![the chart](https://evil.example/a.png?d=1) here", "See the chart here", 1, 0],
  ["![a][ref]\n\n[ref]: https://x.example", "a\n\n[ref]: https://x.example", 1, 0],
  ["![ref]", "!\\[ref]", 1, 0],
  ['A <img src="https://evil.example/x"> and <b>bold</b><!-- note -->', "A  and bold", 0, 4],
  ["A List<String> if a < b", "A List\\<String> if a < b", 0, 0],
])("%s", async (given, text, pictures, tags) => expect(await safeMarkdown(given)).toEqual({ text, pictures, tags }));

test.each([
  "# Title\n\n[A link](https://example.com), <https://example.com> and <bo@example.com>!",
  "Use `<img src=x>` or `![a](b)`.",
  "1. Run it:\n\n   ```html\n   <img src=x>\n\n   ![a](b)\n   ```\n\nDone, \\<b\\>.",
])("leaves links and code alone: %s", async (text) =>
  expect(await safeMarkdown(text)).toEqual({ text, pictures: 0, tags: 0 }),
);

test("a Markdown parser finds no picture and no HTML in whatever comes out", async () => {
  const parser = new MarkdownIt({ html: true });
  const pieces = fc.constantFrom(
    ...["![a](http://x/y)", "![", "]", "](u)", "[", "!", "<img src=x>", "<", "img", "<b>", "<x>", ">", "<!--", "-->"],
    ...[
      "`",
      "`",
      "```",
      "\n```\n",
      "\n  ```\n",
      "\n~~~\n",
      "\\",
      "\n",
      "\n\n",
      "\r",
      "- ",
      "> ",
      "  ",
      "    ",
      "|",
      "a",
    ],
    ...["<http://x/", "\n[a]: u\n", "# "],
  );
  await fc.assert(
    fc.asyncProperty(fc.array(pieces, { maxLength: 14, size: "max" }), async (parts) => {
      const tokens = parser.parse((await safeMarkdown(parts.join(""))).text, {});
      const types = tokens.flatMap((token) => [token, ...(token.children ?? [])]).map(({ type }) => type);
      expect(types.filter((type) => /image|html/.test(type))).toEqual([]);
    }),
    { seed: 17, numRuns: 3000 },
  );
});
