import { z } from "zod";
import type { FileRef } from "./drive.ts";

const ID = /^[\w-][\w.-]{0,199}$/;
const HOST = /^(drive|docs|sheets|slides|drive\.usercontent)\.google\.com$/;
const ID_IN_PATH = /\/(?:d|folders)\/(?!e\/)(?:u\/\d+\/)?([^/]+)/;

const bare = (input: string): string => input.trim().replace(/^<(.*)>$/, "$1");
const urlOf = (input: string): URL | null => URL.parse(`https://${bare(input).replace(/^https?:\/\//i, "")}`);

/** The file that an id or a pasted Drive or Docs link names. The link itself is never fetched. */
export function parseFileLink(input: string): FileRef | undefined {
  if (ID.test(bare(input))) return { id: bare(input) };
  const url = urlOf(input);
  if (!url || !HOST.test(url.hostname)) return undefined;
  const id = ID_IN_PATH.exec(url.pathname)?.[1] ?? url.searchParams.get("id") ?? "";
  const resourceKey = url.searchParams.get("resourcekey") ?? "";
  if (!ID.test(id)) return undefined;
  return ID.test(resourceKey) ? { id, resourceKey } : { id };
}

/** The place inside a file that a pasted link points to. */
export interface LinkPlace {
  /** Google's own id of a sheet, a tab, a heading or a slide, which no export gives. */
  sheetId: string | undefined;
  tabId: string | undefined;
  headingId: string | undefined;
  slideId: string | undefined;
  range: string | undefined;
  page: string | undefined;
  /** A comment, a bookmark or a named range. */
  other: boolean;
}

export function placeInLink(input: string): LinkPlace | undefined {
  const url = /[?#]/.test(input) ? urlOf(input) : null;
  if (!url) return undefined;
  const fragment = new URLSearchParams(url.hash.slice(1));
  const value = (name: string): string | undefined => fragment.get(name) || url.searchParams.get(name) || undefined;
  const place = {
    sheetId: value("gid"),
    tabId: value("tab"),
    headingId: value("heading"),
    slideId: value("slide"),
    range: value("range"),
    page: value("page"),
    other: ["bookmark", "disco", "rangeid", "fvid"].some(value),
  };
  return Object.values(place).some(Boolean) ? place : undefined;
}

/** By its shape alone: Drive's own ids begin with no capital letter, and have no extension. */
export const looksLikeName = (id: string): boolean => /^[A-Z]|\.[A-Za-z][A-Za-z\d]{1,4}$/.test(id);

export const fileRefSchema: z.ZodType<FileRef, string> = z
  .string()
  .max(2000)
  .transform((text, context) => {
    const file = parseFileLink(text);
    if (!file)
      context.addIssue(
        "Give a Drive file id, or a link to the file on drive.google.com or docs.google.com; a name will not do",
      );
    return file ?? z.NEVER;
  });
