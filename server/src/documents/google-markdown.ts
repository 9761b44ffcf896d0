import { type TextDocument, textDocument } from "./document.ts";

const EMBEDDED_IMAGE = /data:image\/[\w.+-]{1,40};base64,[\w+/=-]*/g;

/** Google's Markdown export carries each picture as base64, which costs a model much and tells it nothing. */
export function fromGoogleMarkdown(markdown: string): TextDocument {
  let images = 0;
  const text = markdown.replace(EMBEDDED_IMAGE, () => {
    images += 1;
    return "image-not-shown";
  });
  return textDocument(text, images > 0 ? [`Pictures are not shown (${images}); "image-not-shown" marks each.`] : []);
}
