import { html } from "hono/html";
import type { WorldFile } from "../../world/schema.ts";
import { bytesOf } from "./content.ts";

const isSvg = (text: string): boolean => /^\s*<(svg|\?xml)/.test(text);

/** The content itself if it is SVG, and otherwise a box for each of its lines. */
export function svgOf(file: WorldFile): string {
  const text = bytesOf(file).toString();
  if (isSvg(text)) return text;
  const boxes = text
    .split("\n")
    .filter(Boolean)
    .map(
      (line, index) => html`<g transform="translate(20 ${20 + index * 70})">
        <rect width="600" height="50" rx="8" fill="#e8f0fe" stroke="#1967d2"/>
        <text x="16" y="31" font-family="sans-serif" font-size="16">${line}</text></g>`,
    );
  return `<svg xmlns="http://www.w3.org/2000/svg" width="640" height="${20 + boxes.length * 70}">${boxes.join("")}</svg>`;
}

export function labelsOf(file: WorldFile): string {
  const text = bytesOf(file).toString();
  return isSvg(text) ? (text.match(/(?<=>)[^<]*[^<\s][^<]*(?=<)/g) ?? []).join("\n") : text;
}

export async function pngOf(file: WorldFile): Promise<Uint8Array> {
  const { renderAsync } = await import("@resvg/resvg-js");
  return (await renderAsync(svgOf(file), { background: "white" })).asPng();
}
