import { randomUUID } from "node:crypto";
import { MIMEType } from "node:util";
import type { HttpAnswer } from "./exchange.ts";

/** Google's client library has no batches, so their framing is here. */
export const MAX_BATCH = 100;

export interface BatchPart {
  path: string;
  headers: Record<string, string>;
}

export function encodeBatch(parts: BatchPart[]): { contentType: string; body: string } {
  const boundary = randomUUID();
  const encoded = parts.map(({ path, headers }, index) => {
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    return `--${boundary}\r\nContent-Type: application/http\r\nContent-ID: <${index}>\r\n\r\nGET ${path} HTTP/1.1\r\n${lines.join("")}\r\n\r\n`;
  });
  return { contentType: `multipart/mixed; boundary=${boundary}`, body: `${encoded.join("")}--${boundary}--\r\n` };
}

/** Blank lines end a part's own headers, and then those of the answer inside it. */
const BLANK_LINE = /\r?\n\r?\n/;
const CONTENT_ID = /^Content-ID: *<?response-<?(\d+)/im;
const STATUS_LINE = /^HTTP\/[\d.]+ (\d{3})/;

function cutAtBlankLine(text: string): [head: string, rest: string | undefined] {
  const blank = BLANK_LINE.exec(text);
  return blank ? [text.slice(0, blank.index), text.slice(blank.index + blank[0].length)] : [text, undefined];
}

/** Each answer by the index of its request: Google may send them in any order. An unreadable part is left out. */
export function decodeBatch({ contentType, body }: HttpAnswer): Map<number, { status: number; body: string }> {
  const answers = new Map<number, { status: number; body: string }>();
  const boundary = boundaryOf(contentType);
  if (!boundary) return answers;
  // A delimiter starts a line, which no text inside a JSON string can do. What no delimiter follows was cut short.
  for (const part of `\n${body.toString()}`.split(`\n--${boundary}`).slice(1, -1)) {
    const [partHead, answer = ""] = cutAtBlankLine(part);
    const [answerHead, text] = cutAtBlankLine(answer);
    const [index, status] = [CONTENT_ID.exec(partHead)?.[1], STATUS_LINE.exec(answerHead)?.[1]];
    if (index && status && text !== undefined) answers.set(Number(index), { status: Number(status), body: text });
  }
  return answers;
}

function boundaryOf(contentType: string): string | null {
  try {
    const { type, params } = new MIMEType(contentType);
    return type === "multipart" ? params.get("boundary") : null;
  } catch {
    return null;
  }
}
