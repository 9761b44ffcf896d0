import { createRequire } from "node:module";
import type Pptx from "pptxgenjs";
import type { WorldFile } from "../../world/schema.ts";
import { bytesOf } from "./content.ts";

type Slide = NonNullable<WorldFile["slides"]>[number];

/** Given as `text`, slides are separated by a line of three dashes. */
function slidesOf(file: WorldFile): Slide[] {
  const texts = bytesOf(file).toString().split(/^---$/m);
  return file.slides ?? texts.map((text) => ({ text: text.trim() }));
}

export function slideTexts(file: WorldFile, withNotes: boolean): string[] {
  return slidesOf(file).map(({ title, text, notes }) => [title, text, withNotes && notes].filter(Boolean).join("\n"));
}

export async function pptxOf(file: WorldFile): Promise<Uint8Array> {
  // The package's ES module build is not marked as one, so Node can only require it.
  const Presentation: typeof Pptx.default = createRequire(import.meta.url)("pptxgenjs");
  const presentation = new Presentation();
  const heading = { name: "title", type: "title", x: 0.5, y: 0.3, w: 9, h: 1, fontSize: 28 } as const;
  presentation.defineSlideMaster({ title: "Titled", objects: [{ placeholder: { options: heading, text: "" } }] });
  for (const { title, text, notes } of slidesOf(file)) {
    const slide = presentation.addSlide(title ? { masterName: "Titled" } : undefined);
    if (title) slide.addText(title, { placeholder: "title" });
    if (text) slide.addText(text, { x: 0.5, y: 1.5, w: 9, h: 3.5, fontSize: 18, valign: "top" });
    if (notes) slide.addNotes(notes);
  }
  return (await presentation.write({ outputType: "uint8array", compression: true })) as Uint8Array;
}
