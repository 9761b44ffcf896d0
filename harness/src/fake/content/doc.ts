import { marked, type Token, type Tokens } from "marked";
import type { WorldFile } from "../../world/schema.ts";
import { markdownOf } from "./content.ts";

type Block = { text: string; heading?: number; bullet?: boolean } | { rows: string[][] };

function textOf(tokens: Token[] = []): string {
  const texts = tokens.map((token) => {
    if (token.type === "image") return "";
    if ("tokens" in token && token.tokens) return textOf(token.tokens);
    return "text" in token ? token.text : token.raw;
  });
  return texts.join("");
}

function blocksOf(file: WorldFile): Block[] {
  return marked.lexer(markdownOf(file)).flatMap((token): Block[] => {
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
  const body = marked.parse(markdownOf(file), { async: false });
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
