import { randomBytes } from "node:crypto";
import type { Span } from "../rules/inspection/edits.ts";
import type { Section } from "./document.ts";
import { HIDDEN_OPENS, withRoundBrackets } from "./marks.ts";
import { oneLine } from "./wording.ts";

// Readers put text together as ordinary strings, in which `hidden` and `sectionStart` leave marks. The builder turns
// those into structure. Each mark begins with a random key that never leaves this process, so a file cannot write one.
// Marks are made of control characters, which escaping and trimming leave alone. Do not cut a marked string short.

const control = (digit: number): string => String.fromCharCode(0x10 + (digit % 16));
const KEY = `\x05${Array.from(randomBytes(16), control).join("")}`;
const [OPEN, CLOSE, SECTION, SECTION_END] = ["\x01", "\x02", "\x03", "\x04"];
const TITLE_CHARS = 200;

/** Marks text that a person would not see. Marks may nest, and may hold several lines. */
export function hidden(text: string): string {
  return text.trim() === "" ? text : KEY + OPEN + text + KEY + CLOSE;
}

/** Marks the place where a section begins. It adds no text, so follow it with the line that a reader should see. */
export function sectionStart(section: Omit<Section, "start">): string {
  const title = oneLine(unmarked(section.title));
  const cut = title.length > TITLE_CHARS ? `${title.slice(0, title.lastIndexOf(" ", TITLE_CHARS) + 1)}…` : title;
  const digits = Buffer.from(JSON.stringify({ ...section, title: cut })).toString("hex");
  return KEY + SECTION + Array.from(digits, (digit) => control(Number.parseInt(digit, 16))).join("") + SECTION_END;
}

/** A Markdown heading that begins a section. */
export function heading(level: number, title: string): string {
  return `${sectionStart({ kind: "heading", title, level })}${"#".repeat(Math.min(level, 6))} ${title}`;
}

export function hasMarks(text: string): boolean {
  return text.includes(KEY);
}

/** The text as the document will have it. */
export function unmarked(text: string): string {
  return hasMarks(text) ? build(text).text : text;
}

export interface Built {
  text: string;
  sections: Section[];
  hidden: Span[];
}

export interface Builder {
  add(marked: string): void;
  /** Whatever `write` adds is within one mark. */
  hide(write: () => void): void;
  /** Where the next text will begin. */
  length(): number;
  finish(): Built;
}

export function createBuilder(): Builder {
  const pieces: string[] = [];
  const sections: Section[] = [];
  const spans: Span[] = [];
  let length = 0;
  let depth = 0;
  let opened = 0;

  function push(text: string): void {
    pieces.push(text);
    length += text.length;
  }

  function addText(text: string): void {
    if (text !== "") push(depth > 0 ? withRoundBrackets(text) : text);
  }

  function open(): void {
    depth += 1;
    if (depth > 1) return;
    const previous = spans.at(-1);
    if (previous?.end === length) {
      // Marks that touch become one, so that a word or a value is not split.
      spans.pop();
      pieces.pop();
      length -= 1;
      opened = previous.start;
    } else {
      opened = length;
      push(HIDDEN_OPENS);
    }
  }

  function close(): void {
    depth = Math.max(0, depth - 1);
    if (depth > 0) return;
    push("]");
    spans.push({ start: opened, end: length });
  }

  function addSection(encoded: string): void {
    const digits = Array.from(encoded, (digit) => (digit.charCodeAt(0) % 16).toString(16)).join("");
    sections.push({ ...JSON.parse(Buffer.from(digits, "hex").toString()), start: length });
  }

  return {
    add(marked) {
      const [first = "", ...rest] = marked.split(KEY);
      addText(first);
      for (const piece of rest) {
        const end = piece[0] === SECTION ? piece.indexOf(SECTION_END) : 0;
        if (piece[0] === OPEN) open();
        else if (piece[0] === CLOSE) close();
        else addSection(piece.slice(1, end));
        addText(piece.slice(end + 1));
      }
    },
    hide(write) {
      open();
      write();
      close();
    },
    length: () => length,
    finish() {
      while (depth > 0) close();
      return { text: pieces.join(""), sections, hidden: spans };
    },
  };
}

export function build(marked: string): Built {
  const builder = createBuilder();
  builder.add(marked);
  return builder.finish();
}
