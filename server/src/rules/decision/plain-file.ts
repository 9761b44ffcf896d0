import type { FileFacts, Source } from "./facts.ts";

const KINDS = new Map<string, FileFacts["kind"]>([
  ["application/vnd.google-apps.folder", "folder"],
  ["application/vnd.google-apps.shortcut", "shortcut"],
]);

export const kindOf = (mimeType: string): FileFacts["kind"] => KINDS.get(mimeType) ?? "file";

/** An item that nothing of Drive's restricts, such as one that is about to be made. Policy still judges it. */
export function plainFacts(mimeType: string, source: Source | null, askedLabels: readonly string[]): FileFacts {
  return {
    kind: kindOf(mimeType),
    mimeType,
    trashed: false,
    encrypted: false,
    restricted: false,
    restrictedInContext: false,
    canDownload: true,
    canAccessViaGenAi: true,
    abusive: false,
    source,
    labels: { asked: askedLabels, found: [] },
  };
}
