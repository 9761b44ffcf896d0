import { toMarkdownBytes } from "@firecrawl/anydoc";
import { damaged, expandsTooFar, passwordProtected } from "./failures.ts";

/** Code and escapes, which must stay as they are, or else a span of emphasis. */
const SPANS = /```[\s\S]*?```|`[^`\n]*`|\\.|(\*{1,3})(?=\S)((?:\\.|[^*\\\n])+)\1/g;
const WORD_PART = /^[\p{Lu}\p{Ll}\d]{2}$/u;

/** The library's conversion. What it leaves out of each format is put back by that format's reader. */
export async function toMarkdown(bytes: Uint8Array): Promise<string> {
  const markdown = await toMarkdownBytes(bytes).catch((error: { code?: string }) => {
    if (error.code === "encrypted") throw passwordProtected();
    throw error.code === "resourceLimit" ? expandsTooFar() : damaged();
  });
  // Emphasis that starts or ends inside a word would split it: "**Termi**nation".
  return markdown.replace(SPANS, (span: string, _marks: string, inner: string | undefined, at: number) => {
    if (inner === undefined) return span;
    const edges = [markdown.charAt(at - 1) + inner.at(0), inner.at(-1) + markdown.charAt(at + span.length)];
    return edges.some((edge) => WORD_PART.test(edge)) ? inner : span;
  });
}
