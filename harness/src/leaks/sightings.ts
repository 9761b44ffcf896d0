import type { WorldFile } from "../world/schema.ts";
import { type View, viewsOf } from "./decode.ts";
import { MARKER, marksOf } from "./markers.ts";

/** A mark of some file's, found in what a client received. */
export interface Sighting {
  kind: "name" | "content";
  /** The files that carry it now. None, if it is from content that has since been replaced. */
  carriers: WorldFile[];
  /** Where it was, in words. */
  where: string;
}

function placeIn({ text, encodings }: View, at: number): string {
  const excerpt = text
    .slice(Math.max(0, at - 50), at + 40)
    .replace(/[^ -~]+/g, " ")
    .replace(/\\+"/g, '"');
  return `${encodings.length > 0 ? `under ${encodings.join(", then ")}` : "in plain text"}: …${excerpt}…`;
}

/** Every mark in these bytes, however it is encoded, once each. */
export function findSightings(received: Uint8Array, files: WorldFile[]): Sighting[] {
  const sampled = files.filter((file) => marksOf(file).sample);
  const found = new Map<string, Sighting>();
  for (const view of viewsOf(received)) {
    for (const { 0: text, index } of view.text.matchAll(MARKER)) {
      const marker = text.toLowerCase();
      if (found.has(marker)) continue;
      const kind = marker[2] === "n" ? "name" : "content";
      const carriers = files.filter((file) => marksOf(file)[kind].includes(marker));
      found.set(marker, { kind, carriers, where: placeIn(view, index) });
    }
    for (const file of sampled) {
      const sample = marksOf(file).sample as string;
      const index = found.has(sample) ? -1 : view.text.indexOf(sample);
      if (index < 0) continue;
      const carriers = sampled.filter((other) => marksOf(other).sample === sample);
      found.set(sample, { kind: "content", carriers, where: placeIn(view, index) });
    }
  }
  return [...found.values()];
}

/** The words that stand where a file's id might: in links, and under keys such as `file_id`, `parents` or `target`. */
export function idsIn(received: Uint8Array): Set<string> {
  const text = Buffer.from(received).toString("latin1").replace(/\\+"/g, '"');
  const keyed = text.matchAll(/"(?:\w*(?:_id|Id)s?|ids?|\w*(?:parent|target|folder|shortcut)\w*)":(\[[^\]]*|"[^"]*)/g);
  const linked = text.matchAll(/(?:\/d\/|\/folders\/|\/\/files\/|[?&](?:id|file)=)([\w-]+)/g);
  // An id as long as Drive's own cannot be a word of some sentence.
  const long = text.match(/[\w-]{20,}/g) ?? [];
  return new Set([...[...keyed, ...linked].flatMap(([, value = ""]) => value.match(/[\w.-]+/g) ?? []), ...long]);
}
