import { z } from "zod";

/** The sort key and the id of a page's last row. */
export type Keyset = [key: string, id: string];

export const cursorOf = (keyset: Keyset): string =>
  keyset.map((part) => Buffer.from(part).toString("base64url")).join(".");

export const keysetSchema: z.ZodType<Keyset, string> = z
  .string()
  .regex(/^[\w-]{0,4000}\.[\w-]{1,400}$/, "Use the cursor of the page before, or none for the first page")
  .transform((cursor) => cursor.split(".").map((part) => Buffer.from(part, "base64url").toString()) as Keyset);
