import { html } from "hono/html";
import { marked, type Token, type Tokens } from "marked";
import type { WorldFile } from "../../world/schema.ts";
import { markdownOf } from "./content.ts";

type Block = { text: string; heading?: number; bullet?: boolean } | { rows: string[][] };

/** The Markdown parser overflows its stack on a huge paragraph, so a Doc beyond this is taken as plain lines. */
const MAX_PARSED = 1_000_000;

function textOf(tokens: Token[] = []): string {
  const texts = tokens.map((token) => {
    if (token.type === "image") return "";
    if ("tokens" in token && token.tokens) return textOf(token.tokens);
    return "text" in token ? token.text : token.raw;
  });
  return texts.join("");
}

function blocksOf(file: WorldFile): Block[] {
  const markdown = markdownOf(file);
  if (markdown.length > MAX_PARSED) return markdown.split("\n").map((text) => ({ text }));
  return marked.lexer(markdown).flatMap((token): Block[] => {
    if (token.type === "space" || token.type === "def" || token.type === "hr") return [];
    if (token.type === "list") {
      return (token as Tokens.List).items.map((item) => ({ text: textOf(item.tokens), bullet: true }));
    }
    if (token.type !== "table") return [{ text: textOf([token]), heading: "depth" in token ? token.depth : undefined }];
    const { header, rows } = token as Tokens.Table;
    return [{ rows: [header, ...rows].map((row) => row.map((cell) => textOf(cell.tokens))) }];
  });
}

export function plainTextOf(file: WorldFile): string {
  const lines = blocksOf(file).flatMap((block) =>
    "rows" in block ? block.rows.map((row) => row.join("\t")) : `${block.bullet ? "* " : ""}${block.text}`,
  );
  return lines.join("\n");
}

export function htmlOf(file: WorldFile): string {
  const markdown = markdownOf(file);
  const body = markdown.length > MAX_PARSED ? html`<pre>${markdown}</pre>` : marked.parse(markdown, { async: false });
  return `<html><head><meta content="text/html; charset=UTF-8" http-equiv="content-type"></head><body>${body}</body></html>`;
}

export async function docxOf(file: WorldFile): Promise<Uint8Array> {
  const { Document, Packer, Paragraph, Table, TableCell, TableRow } = await import("docx");
  const rowOf = (texts: string[]): InstanceType<typeof TableRow> =>
    new TableRow({ children: texts.map((text) => new TableCell({ children: [new Paragraph(text)] })) });
  const children = blocksOf(file).map((block) => {
    if ("rows" in block) return new Table({ rows: block.rows.map(rowOf) });
    const style = block.heading ? `Heading${block.heading}` : undefined;
    return new Paragraph({ text: block.text, style, bullet: block.bullet ? { level: 0 } : undefined });
  });
  return Packer.toBuffer(new Document({ title: file.name, sections: [{ children }] }));
}
