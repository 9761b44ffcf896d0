import { type Placement, ROOT_ORG_UNIT, type Target } from "./policy.ts";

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
  /** Drive's labels and their choices, where they are known. */
  labels?: readonly { id: string; name: string }[];
}

export const NOUNS = { orgUnit: "OU", group: "group", user: "user" };

export type NamedTarget = Target & NamedUnit;

/** The part of the directory that a target's id is in. An agent is in none. */
export const unitKindOf = (kind: Target["kind"]): "orgUnit" | "group" | "user" | undefined =>
  kind === "agentCeiling" ? undefined : kind === "orgUnitCeiling" ? "orgUnit" : kind;

export function named(names: Names, { kind, id, until }: Target): NamedTarget {
  const unitKind = unitKindOf(kind);
  const unit = unitKind ? names[unitKind].get(id) : { name: id, deleted: false };
  return { kind, id, ...(until && { until }), name: unit?.name ?? id, deleted: unit?.deleted ?? true };
}

/** Someone whom a rule reaches: the person themselves, anyone in the OU, or else someone at the root. */
export function placementUnder({ kind, id }: Target, names: Names): Placement | undefined {
  if (kind === "user") return names.user.get(id)?.placement;
  const chain = unitKindOf(kind) === "orgUnit" ? names.orgUnit.get(id)?.chain : [ROOT_ORG_UNIT];
  return chain && { orgUnitIds: chain, groupIds: kind === "group" ? [id] : [] };
}

/** Google tells neither paths nor addresses apart by letter case. */
export function foldName(name: string): string {
  const parts = name.normalize("NFC").toLowerCase().split("/");
  return parts.flatMap((part) => part.trim() || []).join("/");
}
