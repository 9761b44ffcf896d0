import { ChevronLeft, ChevronRight } from "lucide-react";
import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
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

interface PagerProps<Cursor> {
  paging: Paging<Cursor>;
  next: Cursor | null;
  /** This page has loaded and has no rows, as after removing them all. The pager then turns back. */
  isEmpty?: boolean;
}

/** It stands after its list, in the same parent element. */
export function Pager<Cursor>({ paging: { trail, setTrail }, next, isEmpty }: PagerProps<Cursor>): ReactNode {
  const pager = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (isEmpty && trail.length > 0) setTrail(trail.slice(0, -1));
  });
  function turn(to: Cursor[]): void {
    setTrail(to);
    const list = pager.current?.parentElement;
    if (list && list.getBoundingClientRect().top < 0) list.scrollIntoView();
  }
  if (trail.length === 0 && next === null) return null;
  return (
    <div className="row end" ref={pager}>
      <span className="muted small grow">Page {trail.length + 1}</span>
      <Button
        repeats
        icon={ChevronLeft}
        aria-label="Previous page"
        isDisabled={trail.length === 0}
        onPress={() => turn(trail.slice(0, -1))}
      />
      <Button
        repeats
        icon={ChevronRight}
        aria-label="Next page"
        isDisabled={next === null || next === trail.at(-1)}
        onPress={() => next !== null && turn([...trail, next])}
      />
    </div>
  );
}
