import type { Edit } from "@picket/server/rules/policy/edits.ts";
import { useMemo, useSyncExternalStore } from "react";
import { useSession } from "../../shell/session.ts";
import { type Draft, type Value, withEdit } from "./draft.ts";

export interface Drafting extends Draft {
  /** Without `saved`, the edit stands even if it changes nothing. `seen` is the revision that `saved` is from. */
  edit(edit: Edit, saved?: Value | null, more?: { names?: Record<string, string>; seen?: number }): void;
  discard(): void;
}

function subscribe(notify: () => void): () => void {
  addEventListener("storage", notify);
  return () => removeEventListener("storage", notify);
}

/** The admin's unsaved edits. They live in the browser, so that they survive a reload and show in every tab. */
export function useDraft(revision: number): Drafting {
  const { user, can } = useSession();
  const key = `picket.draft.${user.id}`;
  const stored = useSyncExternalStore(subscribe, () => (can.edit ? localStorage.getItem(key) : null));
  return useMemo(() => {
    const read = (text: string | null): Draft => ({
      baseRevision: revision,
      edits: [],
      names: {},
      ...JSON.parse(text ?? "{}"),
    });
    const write = (draft: Draft): void => {
      if (draft.edits.length > 0) localStorage.setItem(key, JSON.stringify(draft));
      else localStorage.removeItem(key);
      // The browser tells only the other tabs.
      dispatchEvent(new StorageEvent("storage"));
    };
    return {
      ...read(stored),
      edit(edit, saved, { names, seen = revision } = {}) {
        const draft = read(localStorage.getItem(key));
        write({
          baseRevision: Math.min(draft.baseRevision, seen),
          edits: withEdit(draft.edits, edit, saved),
          names: { ...draft.names, ...names },
        });
      },
      discard() {
        // Another tab may have added edits that this one never showed.
        const shown = new Set(read(stored).edits.map((edit) => JSON.stringify(edit)));
        const draft = read(localStorage.getItem(key));
        write({ ...draft, edits: draft.edits.filter((edit) => !shown.has(JSON.stringify(edit))) });
      },
    };
  }, [key, stored, revision]);
}
