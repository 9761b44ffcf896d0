import type { Placement, Target } from "./policy.ts";

export interface NamedUnit {
  id: string;
  /** An OU's path, or a group's or user's address. */
  name: string;
  deleted: boolean;
}

/** As much of the directory as a piece of policy work needs, by id. */
export interface Names {
  orgUnit: Map<string, NamedUnit & { chain: readonly string[] }>;
  group: Map<string, NamedUnit>;
  /** No placement means that no policy applies: the user's OU is unknown or gone. */
  user: Map<string, NamedUnit & { placement: Placement | undefined }>;
  domains: readonly string[];
}

export type NamedTarget = Target & NamedUnit;

export function named<Kind extends "orgUnit" | "group" | "user">(
  names: Names,
  { kind, id }: { kind: Kind; id: string },
): NamedUnit & { kind: Kind } {
  const unit = names[kind].get(id);
  return { kind, id, name: unit?.name ?? id, deleted: unit?.deleted ?? true };
}

/** Google tells neither paths nor addresses apart by letter case. */
export function foldName(name: string): string {
  const parts = name.normalize("NFC").toLowerCase().split("/");
  return parts.flatMap((part) => part.trim() || []).join("/");
}
