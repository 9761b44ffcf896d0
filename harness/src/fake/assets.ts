import { readFile } from "node:fs/promises";
import type { Route } from "./http/route.ts";

const asset = (path: string, name: string, type: string): Route => ({
  kind: "asset",
  method: "GET",
  path,
  answer: async () => ({
    status: 200,
    headers: { "content-type": `${type}; charset=utf-8` },
    body: await readFile(new URL(`./assets/${name}`, import.meta.url)),
  }),
});

export const assetRoutes: Route[] = [
  asset("/js/api.js", "api.js", "text/javascript"),
  asset("/picker", "picker.html", "text/html"),
  asset("/assets/picker.js", "picker.js", "text/javascript"),
  asset("/assets/pages.css", "pages.css", "text/css"),
];
