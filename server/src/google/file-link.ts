import { z } from "zod";
import type { FileRef } from "./drive.ts";

const ID = /^[\w-][\w.-]{0,199}$/;
const HOST = /^(drive|docs|sheets|slides|drive\.usercontent)\.google\.com$/;
const ID_IN_PATH = /\/(?:d|folders)\/(?!e\/)(?:u\/\d+\/)?([^/]+)/;

/** The file that an id or a pasted Drive or Docs link names. The link itself is never fetched. */
export function parseFileLink(input: string): FileRef | undefined {
  const text = input.trim().replace(/^<(.*)>$/, "$1");
  if (ID.test(text)) return { id: text };
  const url = URL.parse(/^https?:/i.test(text) ? text : `https://${text}`);
  if (!url || !HOST.test(url.hostname)) return undefined;
  const id = ID_IN_PATH.exec(url.pathname)?.[1] ?? url.searchParams.get("id") ?? "";
  const resourceKey = url.searchParams.get("resourcekey") ?? "";
  if (!ID.test(id)) return undefined;
  return ID.test(resourceKey) ? { id, resourceKey } : { id };
}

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
