import type { Rule } from "./settings.ts";

export const ROOT_ORG_UNIT = "root";

/** A policy as it is stored and enforced: by id, so that renaming an OU or a group keeps its rules. */
export interface Policy {
  orgUnits: Record<string, Rule>;
  /** Highest priority first. */
  groups: { groupId: string; settings: Rule }[];
}

export const EMPTY_POLICY: Policy = { orgUnits: {}, groups: [] };

/** All that policy needs to know of a person. */
export interface Placement {
  /** From the root down to the person's own OU. */
  orgUnitIds: readonly string[];
  groupIds: readonly string[];
}
