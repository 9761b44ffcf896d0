import { Lexer, type Token } from "marked";

// A world holds a Doc as Markdown, and the Docs API sees plain text with an index for each UTF-16 unit. So a tab is
// taken apart into units that remember their Markdown, edited as a list, and put together again.

/** A run of emphasis or a link, as the Markdown around its text. Units of one run share the object. */
interface Mark {
  open: string;
  close: string;
}

export interface Unit {
  /** All but `text` take up an index and hold no character. */
  kind: "text" | "picture" | "section" | "table" | "row" | "cell" | "tableEnd";
  char: string;
  /** Its Markdown. A newline's, and the section's, is all that stands before the next paragraph's text. */
  source: string;
  marks: Mark[];
}

const unit = (kind: Unit["kind"], source = "", char = "", marks: Mark[] = []): Unit => ({ kind, char, source, marks });
const textUnits = (text: string, marks: Mark[]): Unit[] =>
  text.split("").map((char) => unit("text", char, char, marks));

function inlineUnits(tokens: Token[], marks: Mark[] = []): Unit[] {
  return tokens.flatMap((token): Unit[] => {
    if (token.type === "image") return [unit("picture", token.raw, "", marks)];
    if (token.type === "escape") return [unit("text", token.raw, token.raw.slice(1), marks)];
    const inner = "tokens" in token ? token.tokens : undefined;
    const text = inner?.map(({ raw }) => raw).join("") ?? (token.type === "codespan" ? token.text : token.raw);
    const at = token.raw.indexOf(text, 1);
    if (at < 0 || text === token.raw) return textUnits(token.raw, marks);
    const within = [...marks, { open: token.raw.slice(0, at), close: token.raw.slice(at + text.length) }];
    return inner ? inlineUnits(inner, within) : textUnits(text, within);
  });
}

const PREFIX = /^\s*(?:> ?)*(?:#{1,6} +|(?:[-*+]|\d+[.)]) +(?:\[[ xX]\] +)?)?/;
/** Blank lines, rules, code fences and the line under a table's header. */
const NO_TEXT = /^\s*(?:```.*|[-*_|: ]*-[-*_|: ]*-[-*_|: ]*|\*{3,})?\s*$/;
const CELL = /(?<=(?<!\\)\|)((?:\\.|[^|\\])*)\|/g;

export function unitsOf(markdown: string): Unit[] {
  let gap = unit("section");
  const units = [gap];
  let taken = 0;

  function addParagraph(start: number, text: string): void {
    gap.source = markdown.slice(taken, start);
    gap = unit("text", "", "\n");
    for (const each of inlineUnits(Lexer.lexInline(text))) units.push(each);
    units.push(gap);
    taken = start + text.length;
  }

  let inTable = false;
  for (const { 0: line, index } of markdown.matchAll(/^.*$/gm)) {
    const isRow = /^\s*\|.*\|\s*$/.test(line);
    if (isRow !== inTable) units.push(unit(isRow ? "table" : "tableEnd"));
    inTable = isRow;
    if (NO_TEXT.test(line)) continue;
    if (isRow) {
      units.push(unit("row"));
      for (const { 1: cell = "", index: at } of line.matchAll(CELL)) {
        units.push(unit("cell"));
        addParagraph(index + at + cell.length - cell.trimStart().length, cell.trim());
      }
    } else {
      const { length } = PREFIX.exec(line)?.[0] ?? "";
      addParagraph(index + length, line.slice(length).trimEnd());
    }
  }
  if (inTable) units.push(unit("tableEnd"));
  gap.source = markdown.slice(taken);
  // A body always ends with a paragraph, even after a table or when it is empty.
  if (units.at(-1)?.kind !== "text") {
    if (units.length > 1) gap.source = `${gap.source.trimEnd()}\n\n`;
    units.push(unit("text", "", "\n"));
  }
  return units;
}

export function markdownFrom(units: Unit[]): string {
  let markdown = "";
  let open: Mark[] = [];
  for (const [index, { char, source, marks: own }] of units.entries()) {
    // Markdown does not allow a space just inside a mark.
    const around = (mark: Mark): boolean => open.includes(mark) && units[index + 1]?.marks.includes(mark) === true;
    const marks = char === " " ? own.filter(around) : own;
    for (const mark of open.toReversed()) if (!marks.includes(mark)) markdown += mark.close;
    for (const mark of marks) if (!open.includes(mark)) markdown += mark.open;
    markdown += source;
    open = marks;
  }
  return markdown;
}

export const isInTable = (units: Unit[], index: number): boolean =>
  units.slice(0, index).findLast(({ kind }) => kind === "table" || kind === "tableEnd")?.kind === "table";

/** What would be read as Markdown: a mark anywhere, or the start of a list or quote. */
const SPECIAL = /[\\*_`[\]<>|~#]|^[-+]|(?<=^\d+)[.)](?= )/gm;

/** Inserted text takes the style of the text before it, and a new paragraph that of the one it is split from. */
export function newUnits(units: Unit[], index: number, text: string): Unit[] {
  const before = units[index - 1];
  const marks = (before?.char && before.char !== "\n" ? before : units[index])?.marks ?? [];
  const start = units.slice(0, index).findLast(({ kind, char }) => kind === "section" || char === "\n");
  const prefix = start?.source.split("\n").at(-1) ?? "";
  const gap = isInTable(units, index) ? "<br>" : `${/[-*+.)] /.test(prefix) ? "\n" : "\n\n"}${prefix}`;
  const escaped = new Set(text.matchAll(SPECIAL).map((match) => match.index));
  return text
    .split("")
    .map((char, at) =>
      char === "\n" ? unit("text", gap, char) : unit("text", escaped.has(at) ? `\\${char}` : char, char, marks),
    );
}
