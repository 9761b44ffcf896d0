import { ApiError } from "./api-error.ts";

/** A tree of field names. `true` is a leaf, or a field taken whole. */
export type Mask = true | ReadonlyMap<string, Mask>;

const MAX_DEPTH = 20;

const invalid = (name: string): ApiError =>
  new ApiError("invalidParameter", { message: `Invalid field selection ${name}`, location: "fields" });

function merge(a: Mask | undefined, b: Mask): Mask {
  if (a === undefined) return b;
  if (a === true || b === true) return true;
  const merged = new Map(a);
  for (const [name, inner] of b) merged.set(name, merge(merged.get(name), inner));
  return merged;
}

/** Reads `a,b/c,d(e,f)` and `*`. Given a resource's `shape`, a name that it lacks is an error. */
function parseMask(text: string, shape?: Mask): Mask {
  const tokens = text.match(/[\w*]+|\S/g) ?? [];
  let at = 0;
  const take = (token: string): boolean => tokens[at] === token && ++at > 0;

  function field(within: Mask | undefined, depth: number): Mask {
    const name = tokens[at++] ?? "";
    if (name === "*") return true;
    const known = within === true ? undefined : (within?.get(name) ?? within?.get("ANY"));
    if (!/^\w+$/.test(name) || (within && !known) || depth > MAX_DEPTH) throw invalid(name || text);
    // What lies under a map's own keys is not checked.
    const inner = within !== true && within?.has("ANY") ? undefined : known;
    if (take("/")) return new Map([[name, field(inner, depth + 1)]]);
    if (!take("(")) return new Map([[name, true]]);
    const fields = list(inner, depth + 1);
    if (!take(")")) throw invalid(text);
    return new Map([[name, fields]]);
  }

  function list(within: Mask | undefined, depth: number): Mask {
    let mask = field(within, depth);
    while (take(",")) mask = merge(mask, field(within, depth));
    return mask;
  }

  const mask = list(shape, 0);
  if (at < tokens.length) throw invalid(text);
  return mask;
}

export interface Masks {
  /** Every field of the resource. */
  shape: Mask;
  parse(text: string): Mask;
}

/** The masks of one resource, whose fields are given as a mask too. `ANY` stands for a map's keys. */
export function masksOf(fields: string): Masks {
  const shape = parseMask(fields);
  const parsed = new Map<string, Mask>();
  return {
    shape,
    parse(text) {
      if (parsed.size > 1000) parsed.clear();
      const mask = parsed.get(text) ?? parseMask(text, shape);
      parsed.set(text, mask);
      return mask;
    },
  };
}

/** A value whose fields may be functions, called only when a mask selects them. */
export type Lazy<Value> = { [Key in keyof Value]: Value[Key] | (() => Value[Key]) };

export function select(source: unknown, mask: Mask): unknown {
  const value: unknown = typeof source === "function" ? source() : source;
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => select(item, mask));
  const fields = value as Record<string, unknown>;
  const selected: Record<string, unknown> = {};
  for (const name of mask === true ? Object.keys(fields) : mask.keys()) {
    const field = Object.hasOwn(fields, name)
      ? select(fields[name], mask === true || (mask.get(name) ?? true))
      : undefined;
    if (field !== undefined) selected[name] = field;
  }
  return selected;
}
