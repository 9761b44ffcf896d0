import { randomBytes } from "node:crypto";
import { sectionStart } from "../builder.ts";
import { headingsOf } from "../markdown.ts";
import { blocks, section } from "./compose.ts";
import { damaged, noText } from "./failures.ts";
import { missingFrom, type Paragraph } from "./paragraphs.ts";

export interface Slide {
  hidden: boolean;
  paragraphs: Paragraph[];
  comments: string[];
}

/** The converter runs slides together, so each is given a first text box holding this word, which no file can guess. */
export const SLIDE_BREAK = `slide${randomBytes(12).toString("hex")}`;
export const NOTES_LABEL = "Speaker notes:";

export function composeSlides(markdown: string, slides: Slide[]): string {
  const bodies = markdown.split(new RegExp(`^.*${SLIDE_BREAK}.*$`, "m")).slice(1);
  if (bodies.length !== slides.length) throw damaged();
  const texts = slides.map(({ paragraphs, comments }, index) => {
    const body = bodies[index] ?? "";
    return blocks(body, ...missingFrom(body, paragraphs), section("Comments:", comments));
  });
  if (texts.every((text) => text.replaceAll("(picture)", "").trim() === "")) throw noText();
  return texts
    .map((text, index) => {
      const start = sectionStart({
        kind: "slide",
        title: headingsOf(text)[0]?.title ?? "",
        level: 0,
        number: index + 1,
      });
      return blocks(`${start}# Slide ${index + 1}${slides[index]?.hidden ? " (hidden)" : ""}`, text);
    })
    .join("\n\n");
}
