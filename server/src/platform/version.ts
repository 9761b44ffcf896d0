import { readFileSync } from "node:fs";

// A package keeps this file one folder deeper, under dist/.
const manifest = new URL(`../../../${import.meta.url.endsWith(".js") ? "../" : ""}package.json`, import.meta.url);

/** The root package.json is the one place that states it. */
export const VERSION: string = JSON.parse(readFileSync(manifest, "utf8")).version;
