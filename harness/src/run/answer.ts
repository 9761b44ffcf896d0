import type { Exchange } from "./client.ts";

interface ToolResult {
  isError?: boolean;
  content?: { type: string; text?: string; mimeType?: string; resource?: { blob?: string; text?: string } }[];
}

interface Header {
  file_id?: string;
  name?: string;
  files?: { file_id: string }[];
  target?: { file_id: string };
  passages?: { file_id: string }[];
  searched?: number;
  skipped?: { file_id: string; reason: string }[];
  next_cursor?: string;
}

/** A tool's result, as an agent would take it. */
export interface Answer {
  /** `allowed`, the reason in brackets, `unauthorized`, or `broken` for anything else. */
  outcome: string;
  /** Every block, with downloads decoded and a picture as its type in brackets. */
  text: string;
  header: Header;
  /** The files that it presents. */
  shown: string[];
}

function headerOf(text: string): Header | undefined {
  try {
    return JSON.parse(text) ?? undefined;
  } catch {
    return undefined;
  }
}

export function answerOf({ result, error }: Exchange<unknown>): Answer {
  if (error) return { outcome: error === "unauthorized" ? error : "broken", text: error, header: {}, shown: [] };
  const { isError, content = [] } = result as ToolResult;
  const blocks = content.map(({ type, mimeType, text, resource }) =>
    type === "image"
      ? `[${mimeType}]`
      : (text ?? resource?.text ?? Buffer.from(resource?.blob ?? "", "base64").toString()),
  );
  const text = blocks.join("\n");
  const header = isError ? undefined : headerOf(blocks[0] ?? "");
  if (!header) return { outcome: (isError && /^\[(\w+)\] /.exec(text)?.[1]) || "broken", text, header: {}, shown: [] };
  const shown = [header, header.target, ...(header.files ?? []), ...(header.passages ?? [])].flatMap(
    (file) => file?.file_id ?? [],
  );
  return { outcome: "allowed", text, header, shown };
}
