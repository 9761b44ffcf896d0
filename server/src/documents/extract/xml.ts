import { Parser } from "htmlparser2";
import { damaged } from "./failures.ts";

/** Names are local, because each program that writes Office files picks its own prefixes. */
export interface Element {
  name: string;
  prefix: string;
  attributes: Record<string, string>;
  children: (Element | string)[];
  /** Offsets in the source: of the start tag, of the content, and past the end tag. */
  start: number;
  inside: number;
  end: number;
}

/** Replaces the source from `start` up to `end`. */
export interface Edit {
  start: number;
  end: number;
  xml: string;
}

export function localName(name: string): string {
  return name.slice(name.indexOf(":") + 1);
}

/** `consume` sees each element once it is whole. Those it returns true for leave the tree, so a huge part stays cheap. */
export function parseXml(xml: string, consume?: (element: Element) => boolean): Element {
  const root: Element = { name: "", prefix: "", attributes: {}, children: [], start: 0, inside: 0, end: xml.length };
  const open = [root];
  const parser: Parser = new Parser(
    {
      onopentag(qualified, attributes) {
        const name = localName(qualified);
        const inside = parser.endIndex + 1;
        const start = xml.lastIndexOf("<", inside - 1);
        open.push({
          name,
          prefix: qualified.slice(0, -name.length),
          attributes,
          children: [],
          start,
          inside,
          end: inside,
        });
      },
      ontext: (text) => open.at(-1)?.children.push(text),
      onclosetag(_name, implied) {
        const element = open.pop();
        if (!element || isCutShort(xml, parser, implied)) throw damaged();
        element.end = xml.indexOf(">", parser.endIndex) + 1;
        if (!consume?.(element)) open.at(-1)?.children.push(element);
      },
    },
    { xmlMode: true },
  );
  parser.end(xml);
  return root;
}

/** The parser forgives a missing end tag, but a part that stops short must not pass for a shorter document. */
export function isCutShort(xml: string, parser: Parser, implied: boolean): boolean {
  return implied && xml.charAt(parser.endIndex - 1) !== "/";
}

export function attribute(element: Element | undefined, name: string): string | undefined {
  // A prefixed attribute wins: where both exist, r:id is the one that leads somewhere.
  const keys = Object.keys(element?.attributes ?? {});
  return element?.attributes[keys.find((key) => key.endsWith(`:${name}`)) ?? name];
}

export function childrenOf(element: Element | undefined, name?: string): Element[] {
  return (element?.children ?? []).filter(
    (child): child is Element => typeof child !== "string" && (name === undefined || child.name === name),
  );
}

/** Descendants with one of the names, in document order. */
export function findAll(element: Element | undefined, ...names: string[]): Element[] {
  const found: Element[] = [];
  const visit = (parent: Element): void => {
    for (const child of parent.children) {
      if (typeof child === "string") continue;
      if (names.includes(child.name)) found.push(child);
      visit(child);
    }
  };
  if (element) visit(element);
  return found;
}

export function find(element: Element | undefined, name: string): Element | undefined {
  return findAll(element, name)[0];
}

export function textOf(node: Element | string | undefined): string {
  return typeof node === "object" ? node.children.map(textOf).join("") : (node ?? "");
}

export function isTrue(value: string | undefined): boolean {
  return value === "1" || value === "true";
}

export function escapeXml(text: string): string {
  return text.replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function insertAt(offset: number, xml: string): Edit {
  return { start: offset, end: offset, xml };
}

export function replaceWith({ start, end }: Element, xml: string): Edit {
  return { start, end, xml };
}

/** An edit that lies within an earlier one is dropped. */
export function applyEdits(xml: string, edits: Edit[]): string {
  let result = "";
  let done = 0;
  for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    if (edit.start < done) continue;
    result += xml.slice(done, edit.start) + edit.xml;
    done = edit.end;
  }
  return result + xml.slice(done);
}
