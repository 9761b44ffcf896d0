import type { ReactNode } from "react";
import { Pager, usePaging } from "../../ui/pager.tsx";

/** One page of a list that the server sends whole, and the buttons that turn it. */
export function usePages<Item>(items: Item[], size: number): [Item[], ReactNode] {
  const paging = usePaging<number>(Math.ceil(items.length / size));
  const start = paging.cursor ?? 0;
  const end = start + size;
  return [items.slice(start, end), <Pager key="pager" paging={paging} next={end < items.length ? end : null} />];
}
