import { attribute, type Element, textOf } from "./xml.ts";

/** A paragraph as the pieces of text that its runs hold. */
export type Paragraph = string[];

/** Deleted text, phonetic guides, slide numbers, and the duplicate that is kept for older programs. */
const SKIPPED = new Set(["del", "moveFrom", "tracked-changes", "rPh", "rt", "page-number", "Fallback"]);
/** Text in OpenDocument that describes its paragraph without being part of it. */
const ASIDES = new Set(["annotation", "note-citation", "title", "desc", "binary-data"]);
const SPACES = new Set(["br", "tab", "s", "line-break"]);

/** Every paragraph with text, whatever it is nested in. OOXML keeps text in `t`; OpenDocument keeps it bare. */
export function paragraphsOf(root: Element | undefined, dialect: "ooxml" | "odf" = "ooxml"): Paragraph[] {
  const paragraphs: Paragraph[] = [];
  const visit = (parent: Element, current: Paragraph | undefined): void => {
    for (const node of parent.children) {
      if (typeof node === "string") {
        if (dialect === "odf") current?.push(node);
      } else if (node.name === "p" || node.name === "h") {
        const paragraph: Paragraph = [];
        paragraphs.push(paragraph);
        visit(node, paragraph);
      } else if (node.name === "t") current?.push(textOf(node));
      else if (SPACES.has(node.name)) current?.push(" ");
      else if (!isSkipped(node, dialect)) visit(node, current);
    }
  };
  if (root) visit(root, undefined);
  return paragraphs.filter((pieces) => pieces.some((piece) => piece.trim()));
}

function isSkipped(node: Element, dialect: "ooxml" | "odf"): boolean {
  if (node.name === "fld") return attribute(node, "type") === "slidenum";
  return SKIPPED.has(node.name) || (dialect === "odf" && ASIDES.has(node.name));
}

export function linesOf(root: Element | undefined, dialect?: "ooxml" | "odf"): string[] {
  return paragraphsOf(root, dialect).map((pieces) => pieces.join(""));
}

function lettersOf(text: string): string {
  return text.replace(/[^\p{L}\p{N}]+/gu, "");
}

/** The paragraphs that the Markdown lacks: the net under whatever the converter does not know. */
export function missingFrom(markdown: string, paragraphs: Paragraph[]): string[] {
  const letters = lettersOf(markdown);
  let from = 0;
  const isPresent = (piece: string): boolean => {
    // Text mostly comes in order, so looking ahead first keeps this linear.
    const wanted = lettersOf(piece);
    const ahead = letters.indexOf(wanted, from);
    const at = ahead >= 0 ? ahead : letters.lastIndexOf(wanted, from);
    if (at >= 0) from = at;
    return at >= 0;
  };
  return paragraphs.filter((pieces) => !pieces.every(isPresent)).map((pieces) => pieces.join(""));
}
