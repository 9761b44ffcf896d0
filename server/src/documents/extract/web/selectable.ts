import { compile, type Options } from "css-select";
import type { Selector } from "css-what";
import { childrenOf, type Element, textOf } from "../xml.ts";

/** A web page that selectors can be tried on, for a bounded amount of work. */
export interface Selectable {
  /** Of all its elements. */
  keys: Set<string>;
  /** Throws for a selector that it does not know. Once the work is spent, nothing matches. */
  matcherFor(selector: Selector[]): (element: Element) => boolean;
  isSpent(): boolean;
}

/** Moves from one element to another. They are counted, and not timed, so that a file always reads the same. */
const MAX_STEPS = 10_000_000;
/** Counting an element's place among its siblings is this much quicker than moving to each. */
const SIBLINGS_A_STEP = 64;

/** An element's tag, `#id` and each `.class`, and the `*` that all have. */
export function keysOf({ name, attributes }: Element): Set<string> {
  const classes = attributes.class?.split(/\s+/).map((each) => `.${each}`) ?? [];
  return new Set(["*", name, `#${attributes.id ?? ""}`, ...classes].map((key) => key.toLowerCase()));
}

export function selectable(root: Element): Selectable {
  const places = new Map<Element, { parent: Element; siblings: Element[]; before: Element | null }>();
  const keys = new Set<string>();
  const isTag = (node: Element): node is Element => node !== root && !node.name.startsWith("#");
  (function place(parent: Element): void {
    const siblings = childrenOf(parent).filter(isTag);
    for (const [index, each] of siblings.entries()) {
      places.set(each, { parent, siblings, before: siblings[index - 1] ?? null });
      for (const key of keysOf(each)) keys.add(key);
      place(each);
    }
  })(root);

  let steps = 0;
  const isSpent = (): boolean => steps > MAX_STEPS;
  function step(count = 1): boolean {
    steps += count;
    return !isSpent();
  }
  const options: Options<Element, Element> = {
    quirksMode: true,
    adapter: {
      isTag,
      getName: ({ name }) => name,
      getAttributeValue: ({ attributes }, name) => attributes[name],
      hasAttrib: ({ attributes }, name) => Object.hasOwn(attributes, name),
      getParent: (element) => (step() && places.get(element)?.parent) || null,
      prevElementSibling: (element) => (step() && places.get(element)?.before) || null,
      getSiblings(element) {
        const siblings = places.get(element)?.siblings ?? [];
        return step(siblings.length / SIBLINGS_A_STEP) ? siblings : [];
      },
      getChildren: (element) => (step(element.children.length) ? childrenOf(element) : []),
      // Only `:empty` needs it, since no browser selects by what an element says.
      getText: (node) => (node.name === "#text" ? textOf(node) : ""),
      removeSubsets: (elements) => elements,
    },
  };

  return {
    keys,
    isSpent,
    matcherFor(selector) {
      const matches = compile([selector], options);
      return (element) => step() && matches(element) && !isSpent();
    },
  };
}
