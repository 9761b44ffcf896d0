import type { ReactNode } from "react";

/** Characters that would hide or reorder what the person is agreeing to. Joiners are part of ordinary writing. */
const HIDDEN = /(?![\n\r\t\u200c\u200d])[\p{Cc}\p{Cf}]/gu;

export const reveal = (text: string): string =>
  text.replace(HIDDEN, (character) => `[U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}]`);

export function Exact({ text }: { text: string }): ReactNode {
  if (text === "") return <span className="muted">Empty</span>;
  return <bdi className="exact">{reveal(text)}</bdi>;
}
