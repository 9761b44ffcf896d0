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

const PART = /^Content-ID: *<?response-<?(\d+).*?\r?\n\r?\nHTTP\/[\d.]+ (\d{3}).*?\r?\n\r?\n(.*)/ims;

/** Each answer by the index of its request: Google may send them in any order. An unreadable part is left out. */
export function decodeBatch({ contentType, body }: HttpAnswer): Map<number, { status: number; body: string }> {
  const answers = new Map<number, { status: number; body: string }>();
  if (!contentType.startsWith("multipart/")) return answers;
  const boundary = new MIMEType(contentType).params.get("boundary");
  // A delimiter starts a line, which no text inside a JSON string can do.
  for (const part of body.toString().split(`\n--${boundary}`)) {
    const [, index, status, text] = PART.exec(part) ?? [];
    if (text !== undefined) answers.set(Number(index), { status: Number(status), body: text });
  }
  return answers;
}
