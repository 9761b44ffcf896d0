export interface Page {
  text: string;
  /** Where the following page starts; undefined on the last. */
  next: number | undefined;
}

export function pageOf(text: string, offset: number): Page {
  let end = offset;
  for (let tokens = 0; end < text.length && tokens < 8000; end += 1) {
    const code = text.charCodeAt(end);
    tokens += code > 127 ? 2 : code > 96 || code === 32 ? 0.3 : 1;
  }
  if (end >= text.length) return { text: text.slice(offset), next: undefined };
  const lineEnd = offset + text.slice(offset, end).lastIndexOf("\n") + 1;
  if (lineEnd > (offset + end) / 2) end = lineEnd;
  else if ((text.codePointAt(end - 1) ?? 0) > 0xffff) end -= 1;
  return { text: text.slice(offset, end), next: end };
}
