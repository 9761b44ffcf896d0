import { type Handler, Parser } from "htmlparser2";
import { MAX_NESTING } from "../limits.ts";
import { damaged, nestedTooDeeply } from "./failures.ts";

/** Names are local, because each program that writes Office files picks its own prefixes. */
export interface Element {
  name: string;
  attributes: Record<string, string>;
  children: Node[];
}

export type Node = Element | string;

export interface Listener {
  open(name: string, attributes: Record<string, string>): void;
  text(text: string): void;
  close(name: string): void;
}

/** Every XML part is read through here, so that none escapes the limit on nesting. */
export function scanXml(xml: string, listener: Listener): void {
  let depth = 0;
  const handler: Partial<Handler> = {
    onopentag(name, attributes) {
      depth += 1;
      if (depth > MAX_NESTING) throw nestedTooDeeply();
      listener.open(localName(name), attributes);
    },
    ontext: listener.text,
    onclosetag(name, implied) {
      // The parser forgives a missing end tag, but a part that stops short must not pass for a shorter document.
      if (depth === 0 || (implied && xml.charAt(parser.endIndex - 1) !== "/")) throw damaged();
      depth -= 1;
      listener.close(localName(name));
    },
  };
  const parser = new Parser(handler, { xmlMode: true });
  parser.write(xml);
  if (depth > 0) throw damaged();
  parser.end();
}

export function localName(name: string): string {
  return name.slice(name.indexOf(":") + 1);
}

/** `consume` sees each element once it is whole. Those it returns true for leave the tree, so a huge part stays cheap. */
export function parseXml(xml: string, consume?: (element: Element, ancestors: Element[]) => boolean): Element {
  const root: Element = { name: "", attributes: {}, children: [] };
  const open = [root];
  scanXml(xml, {
    open: (name, attributes) => open.push({ name, attributes, children: [] }),
    text: (text) => open.at(-1)?.children.push(text),
    close() {
      const element = open.pop();
      if (element && !consume?.(element, open)) open.at(-1)?.children.push(element);
    },
  });
  return root;
}

export function attribute(element: Element | undefined, name: string): string | undefined {
  if (!element) return undefined;
  // A prefixed attribute wins: where both exist, r:id is the one that leads somewhere.
  for (const key in element.attributes) {
    if (key.endsWith(name) && key[key.length - name.length - 1] === ":") return element.attributes[key];
  }
  return element.attributes[name];
}

/** Undefined where it is missing or is no number. A unit after the number is ignored. */
export function numberAttribute(element: Element | undefined, name: string): number | undefined {
  const value = Number.parseFloat(attribute(element, name) ?? "");
  return Number.isFinite(value) ? value : undefined;
}

/** The child elements with one of the names, or all of them. */
export function childrenOf(element: Element | undefined, ...names: string[]): Element[] {
  return (element?.children ?? []).filter(
    (node): node is Element => typeof node !== "string" && (names.length === 0 || names.includes(node.name)),
  );
}

/** The element at the end of a path of children. */
export function child(element: Element | undefined, ...path: string[]): Element | undefined {
  let found = element;
  for (const name of path) {
    found = found?.children.find((node): node is Element => typeof node !== "string" && node.name === name);
  }
  return found;
}

/** Descendants with one of the names, in document order. */
export function findAll(element: Element | undefined, ...names: string[]): Element[] {
  const found: Element[] = [];
  const visit = (parent: Element): void => {
    for (const node of parent.children) {
      if (typeof node === "string") continue;
      if (names.includes(node.name)) found.push(node);
      visit(node);
    }
  };
  if (element) visit(element);
  return found;
}

export function find(element: Element | undefined, name: string): Element | undefined {
  for (const node of element?.children ?? []) {
    const found = typeof node === "string" ? undefined : node.name === name ? node : find(node, name);
    if (found) return found;
  }
  return undefined;
}

export function textOf(node: Node | undefined): string {
  return typeof node === "object" ? node.children.map(textOf).join("") : (node ?? "");
}

export function isTrue(value: string | undefined): boolean {
  return value === "1" || value === "true" || value === "on";
}

/** Elements by one of their attributes. */
export function byAttribute(elements: Element[], name: string): Map<string | undefined, Element> {
  return new Map(
    elements.flatMap((each) => (attribute(each, name) === undefined ? [] : [[attribute(each, name), each]])),
  );
}
