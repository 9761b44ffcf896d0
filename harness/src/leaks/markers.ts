import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { isContainer } from "../world/mime-types.ts";
import { CONTENT_KEYS, type World, type WorldFile } from "../world/schema.ts";

/** One word that nothing else spells: `n` is in a name or description, `c` in content. */
export const MARKER = /pk[nc]z[0-9a-f]{12}/gi;

const markerFor = (kind: "n" | "c", seed: string): string => `pk${kind}z${hash("sha256", seed, "hex").slice(0, 12)}`;

/** At the start, where a snippet would show it, and about every 4,000 characters, so that no page lacks it. */
function markText(text: string, mimeType: string, marker: string): string {
  if (text.trim() === "") return text;
  if (text.includes("</svg>")) return text.replace("</svg>", `<text x="0" y="12">${marker}</text></svg>`);
  const body = text.replace(/[\s\S]{4000}[^\n]{0,4000}\n/g, `$&${marker}\n`);
  return /csv|spreadsheet/.test(mimeType) ? `${body.trimEnd()}\n${marker}\n` : `${marker}\n\n${body}`;
}

/** Marks whichever of a file's name, description and content `keys` sets. New content gets a new marker. */
export function markKeys<Keys extends Partial<WorldFile>>(id: string, mimeType: string, keys: Keys): Keys {
  const { name, description, text, tabs, sheets, slides, comments } = keys;
  const label = markerFor("n", id);
  const marker = markerFor("c", JSON.stringify([id, text, tabs, sheets, slides]));
  return {
    ...keys,
    // Before the extension, which may be what tells a reader the file's type.
    ...(name && { name: name.replace(/(\.\w{1,5})?$/, ` ${label}$1`) }),
    ...(description && { description: `${description} ${label}` }),
    ...(text && { text: markText(text, mimeType, marker) }),
    ...(tabs && { tabs: tabs.map((tab) => ({ ...tab, text: markText(tab.text, "", marker) })) }),
    ...(sheets && { sheets: sheets.map((sheet) => ({ ...sheet, rows: [...sheet.rows, [marker]] })) }),
    ...(slides && { slides: slides.map((slide) => ({ ...slide, text: `${marker} ${slide.text ?? ""}` })) }),
    ...(comments && { comments: comments.map((comment) => ({ ...comment, text: `${comment.text} ${marker}` })) }),
  };
}

/** A file with no content is given some, since a leak of nothing cannot be seen. */
export function markWorld(world: World): World {
  const files = world.files.map((file) => {
    const empty = !isContainer(file.mimeType) && CONTENT_KEYS.every((key) => file[key] === undefined);
    return markKeys(file.id, file.mimeType, empty ? { ...file, text: "Some text." } : file);
  });
  return { ...world, files };
}

export interface Marks {
  name: string[];
  content: string[];
  /** For bytes, which a marker would spoil: a stretch from their middle, one character to a byte. */
  sample: string | undefined;
}

const SAMPLE_BYTES = 32;
const known = new WeakMap<WorldFile, Marks>();

function sampleOf({ path, base64 }: WorldFile): string | undefined {
  const bytes = path ? readFileSync(path) : Buffer.from(base64 ?? "", "base64");
  const start = Math.max(0, (bytes.length - SAMPLE_BYTES) >> 1);
  const sample = bytes.toString("latin1", start, start + SAMPLE_BYTES);
  // Padding and very short files look like too many other things.
  return new Set(sample).size >= 10 ? sample : undefined;
}

/** What would give this file away. A copy carries its original's marks. */
export function marksOf(file: WorldFile): Marks {
  const inside = (...parts: unknown[]): string[] => [...new Set(JSON.stringify(parts).match(MARKER))];
  const marks = known.get(file) ?? {
    name: inside(file.name, file.description),
    content: inside(file.text, file.tabs, file.sheets, file.slides, file.comments),
    sample: sampleOf(file),
  };
  known.set(file, marks);
  return marks;
}
