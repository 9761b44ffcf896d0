import { hasMarks, hidden, sectionStart, unmarked } from "./builder.ts";
import { oneLine } from "./wording.ts";

export interface Remark {
  author: string | undefined;
  /** When it was written, as ISO 8601. */
  created?: string | undefined;
  text: string;
}

/** A comment with its replies, from Drive or from inside a file. */
export interface Thread extends Remark {
  /** Such as `Budget!C2`, `Slide 3` or `Page 12`. */
  place?: string | undefined;
  /** The passage that it is about. */
  about?: string | undefined;
  resolved?: boolean;
  replies?: Remark[];
}

const QUOTE_CHARS = 120;

/** Cut between words, since inspection would not recognise half of a secret. */
function quoted(about: string): string {
  const whole = oneLine(unmarked(about));
  const end =
    whole.length > QUOTE_CHARS ? whole.slice(QUOTE_CHARS).search(/(?<=\p{L}{2}[,.]?) (?=\p{L}{2})|[。、]/u) : -1;
  const quote = end < 0 ? whole : `${whole.slice(0, QUOTE_CHARS + end)}…`;
  // A cut could fall inside hidden text, whose mark would then stay open.
  if (end >= 0 && hasMarks(about)) return ` on "${hidden(quote)}"`;
  return quote && ` on "${end < 0 ? about.trim() : quote}"`;
}

function said({ author, created, text }: Remark, about = ""): string {
  const day = /^[12]\d{3}-\d\d-\d\d/.exec(created ?? "");
  return `${author || "Someone"}${quoted(about)}: ${text.trim()}${day ? ` (${day[0]})` : ""}`;
}

function line(thread: Thread): string {
  const { resolved, place, about, replies = [] } = thread;
  const first = `- ${resolved ? "(resolved) " : ""}${place ? `${place}, ` : ""}${said(thread, about)}`;
  return [first, ...replies.map((reply) => `Reply from ${said(reply)}`)].join(" / ").replace(/\s+/g, " ");
}

/** The `comments` section as marked text for the builder: a line for each thread, open ones first. Empty for none. */
export function commentsSection(threads: Thread[]): string {
  if (threads.length === 0) return "";
  const lines = threads.toSorted((a, b) => Number(a.resolved ?? false) - Number(b.resolved ?? false)).map(line);
  return `${sectionStart({ kind: "comments", title: "Comments", level: 0 })}## Comments\n\n${lines.join("\n")}`;
}
