import { Parser } from "htmlparser2";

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

/** With `only`, the tree holds just those elements and their content, which keeps a huge part cheap. */
export function parseXml(xml: string, only?: string[]): Element {
  const root: Element = { name: "", prefix: "", attributes: {}, children: [], start: 0, inside: 0, end: xml.length };
  const open = [root];
  const skipping = (): boolean => only !== undefined && open.length === 1;
  const parser: Parser = new Parser(
    {
      onopentag(qualified, attributes) {
        const name = localName(qualified);
        if (skipping() && !only?.includes(name)) return;
        const prefix = qualified.slice(0, -name.length);
        const inside = parser.endIndex + 1;
        const element = {
          name,
          prefix,
          attributes,
          children: [],
          start: xml.lastIndexOf("<", inside - 1),
          inside,
          end: inside,
        };
        open.at(-1)?.children.push(element);
        open.push(element);
      },
      ontext(text) {
        if (skipping()) return;
        open.at(-1)?.children.push(text);
      },
      onclosetag() {
        const element = open.length > 1 ? open.pop() : undefined;
        if (element) element.end = xml.indexOf(">", parser.endIndex) + 1;
      },
    },
    { xmlMode: true },
  );
  parser.end(xml);
  return root;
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
