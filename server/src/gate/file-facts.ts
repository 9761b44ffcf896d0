import type { FileFacts, Source } from "../decision/facts.ts";
import { type DriveFile, FOLDER, SHORTCUT } from "../google/drive.ts";

export interface FactContext {
  /** The Workspace's own. */
  domains: readonly string[];
  askedLabels: readonly string[];
  abusiveMark: string | null;
}

const kindOf = (mimeType: string): FileFacts["kind"] =>
  mimeType === FOLDER ? "folder" : mimeType === SHORTCUT ? "shortcut" : "file";

export function sourceOf(
  file: Pick<DriveFile, "driveId" | "ownedByMe" | "ownerEmail">,
  domains: readonly string[],
): Source | null {
  if (file.driveId) return { kind: "shared-drive", id: file.driveId };
  if (file.ownedByMe) return { kind: "my-drive" };
  const domain = file.ownerEmail?.match(/@([^@]+)$/)?.[1]?.toLowerCase();
  return domain ? { kind: "shared", domain, internal: domains.includes(domain) } : null;
}

export function fileFacts(file: DriveFile, { domains, askedLabels, abusiveMark }: FactContext): FileFacts {
  return {
    kind: kindOf(file.mimeType),
    mimeType: file.mimeType,
    trashed: file.trashed,
    encrypted: file.encrypted,
    restricted: file.restricted,
    restrictedInContext: file.restrictedInContext,
    canDownload: file.canDownload,
    canAccessViaGenAi: file.canAccessViaGenAi,
    abusive: abusiveMark === file.contentMark,
    source: sourceOf(file, domains),
    labels: file.labels && { asked: askedLabels, found: file.labels },
  };
}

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
