import { plainInline, type Run } from "./inline.ts";

/** Collects the passages that comments are about, as a document's runs go by. */
export interface Quotes {
  begin(id: string | undefined): void;
  end(id: string | undefined): void;
  add(run: Run): void;
  /** For a comment on a point, which is then about these runs unless it has a passage of its own. */
  near(id: string | undefined, runs: Run[]): void;
  of(id: string | undefined): string;
}

/** A comment quotes only the start of its passage. */
const ENOUGH_CHARS = 600;

export function createQuotes(): Quotes {
  const found = new Map<string | undefined, Run[]>();
  const nearby = new Map<string | undefined, Run[]>();
  const open = new Map<string | undefined, number>();
  return {
    begin(id) {
      found.set(id, []);
      open.set(id, 0);
    },
    end: (id) => open.delete(id),
    add(run) {
      for (const [id, length] of open) {
        found.get(id)?.push(run);
        if (length > ENOUGH_CHARS) open.delete(id);
        else open.set(id, length + run.text.length);
      }
    },
    near: (id, runs) => nearby.set(id, runs),
    of: (id) => plainInline(found.get(id) ?? []).trim() || plainInline(nearby.get(id) ?? []),
  };
}
