import { countInTurns, giveWay } from "../../platform/turns.ts";
import { Failure } from "../../rules/decision/failure.ts";
import type { Derivation } from "../derived.ts";
import type { TextDocument } from "../document.ts";
import { type Part, partAt, partsOf } from "../outline/parts.ts";
import { type PlacedTable, TABLES } from "../tables/placed-tables.ts";
import { cutPassages, headerText, type Passage } from "./cut.ts";
import { termOf, wordsOf } from "./words.ts";

/** Which of one document's passages hold each term. Terms go by number. */
export interface WordIndex {
  passages: Passage[];
  /** How many words each passage has, and all of them together. */
  lengths: Uint32Array;
  length: number;
  terms: Map<string, number>;
  /** The term of each word as it is written. */
  words: Map<string, number>;
  /** The terms that begin with the same few letters, among which are the forms that the stemmer does not know. */
  families: Map<string, string[]>;
  /** A term's entries in `holders` and `counts` run from its own start to the next term's. */
  starts: Uint32Array;
  holders: Uint32Array;
  /** How often the passage holds it, with the weight of headings added. */
  counts: Uint8Array;
}

export const FAMILY_LETTERS = 4;
const MAX_FAMILY = 200;
const MAX_WORDS = 1_000_000;
/** A word in a passage's own heading counts as this many in its text, and one in a heading above that as one. */
const HEADING_WEIGHT = 3;

/** Numbers that are only ever added to, without the cost of an array's. */
function createList(): { push(value: number): void; all(): Uint32Array } {
  let values = new Uint32Array(1024);
  let size = 0;
  return {
    push(value) {
      if (size === values.length) {
        const larger = new Uint32Array(size * 2);
        larger.set(values);
        values = larger;
      }
      values[size++] = value;
    },
    all: () => values.subarray(0, size),
  };
}

async function buildIndex(document: TextDocument, tables: PlacedTable[]): Promise<WordIndex> {
  const passages = await cutPassages(document, tables);
  const { nested } = partsOf(document);
  const [terms, words] = [new Map<string, number>(), new Map<string, number>()];
  const families = new Map<string, string[]>();
  const lengths = new Uint32Array(passages.length);
  // For each passage in turn, its terms, each with its count in the low eight bits.
  const entries = createList();
  const entriesIn = new Uint32Array(passages.length);
  const holderCounts: number[] = [];
  const tally: number[] = [];
  let held: number[] = [];

  function learn(word: string): number {
    if (words.size === MAX_WORDS) throw tooManyWords();
    const term = termOf(word);
    let id = terms.get(term);
    if (id === undefined) {
      id = terms.size;
      terms.set(term, id);
      holderCounts.push(0);
      tally.push(0);
      if (term.length >= FAMILY_LETTERS && !/\d/.test(term)) {
        const family = families.get(term.slice(0, FAMILY_LETTERS));
        if (!family) families.set(term.slice(0, FAMILY_LETTERS), [term]);
        else if (family.length < MAX_FAMILY) family.push(term);
      }
    }
    words.set(word, id);
    return id;
  }

  function add(text: string, weight: number): number {
    const found = wordsOf(text);
    for (const word of found) {
      const id = words.get(word) ?? learn(word);
      if (tally[id] === 0) held.push(id);
      tally[id] = (tally[id] as number) + weight;
    }
    return found.length;
  }

  for (const [index, { start, end, body, header }] of passages.entries()) {
    lengths[index] = add(document.text.slice(start, end), 1);
    if (header) add(headerText(document, header), 1);
    const own = partAt(nested, body);
    for (let part: Part | undefined = own; part; part = part.parent)
      add(part.title, part === own && part.kind === "heading" ? HEADING_WEIGHT : 1);
    for (const id of held) {
      entries.push(id * 256 + Math.min(tally[id] as number, 255));
      holderCounts[id] = (holderCounts[id] as number) + 1;
      tally[id] = 0;
    }
    entriesIn[index] = held.length;
    held = [];
    await giveWay();
  }

  const starts = new Uint32Array(terms.size + 1);
  for (let id = 0; id < terms.size; id += 1) starts[id + 1] = (starts[id] as number) + (holderCounts[id] as number);
  const all = entries.all();
  const [next, holders, counts] = [starts.slice(), new Uint32Array(all.length), new Uint8Array(all.length)];
  let at = 0;
  await countInTurns(passages.length, (passage) => {
    for (const last = at + (entriesIn[passage] as number); at < last; at += 1) {
      const entry = all[at] as number;
      const slot = next[entry >>> 8] as number;
      next[entry >>> 8] = slot + 1;
      holders[slot] = passage;
      counts[slot] = entry & 255;
    }
  });
  const length = lengths.reduce((sum, each) => sum + each, 0);
  return { passages, lengths, length, terms, words, families, starts, holders, counts };
}

function tooManyWords(): Failure {
  return new Failure(
    "too_large",
    `The file has over ${MAX_WORDS / 1e6} million different words, which is too many to search. Read it, or query it if it is a table.`,
  );
}

const PASSAGE_BYTES = 80;
const WORD_BYTES = 160;

const bytes = ({ passages, words, holders }: WordIndex): number =>
  passages.length * PASSAGE_BYTES + words.size * WORD_BYTES + holders.length * 5;

export const TEXT_INDEX: Derivation<WordIndex> = { build: (document) => buildIndex(document, []), bytes };

/** Of a spreadsheet or a CSV file. One whose rows cannot be told apart is searched as the text that it is. */
export const TABLE_INDEX: Derivation<WordIndex> = {
  build: async (document, derive) => buildIndex(document, await derive(document, TABLES).catch(() => [])),
  bytes,
};
