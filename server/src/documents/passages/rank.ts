import { giveWay } from "../../platform/turns.ts";
import type { TextDocument } from "../document.ts";
import { type Part, partAt, partsOf } from "../outline/parts.ts";
import type { Passage } from "./cut.ts";
import { FAMILY_LETTERS, type WordIndex } from "./word-index.ts";
import { hasPhrase, type Question, termOf, wordsOf } from "./words.ts";

/** A file to search. */
export interface Searched {
  name: string;
  document: TextDocument;
  index: WordIndex;
}

export interface Found<File extends Searched> {
  file: File;
  passage: Passage;
  score: number;
}

export interface Ranking<File extends Searched> {
  /** Best first. */
  found: Found<File>[];
  /** How many files have a passage that matches, given or not. */
  matchingFiles: number;
}

// Passages are ranked by BM25, with its usual constants. The best are then looked at word by word.
const K1 = 1.2;
const B = 0.75;
/** As a share of the average. A scrap such as a lone heading would otherwise win by its shortness. */
const LEAST_LENGTH = 0.5;
/** A word that only begins like the one asked for counts for this much of it. */
const RELATIVE_WEIGHT = 0.5;
/** A word in a file's name says which file is meant and not where in it, so all of that file's passages share it. */
const NAME_WEIGHT = 1.4;
const NAMED_IN_TEXT_WEIGHT = 0.3;
/** How many passages are looked at closely for each one that is wanted. */
const SHORTLIST = 6;
/** About a sentence. */
const NEAR_WORDS = 24;
const NEARNESS_WEIGHT = 0.6;
const TITLE_WEIGHT = 0.6;

/** One term of the question in one file: the terms there that stand for it, each with its weight. */
type Forms = [id: number, weight: number][];

/** The stemmer knows only English, so a term that shares most of its letters stands for it too, at a lower weight. */
function formsOf({ terms, families }: WordIndex, term: string): Forms {
  const own = terms.get(term);
  const forms: Forms = own === undefined ? [] : [[own, 1]];
  const isEnglish = /^[a-z]+$/.test(term);
  for (const other of families.get(term.slice(0, FAMILY_LETTERS)) ?? []) {
    let shared = FAMILY_LETTERS;
    while (shared < term.length && term[shared] === other[shared]) shared += 1;
    const least = Math.max(isEnglish ? 5 : FAMILY_LETTERS, Math.ceil(term.length * (isEnglish ? 0.75 : 0.65)));
    if (other !== term && shared >= least && !/\d/.test(term))
      forms.push([terms.get(other) as number, RELATIVE_WEIGHT]);
  }
  return forms;
}

/** For one term, the passages that hold it in any form, and how often. */
function holdersOf({ starts, holders, counts }: WordIndex, forms: Forms): Map<number, number> {
  const found = new Map<number, number>();
  for (const [id, weight] of forms) {
    for (let at = starts[id] as number; at < (starts[id + 1] as number); at += 1) {
      const passage = holders[at] as number;
      found.set(passage, (found.get(passage) ?? 0) + (counts[at] as number) * weight);
    }
  }
  return found;
}

