import { ChevronLeft, ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "./button.tsx";

export interface Paging<Cursor> {
  cursor: Cursor | undefined;
  trail: Cursor[];
  setTrail(trail: Cursor[]): void;
}

/** The cursors that led to the page being shown. A different question starts again from its first page. */
export function usePaging<Cursor = string>(question: unknown = null): Paging<Cursor> {
  const key = JSON.stringify(question);
  const [state, setState] = useState({ key, trail: [] as Cursor[] });
  if (state.key !== key) setState({ key, trail: [] });
  const trail = state.key === key ? state.trail : [];
  return { cursor: trail.at(-1), trail, setTrail: (next) => setState({ key, trail: next }) };
}

export function Pager<Cursor>({
  paging: { trail, setTrail },
  next,
}: {
  paging: Paging<Cursor>;
  next: Cursor | null;
}): ReactNode {
  if (trail.length === 0 && next === null) return null;
  return (
    <div className="row end">
      <span className="muted small grow">Page {trail.length + 1}</span>
      <Button
        icon={ChevronLeft}
        aria-label="Previous page"
        isDisabled={trail.length === 0}
        onPress={() => setTrail(trail.slice(0, -1))}
      />
      <Button
        icon={ChevronRight}
        aria-label="Next page"
        isDisabled={next === null || next === trail.at(-1)}
        onPress={() => next !== null && setTrail([...trail, next])}
      />
    </div>
  );
}
