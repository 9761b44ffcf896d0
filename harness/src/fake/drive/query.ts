import { rootFolderIdOf } from "../../world/ids.ts";
import { ANYONE, type Role } from "../../world/schema.ts";
import { perFile, searchableText } from "../content/content.ts";
import { ApiError } from "../http/api-error.ts";
import { appliedLabels } from "../labels/applied.ts";
import { mimeTypeOf } from "./file-resource.ts";
import { atLeast, parentOf, type View } from "./view.ts";

export type Test = (view: View) => boolean;

export interface Query {
  test: Test;
  fullText: boolean;
}

const MAX_DEPTH = 100;

const invalid = (): ApiError => new ApiError("invalid", { location: "q" });

/** Lower-case words, each between spaces, so that a search for a word or its start is one for a substring. */
const wordsOf = (text: string): string =>
  ` ${text
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, " ")
    .trim()} `;
const nameWords = perFile((file) => wordsOf(file.name));
const allWords = perFile((file) => wordsOf(`${file.name} ${file.description ?? ""} ${searchableText(file)}`));

/** Whole words in any order, or a phrase when in double quotes. */
function fullTextContains(value: string): Test {
  const terms = (value.match(/"[^"]*"|[^\s"]+/g) ?? []).map(wordsOf).filter((term) => term.trim());
  return ({ file }) => terms.length > 0 && terms.every((term) => allWords(file).includes(term));
}

function nameContains(value: string): Test {
  const start = wordsOf(value).trimEnd();
  return ({ file }) => (start ? nameWords(file).includes(start) : file.name.startsWith(value));
}

function equality<Value>(operator: string, read: (view: View) => Value, value: Value): Test {
  if (operator !== "=" && operator !== "!=") throw invalid();
  return (view) => (read(view) === value) === (operator === "=");
}

function timeComparison(operator: string, read: (view: View) => string, value: string): Test {
  const time = Date.parse(/T[\d:.]+$/.test(value) ? `${value}Z` : value);
  if (!/^\d{4}-\d\d-\d\d(T|$)/.test(value) || Number.isNaN(time) || !/^([<>!]?=|[<>])$/.test(operator)) throw invalid();
  const accepted = operator === "!=" ? "<>" : operator;
  return (view) => accepted.includes("<=>".charAt(Math.sign(Date.parse(read(view)) - time) + 1));
}

function visibilityOf({ shares }: View): string {
  if (shares.some((share) => share.grantee === ANYONE)) return "anyoneWithLink";
  return shares.some((share) => !share.grantee.includes("@")) ? "domainWithLink" : "limited";
}

function comparison(field: string, operator: string, value: string): Test {
  const contains = operator === "contains";
  switch (field) {
    case "fullText":
      if (!contains) throw invalid();
      return fullTextContains(value);
    case "name":
      return contains
        ? nameContains(value)
        : equality(operator, (view) => view.file.name.toLowerCase(), value.toLowerCase());
    case "mimeType": {
      const read = (view: View): string => mimeTypeOf(view.store, view.file);
      return contains ? (view) => read(view).includes(value) : equality(operator, read, value);
    }
    case "modifiedTime":
    case "viewedByMeTime":
      return timeComparison(operator, (view) => view.file.modifiedTime, value);
    case "createdTime":
      return timeComparison(operator, (view) => view.file.createdTime, value);
    case "visibility":
      return equality(operator, visibilityOf, value);
    case "shortcutDetails.targetId":
      return equality(operator, (view) => view.file.shortcutTo, value);
    default:
      throw invalid();
  }
}

export const isSharedWithMe: Test = ({ owned, byLink, file }) => !owned && !byLink && !file.drive;

const FLAGS = new Map<string, Test>([
  ["trashed", (view) => view.trashed],
  ["starred", () => false],
  ["sharedWithMe", isSharedWithMe],
]);

function membership(value: string, collection: string): Test {
  const holds = (least: Role): Test => {
    return ({ shares, account }) => {
      const address = value === "me" ? account.email : value.toLowerCase();
      return shares.some(({ grantee, role }) => grantee === address && atLeast(role, least));
    };
  };
  switch (collection) {
    case "parents":
      return (view) => parentOf(view) === (value === "root" ? rootFolderIdOf(view.account.id) : value);
    case "owners":
      return holds("owner");
    case "writers":
      return holds("writer");
    case "readers":
      return holds("reader");
    case "labels":
      return (view) => appliedLabels(view).some(({ id }) => `labels/${id}` === value);
    default:
      throw invalid();
  }
}

/** Reads the `q` parameter of `files.list`. */
export function parseQuery(text: string): Query {
  const tokens = text.match(/'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|[\w.]+|[<>!]=|\S/gs) ?? [];
  let at = 0;
  let fullText = false;
  const next = (): string => tokens[at++] ?? "";
  const take = (word: string): boolean => tokens[at]?.toLowerCase() === word && ++at > 0;
  const expect = (...words: string[]): void => {
    if (!words.every(take)) throw invalid();
  };
  const atString = (): boolean => /^['"]./s.test(tokens[at] ?? "");

  function string(): string {
    if (!atString()) throw invalid();
    return next()
      .slice(1, -1)
      .replace(/\\(.)/gs, (_, escaped: string) => {
        if (!`'"\\`.includes(escaped)) throw invalid();
        return escaped;
      });
  }

  function term(depth: number): Test {
    if (depth > MAX_DEPTH) throw invalid();
    if (take("not")) {
      const inner = term(depth + 1);
      return (view) => !inner(view);
    }
    if (take("(")) {
      const inner = alternatives(depth + 1);
      expect(")");
      return inner;
    }
    if (atString()) {
      const value = string();
      expect("in");
      return membership(value, next());
    }
    const field = next();
    if (field === "properties" || field === "appProperties") {
      expect("has", "{", "key", "=");
      string();
      expect("and", "value", "=");
      string();
      expect("}");
      return () => false;
    }
    fullText ||= field === "fullText";
    const flag = FLAGS.get(field);
    if (!flag) return comparison(field, next(), string());
    if (field === "sharedWithMe" && !tokens[at]?.endsWith("=")) return flag;
    const [operator, value] = [next(), next().toLowerCase()];
    if (value !== "true" && value !== "false") throw invalid();
    return equality(operator, flag, value === "true");
  }

  function alternatives(depth: number): Test {
    const options: Test[][] = [];
    do {
      const terms = [term(depth)];
      while (take("and")) terms.push(term(depth));
      options.push(terms);
    } while (take("or"));
    return (view) => options.some((terms) => terms.every((test) => test(view)));
  }

  const test = tokens.length > 0 ? alternatives(0) : () => true;
  if (at < tokens.length) throw invalid();
  return { test, fullText };
}
