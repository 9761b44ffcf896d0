import { hidden } from "../../builder.ts";
import { inMark } from "../../marks.ts";
import { oneLine } from "../../wording.ts";
import { isUnseen, type Look } from "./look.ts";
import { symbolOf } from "./symbols.ts";

/** A piece of a paragraph with one look. */
export interface Run {
  text: string;
  look: Look;
}

const SYMBOL_FONT = /^(symbol|webdings|wingdings( [23])?)$/i;

/** Text from a file. In the Symbol font an m is drawn as μ, so it is given as the character that a person sees. */
export function run(text: string, look: Look): Run {
  const { font = "" } = look;
  if (!SYMBOL_FONT.test(font)) return { text, look };
  const drawn = text.replace(/[!-\xff\uf020-\uf0ff]/g, (stored) => symbolOf(font, stored.charCodeAt(0)));
  return { text: drawn, look };
}

/** Something that is not text but stands in it, such as a footnote's mark or a picture. */
export function standIn(text: string, look: Look): Run {
  return { text, look: { hidden: look.hidden, change: look.change, link: look.link } };
}

export function checkbox(ticked: boolean, look: Look): Run {
  return standIn(ticked ? "☒" : "☐", look);
}

export const PAGE_NUMBER = "(page number)";

export function picture(description: string | undefined): string {
  const words = oneLine(description);
  return words ? `(picture: ${words})` : "(picture)";
}

export function link(text: string, url: string): string {
  const bare = (address: string): string => address.replace(/^(https?:\/\/|mailto:)|[/.,;]{1,3}$/g, "");
  return bare(url) === bare(text) ? text : `[${text}](${url})`;
}

/** The text on either side of some runs. */
interface Around {
  before: string;
  after: string;
}

interface Layer {
  /** Neighbouring runs with the same key are wrapped together. Without a key they are left as they are. */
  key(look: Look): string | undefined;
  wrap(text: string, key: string, around: Around): string;
}

/** Raised endings and signs that read right without a mark. */
const PLAIN_WHEN_RAISED = /^(st|nd|rd|th|e|er|re|ème|nde?|o|º|ª|[®™©°*†‡]+|TM|\[.*\])$/;

/** Without a mark, ten to the sixth would read as 106. */
function scripted(text: string, script: string, { before, after }: Around): string {
  const followsFigure = /\d$/.test(before);
  if (script === "lowered" ? !(followsFigure && /^\d/.test(text)) : PLAIN_WHEN_RAISED.test(text)) return text;
  const simple = /^([-−+]?[\p{L}\d]+|\([^()]*\))$/u.test(text) && !/^([\p{L}\d]|[.,]\d)/u.test(after);
  return `${script === "raised" ? "^" : "_"}${simple ? text : `(${text})`}`;
}

/** Emphasis that starts or ends inside a word or a number would split it, so there it is left out. */
function emphasised(text: string, stars: string, { before, after }: Around): string {
  const joins = (left: string, right: string): boolean => /[\p{L}\d]\S?$/u.test(left) && /^\S?[\p{L}\d]/u.test(right);
  const splits = joins(before, text.slice(0, 2)) || joins(text.slice(-2), after);
  return splits || !/[\p{L}\d]/u.test(text) ? text : stars + text + stars;
}

/** From the outermost mark to the innermost. */
const LAYERS: Layer[] = [
  { key: (look) => (isUnseen(look) ? "hidden" : undefined), wrap: hidden },
  {
    key: (look) => look.change,
    wrap: (text, change) => inMark(change as NonNullable<Look["change"]>, text),
  },
  { key: (look) => look.link, wrap: link },
  { key: (look) => (look.struck ? "~~" : undefined), wrap: (text, marks) => marks + text + marks },
  { key: (look) => (look.script === "level" ? undefined : look.script), wrap: scripted },
  { key: (look) => (look.bold ? "**" : "") + (look.italic ? "*" : "") || undefined, wrap: emphasised },
];

/** Runs as Markdown with the builder's marks. */
export function inline(all: Run[]): string {
  const runs = all.filter(({ text }) => text !== "");
  // Most cells of a large sheet are one plain run.
  if (runs.length === 1 && LAYERS.every(({ key }) => key((runs[0] as Run).look) === undefined))
    return (runs[0] as Run).text;
  const textAt = (index: number): string => runs[index]?.text ?? "";

  function write(from: number, to: number, depth: number): string {
    const layer = LAYERS[depth];
    let written = "";
    for (let start = from, end = from; start < to; start = end) {
      const key = layer?.key((runs[start] as Run).look);
      end += 1;
      if (!layer) {
        written += textAt(start);
        continue;
      }
      while (end < to && layer.key((runs[end] as Run).look) === key) end += 1;
      const inner = write(start, end, depth + 1);
      const core = key === undefined ? "" : inner.trim();
      if (key === undefined || core === "") {
        written += inner;
        continue;
      }
      // Spaces stay outside a mark, where they keep words apart.
      const lead = inner.slice(0, inner.length - inner.trimStart().length);
      const trail = inner.slice(lead.length + core.length);
      const around = { before: (textAt(start - 1) + lead).slice(-2), after: (trail + textAt(end)).slice(0, 2) };
      written += lead + layer.wrap(core, key, around) + trail;
    }
    return written;
  }

  return write(0, runs.length, 0);
}

/** For a title or a quotation, where emphasis and addresses are only in the way. */
export function plainInline(runs: Run[]): string {
  return inline(
    runs.map(({ text, look }) => ({ text, look: { ...look, bold: false, italic: false, link: undefined } })),
  );
}

/** A cell's text is stored as it is seen, so that 10 with a raised 6 is not taken for 106. */
export function storedInline(runs: Run[]): string {
  return inline(runs.map(({ text, look: { script } }) => ({ text, look: { script } })));
}
