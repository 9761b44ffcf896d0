import { LRUCache } from "lru-cache";
import type { TextDocument } from "./document.ts";
import { MB } from "./limits.ts";

/** Something costly that is worked out from a document, such as its index. */
export interface Derivation<Value> {
  build(document: TextDocument, derive: Derive): Promise<Value>;
  bytes(value: Value): number;
}

export type Derive = <Value>(document: TextDocument, derivation: Derivation<Value>) => Promise<Value>;

const MAX_DERIVED_BYTES: number = 256 * MB;
const ENTRY_BYTES = 2048;

/**
 * Keeps what has been worked out from each document, for no longer than the document itself is kept. Callers that ask
 * at the same time share the work. The key is the inspected document, so nothing here has seen a redacted value.
 */
export function createDerive(maxBytes: number = MAX_DERIVED_BYTES): Derive {
  type Kept = Map<Derivation<unknown>, Promise<unknown>>;
  const kept = new WeakMap<TextDocument, Kept>();
  const sizes = new WeakMap<Kept, { key: WeakRef<Kept>; bytes: number }>();
  // It only counts. A strong reference would keep a file's words in memory after its text had gone.
  const recent = new LRUCache<WeakRef<Kept>, object>({
    maxSize: maxBytes,
    dispose(_, key, reason) {
      const values = key.deref();
      if (reason !== "evict" || !values) return;
      values.clear();
      sizes.delete(values);
    },
  });

  function count(values: Kept, bytes: number): void {
    const size = sizes.get(values) ?? { key: new WeakRef(values), bytes: ENTRY_BYTES };
    size.bytes += Math.ceil(bytes);
    sizes.set(values, size);
    recent.set(size.key, {}, { size: Math.min(size.bytes, maxBytes) });
    if (size.bytes <= maxBytes) return;
    recent.delete(size.key);
    values.clear();
    sizes.delete(values);
  }

  return function derive<Value>(document: TextDocument, derivation: Derivation<Value>): Promise<Value> {
    const values = kept.get(document) ?? new Map();
    kept.set(document, values);
    const known = values.get(derivation);
    if (known) {
      const size = sizes.get(values);
      if (size) recent.get(size.key);
      return known;
    }
    const building = derivation.build(document, derive);
    values.set(derivation, building);
    // A failure is kept too: the same text would fail in the same way.
    building.then((value) => count(values, derivation.bytes(value))).catch(() => {});
    return building;
  };
}
