import { unescape as decode } from "node:querystring";
import type { Route } from "./route.ts";

export interface Match {
  route: Route;
  params: Record<string, string>;
}

export type Router = (method: string, url: URL) => Match | undefined;

function patternOf(path: string): RegExp {
  const source = path
    .replaceAll(".", "\\.")
    .replace(/(?<=\/):(\w+)(\+?)/g, (_, name: string, several: string) => `(?<${name}>${several ? ".+" : "[^/]+"})`);
  return new RegExp(`^${source}$`);
}

export function createRouter(routes: readonly Route[]): Router {
  const patterns = routes.map((route) => ({ route, pattern: patternOf(route.path) }));
  return (method, url) => {
    for (const { route, pattern } of patterns) {
      const found = route.method === method && pattern.exec(url.pathname);
      if (!found || route.when?.(url) === false) continue;
      return { route, params: Object.fromEntries(Object.entries(found.groups ?? {}).map(([k, v]) => [k, decode(v)])) };
    }
    return undefined;
  };
}
