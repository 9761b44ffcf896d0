import { z } from "zod";
import { parseInput } from "../../input/parse-input.ts";

/** Null or false clears a key. */
export type Patch<Value> = { [Key in keyof Value]?: Value[Key] | null | false };

export const patchSchema = z.record(z.string(), z.unknown());

/** A map of roles replaces the old one, unless it has a null: then it changes only the entries that it names. */
function patchedRoles(current: unknown, patch: unknown): unknown {
  const changes = patchSchema.safeParse(patch).data;
  if (!changes || !Object.values(changes).includes(null)) return patch;
  const entries = Object.entries(changes).map(([grantee, role]) => [grantee.toLowerCase(), role]);
  const merged = Object.entries({ ...(current as object), ...Object.fromEntries(entries) });
  return Object.fromEntries(merged.filter(([, role]) => role !== null));
}

/** Lays `patch` over `current` and checks the outcome. Throws `BadInput`. */
export function applyPatch<Schema extends z.ZodObject>(
  schema: Schema,
  current: Record<string, unknown>,
  patch: unknown,
): z.output<Schema> {
  const changes = parseInput(patch, patchSchema);
  for (const key of ["access", "members"]) if (key in changes) changes[key] = patchedRoles(current[key], changes[key]);
  const merged = Object.entries({ ...current, ...changes });
  // An unknown key stays even when it is cleared, so that a misspelling is reported.
  const kept = merged.filter(([key, value]) => !(key in schema.shape) || (value !== null && value !== false));
  return parseInput(Object.fromEntries(kept), schema);
}
