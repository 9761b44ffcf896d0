import type { DriveFile } from "../google/drive.ts";
import type { FileFacts, Source } from "../rules/decision/facts.ts";
import { kindOf } from "../rules/decision/plain-file.ts";

export interface FactContext {
  /** The Workspace's own. */
  domains: readonly string[];
  askedLabels: readonly string[];
  abusiveMark: string | null;
}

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
