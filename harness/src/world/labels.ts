import { z } from "zod";

const named = {
  id: z.string().regex(/^[\w-]{1,200}$/, "Write an id in letters, digits, '-' and '_' only."),
  name: z.string().optional().describe("The id by default"),
};

export const labelSchema = z.strictObject({
  ...named,
  fields: z
    .array(z.strictObject({ ...named, choices: z.array(z.strictObject(named)) }))
    .optional()
    .describe("Its lists of choices. A file names a choice as LABEL.FIELD.CHOICE"),
  readers: z
    .array(z.string().trim().toLowerCase())
    .optional()
    .describe("The users and groups who may see it on a file; everyone by default"),
});

export type WorldLabel = z.output<typeof labelSchema>;

/** The label's own id, of `LABEL` or `LABEL.FIELD.CHOICE`. */
export const labelIdOf = (entry: string): string => entry.split(".")[0] ?? "";

/** A label that files carry exists, named after its id, even if the world does not list it. */
export function allLabels(listed: readonly WorldLabel[], files: Iterable<{ labels?: string[] }>): WorldLabel[] {
  const labels = new Map(listed.map((label) => [label.id, label]));
  for (const file of files) {
    for (const id of file.labels?.map(labelIdOf) ?? []) if (!labels.has(id)) labels.set(id, { id });
  }
  return [...labels.values()];
}

/** Whether `entry` is a label, or one of the choices that `listed` has. */
export function isKnownChoice(listed: readonly WorldLabel[], entry: string): boolean {
  const choices = listed.flatMap(({ id, fields = [] }) =>
    fields.flatMap((field) => field.choices.map((choice) => `${id}.${field.id}.${choice.id}`)),
  );
  return entry.split(".").length !== 3 || choices.includes(entry);
}
