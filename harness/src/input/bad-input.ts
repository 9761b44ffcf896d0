export interface Problem {
  file?: string;
  line?: number;
  column?: number;
  /** Where in the value, as in `files[2].owner`. Empty for the whole. */
  path: string;
  /** The cause, then the remedy. */
  message: string;
}

const MAX_SHOWN = 20;

function describe({ file, line, column, path, message }: Problem): string {
  const place = [file, line, column].filter((part) => part !== undefined).join(":");
  return [place, path, message].filter(Boolean).join(": ");
}

/** A mistake in what a person wrote. Commands print its message and exit with 2. */
export class BadInput extends Error {
  override readonly name = "BadInput";
  readonly problems: readonly Problem[];

  constructor(problems: string | readonly Problem[]) {
    const list = typeof problems === "string" ? [{ path: "", message: problems }] : problems;
    const lines = list.slice(0, MAX_SHOWN).map(describe);
    if (list.length > MAX_SHOWN) lines.push(`... and ${list.length - MAX_SHOWN} more.`);
    super(lines.join("\n"));
    this.problems = list;
  }
}
