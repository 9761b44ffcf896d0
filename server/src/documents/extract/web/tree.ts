import { Parser } from "htmlparser2";
import { MAX_NESTING } from "../../limits.ts";
import { nestedTooDeeply } from "../failures.ts";
import type { Element } from "../xml.ts";

/** A node of a web page, with its place in the source. Text is a node named `#text`, and a comment `#comment`. */
export interface HtmlNode extends Element {
  start: number;
  end: number;
}

export function parseHtml(html: string): HtmlNode {
  const root: HtmlNode = { name: "", attributes: {}, children: [], start: 0, end: html.length };
  const open = [root];

  function add(name: string, attributes: Record<string, string>, children: string[]): HtmlNode {
    const node = { name, attributes, children, start: parser.startIndex, end: parser.endIndex + 1 };
    open.at(-1)?.children.push(node);
    return node;
  }

  const parser: Parser = new Parser({
    onopentag(name, attributes) {
      if (open.push(add(name, attributes, [])) > MAX_NESTING + 1) throw nestedTooDeeply();
    },
    ontext(text) {
      // The parser gives each entity apart from the text around it.
      const last = open.at(-1)?.children.at(-1) as HtmlNode | undefined;
      if (last?.name !== "#text" || last.end !== parser.startIndex) return void add("#text", {}, [text]);
      last.children.push(text);
      last.end = parser.endIndex + 1;
    },
    oncomment: (text) => add("#comment", {}, [text]),
    onclosetag: () => open.length > 1 && open.pop(),
  });
  parser.end(html);
  return root;
}
