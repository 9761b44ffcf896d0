/** The line of each key or entry of a mapping or list. It is plain data, so that it can leave a worker thread. */
export type Lines = Map<string, { line: number | undefined; inner: Lines | undefined }>;

export type LineOf = (path: readonly PropertyKey[]) => number | undefined;

/** Gives the line on which a path's last key or entry begins, or else that of the nearest part of it that exists. */
export const lineFinder =
  (lines: Lines | undefined, firstLine?: number): LineOf =>
  (path) => {
    let found = { line: firstLine, inner: lines };
    for (const step of path) {
      const next = found.inner?.get(String(step).trim());
      if (!next) break;
      found = next;
    }
    return found.line;
  };
