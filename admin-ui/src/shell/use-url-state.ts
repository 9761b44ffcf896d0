import { useSearchParams } from "wouter";

export type UrlState = Record<string, string | null | undefined>;

/** The query string as state. Setting a key to nothing removes it. */
export function useUrlState(): [Partial<Record<string, string>>, (changes: UrlState) => void] {
  const [params, setParams] = useSearchParams();
  const set = (changes: UrlState): void =>
    setParams(queryOf({ ...Object.fromEntries(new URLSearchParams(location.search)), ...changes }), { replace: true });
  return [Object.fromEntries(params), set];
}

function queryOf(state: UrlState): URLSearchParams {
  return new URLSearchParams(Object.entries(state).flatMap(([key, value]) => (value ? [[key, value]] : [])));
}

export function hrefOf(path: string, state: UrlState): string {
  const query = queryOf(state);
  return query.size > 0 ? `${path}?${query}` : path;
}
