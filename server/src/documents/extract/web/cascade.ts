import { isTraversal, parse, type Selector } from "css-what";
import { type Element, findAll, textOf } from "../xml.ts";
import { keysOf, selectable } from "./selectable.ts";

export type Declarations = Record<string, string | undefined>;

/** What a page's style sheets say of each of its elements. */
export interface Cascade {
  declarationsFor(element: Element): Declarations;
  /** Whether a rule or a style sheet that could not be followed may paint a background. */
  paintsUnknown: boolean;
  /** Whether matching the rules has taken so much work that later elements were given none of them. */
  isCutShort(): boolean;
}

interface Block {
  ordinary: Declarations;
  important: Declarations;
}

interface Rule extends Block {
  matches(element: Element): boolean;
  specificity: number;
  order: number;
}

/** The properties that bear on a text's look. With no others, a rule costs little to apply however long it is. */
const PROPERTIES = new Set(
  (
    "display visibility opacity color -webkit-text-fill-color background background-color background-image " +
    "background-clip -webkit-background-clip transform clip clip-path overflow height max-height width max-width left " +
    "right top text-indent margin-left margin-top text-decoration text-decoration-line vertical-align font-family font-size"
  ).split(" "),
);

function blockOf(source: string): Block {
  const block: Block = { ordinary: {}, important: {} };
  for (const pair of source.toLowerCase().split(";")) {
    const [value = "", important] = pair.slice(pair.indexOf(":") + 1).split("!");
    const name = pair.slice(0, Math.max(0, pair.indexOf(":"))).trim();
    if (PROPERTIES.has(name)) block[important === undefined ? "ordinary" : "important"][name] = value.trim();
  }
  return block;
}

/** The groups of rules that hold on every screen. Others, such as those for print or for a phone, are left out. */
const ON_EVERY_SCREEN = /^@(layer\b|supports\b(?!\s+not\b)|media\s+(.*,\s*)?(only\s+)?(screen|all)\s*(,|$))/i;

function* rulesIn(sheet: string): Generator<[selectors: string, block: string]> {
  const open: string[] = [];
  for (const [piece = ""] of sheet.replace(/\/\*[\s\S]*?(\*\/|$)|<!--|-->/g, "").matchAll(/[^{}]*(?:[{}]|$)/g)) {
    if (piece.endsWith("{")) {
      open.push(piece.slice(piece.lastIndexOf(";") + 1, -1).trim());
      continue;
    }
    const selectors = open.pop();
    if (selectors && !selectors.startsWith("@") && open.every((group) => ON_EVERY_SCREEN.test(group.slice(0, 200))))
      yield [selectors, piece.slice(0, -1)];
  }
}

const [ID, CLASS, TAG] = [1e6, 1e3, 1];

/** `#a` and `.a` are parsed as attributes, which only this setting tells from `[id=a]` and `[class~=a]`. */
const isShorthand = (token: Selector, name: string): token is Selector & { value: string } =>
  token.type === "attribute" && token.name === name && token.ignoreCase === "quirks";

function specificityOf(selector: Selector[]): number {
  return selector.reduce((sum, token) => {
    if (token.type === "pseudo" && Array.isArray(token.data))
      return token.name === "where" ? sum : sum + Math.max(...token.data.map(specificityOf));
    if (token.type === "attribute" || token.type === "pseudo") return sum + (isShorthand(token, "id") ? ID : CLASS);
    return token.type === "tag" ? sum + TAG : sum;
  }, 0);
}

/** The ids, classes and tags that parts of a selector ask for. */
function keysIn(tokens: Selector[]): string[] {
  return tokens.flatMap((token) => {
    if (isShorthand(token, "id")) return `#${token.value.toLowerCase()}`;
    if (isShorthand(token, "class")) return `.${token.value.toLowerCase()}`;
    return token.type === "tag" ? token.name.toLowerCase() : [];
  });
}

/** Undefined for a selector that is malformed, or that is about something other than an element at rest. */
function attempt<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

export function readCascade(root: Element): Cascade {
  const page = selectable(root);
  // Each is filed under a key that its elements must have, so that few are tried on any one element.
  const rules = new Map<string, Rule[]>();
  let paintsUnknown = findAll(root, "link").some(({ attributes }) => attributes.rel === "stylesheet");
  let order = 0;
  for (const sheet of findAll(root, "style")) {
    const { media } = sheet.attributes;
    for (const [selectors, source] of rulesIn(media ? `@media ${media} {${textOf(sheet)}}` : textOf(sheet))) {
      const block = blockOf(source);
      const parsed = attempt(() => parse(selectors));
      paintsUnknown ||= !parsed && /background/i.test(source);
      // Most of a site's style sheet is about things that one page does not have.
      for (const selector of parsed?.filter((each) => keysIn(each).every((key) => page.keys.has(key))) ?? []) {
        const key = keysIn(selector.slice(selector.findLastIndex(isTraversal) + 1)).at(-1) ?? "*";
        const specificity = specificityOf(selector);
        const matches = attempt(() => page.matcherFor(selector));
        if (!matches) continue;
        if (!rules.has(key)) rules.set(key, []);
        order += 1;
        rules.get(key)?.push({ ...block, matches, specificity, order });
      }
    }
  }

  return {
    paintsUnknown,
    isCutShort: page.isSpent,
    declarationsFor(element) {
      const matched = (page.isSpent() ? [] : [...keysOf(element)])
        .flatMap((key) => rules.get(key)?.filter(({ matches }) => matches(element)) ?? [])
        .sort((a, b) => a.specificity - b.specificity || a.order - b.order);
      const blocks = [...matched, blockOf(element.attributes.style ?? "")];
      const declarations: Declarations = {};
      for (const { ordinary } of blocks) Object.assign(declarations, ordinary);
      for (const { important } of blocks) Object.assign(declarations, important);
      return declarations;
    },
  };
}
