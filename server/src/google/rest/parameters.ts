import { labelOfChoice } from "../../rules/policy/labels.ts";
import type { DriveSession, FileRef } from "../drive.ts";
import { FILE_FIELDS } from "./metadata.ts";

/** What Google charges for each kind of request, in quota units. */
export const UNITS = { get: 5, list: 100, content: 200, edit: 50 } as const;

export interface FileParameters {
  fields: string;
  supportsAllDrives: true;
  prettyPrint: false;
  includeLabels?: string;
}

/** For every request that answers with a file. */
export function fileParameters({ labels }: DriveSession): FileParameters {
  return {
    fields: FILE_FIELDS,
    supportsAllDrives: true,
    prettyPrint: false,
    ...(labels.length > 0 && { includeLabels: [...new Set(labels.map(labelOfChoice))].join(",") }),
  };
}

export function resourceKeys(...files: (FileRef | undefined)[]): Record<string, string> {
  const pairs = files.flatMap((file) =>
    file?.resourceKey ? `${encodeURIComponent(file.id)}/${encodeURIComponent(file.resourceKey)}` : [],
  );
  return pairs.length > 0 ? { "x-goog-drive-resource-keys": pairs.join(",") } : {};
}