/** The best passages of these files. A term's rarity is measured among them alone, so no other file plays a part. */
export async function rankPassages<File extends Searched>(
  files: File[],
  question: Question,
  { most, perFile }: { most: number; perFile: number },
): Promise<Ranking<File>> {
  const count = files.reduce((sum, { index }) => sum + index.passages.length, 0);
  const averageLength = files.reduce((sum, { index }) => sum + index.length, 0) / count || 1;
  const searches = files.map((file) => ({
    file,
    forms: [] as Forms[],
    named: new Set(wordsOf(file.name).map(termOf)),
    bonus: 0,
    weights: [] as number[],
    scores: new Float32Array(file.index.passages.length),
    matches: new Uint8Array(file.index.passages.length),
  }));
  for (const { term, weight, suffices } of question.terms) {
    const holders: Map<number, number>[] = [];
    for (const { file, forms } of searches) {
      forms.push(formsOf(file.index, term));
      holders.push(holdersOf(file.index, forms.at(-1) as Forms));
      await giveWay();
    }
    const holding = holders.reduce((sum, { size }) => sum + size, 0);
    const rarity = weight * Math.log(1 + (count - holding + 0.5) / (holding + 0.5));
    for (const [position, search] of searches.entries()) {
      const { file, scores, matches, named } = search;
      const inText = named.has(term) ? NAMED_IN_TEXT_WEIGHT * rarity : rarity;
      if (named.has(term)) search.bonus += NAME_WEIGHT * rarity;
      search.weights.push(inText);
      for (const [passage, times] of holders[position] ?? []) {
        const length = Math.max((file.index.lengths[passage] as number) / averageLength, LEAST_LENGTH);
        const norm = K1 * (1 - B + B * length);
        scores[passage] = (scores[passage] as number) + (inText * times * (K1 + 1)) / (times + norm);
        if (suffices) matches[passage] = 1;
      }
    }
  }

  const shortlist: (Found<File> & { forms: Forms[]; weights: number[] })[] = [];
  let matchingFiles = 0;
  for (const { file, scores, matches, bonus, forms, weights } of searches) {
    const best = await bestOf(file, scores, matches, question.phrases, Math.min(perFile, most) * SHORTLIST);
    if (best.length > 0) matchingFiles += 1;
    for (const each of best) {
      const passage = file.index.passages[each] as Passage;
      shortlist.push({ file, passage, forms, weights, score: (scores[each] as number) + bonus });
    }
  }
  const finalists = shortlist.sort((a, b) => b.score - a.score).slice(0, Math.max(most, 5) * SHORTLIST * 2);
  for (const finalist of finalists) {
    finalist.score += closeScore(finalist.file, finalist.passage, finalist.forms, finalist.weights);
    await giveWay();
  }
  const taken = new Map<File, number>();
  const found = shortlist
    .sort((a, b) => b.score - a.score)
    .filter(({ file }) => (taken.set(file, (taken.get(file) ?? 0) + 1).get(file) as number) <= perFile);
  return { found: found.slice(0, most), matchingFiles };
}

/** The best of one file's passages that have every quoted phrase. */
async function bestOf(
  { document, index }: Searched,
  scores: Float32Array,
  matches: Uint8Array,
  phrases: string[][],
  most: number,
): Promise<number[]> {
  for (const word of new Set(phrases.flat())) {
    const id = index.words.get(word);
    if (id === undefined) return [];
    const holders = new Uint8Array(matches.length);
    for (const passage of index.holders.subarray(index.starts[id], index.starts[id + 1])) holders[passage] = 1;
    for (let passage = 0; passage < matches.length; passage += 1) if (!holders[passage]) matches[passage] = 0;
  }
  const best: number[] = [];
  for (let passage = 0; passage < scores.length; passage += 1) {
    const score = scores[passage] as number;
    if (!matches[passage] || (best.length === most && score <= (scores[best[most - 1] as number] as number))) continue;
    if (phrases.length > 0) {
      await giveWay();
      const { start, end } = index.passages[passage] as Passage;
      const words = wordsOf(document.text.slice(start, end));
      if (!phrases.every((phrase) => hasPhrase(words, phrase))) continue;
    }
    best.splice(best.findLastIndex((other) => (scores[other] as number) >= score) + 1, 0, passage);
    best.length = Math.min(best.length, most);
  }
  return best;
}

/** An answer tends to have the question's words in one sentence or row, or to stand under a heading made of them. */
function closeScore({ document, index }: Searched, passage: Passage, forms: Forms[], weights: number[]): number {
  const wanted = new Map(forms.flatMap((each, term) => each.map(([id]) => [id, term] as const)));
  const termsIn = (text: string): (number | undefined)[] =>
    wordsOf(text).map((word) => wanted.get(index.words.get(word) ?? -1));
  const weigh = (terms: (number | undefined)[]): number =>
    [...new Set(terms)].reduce((sum: number, term) => sum + (weights[term ?? -1] ?? 0), 0);

  const terms = termsIn(document.text.slice(passage.start, passage.end));
  const inWindow = weights.map(() => 0);
  let [weight, nearest] = [0, 0];
  for (const [at, term] of terms.entries()) {
    const leaving = terms[at - NEAR_WORDS];
    if (leaving !== undefined && --(inWindow[leaving] as number) === 0) weight -= weights[leaving] as number;
    if (term !== undefined && (inWindow[term] as number)++ === 0) weight += weights[term] as number;
    nearest = Math.max(nearest, weight);
  }

  const heading: Part | undefined = partAt(partsOf(document).nested, passage.body);
  const title = termsIn(heading?.title.replace(/^[\d.\s]+/, "") ?? "");
  const share = title.filter((term) => term !== undefined).length / Math.max(1, title.length);
  // A section's first passage is where a person would begin to read.
  const opens = heading !== undefined && heading.start >= passage.start;
  return NEARNESS_WEIGHT * nearest + TITLE_WEIGHT * weigh(title) * share * (opens ? 2 : 1);
}
