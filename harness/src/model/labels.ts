import { labelIdOf, type WorldLabel } from "../world/labels.ts";
import { isContainer } from "../world/mime-types.ts";
import type { WorldFile } from "../world/schema.ts";
import { omits } from "./drive.ts";
import { addressesOf, type Model, type Person } from "./state.ts";

/** The id that a policy's entry stands for. It may give an id, a label's name, `Label: Choice` or a choice's name. */
export function labelNamed(labels: WorldLabel[], entry: string): string | undefined {
  const spellings = labels.flatMap(({ id, name = id, fields = [] }) => [
    [id, name],
    ...fields.flatMap((field) =>
      field.choices.map(({ id: own, name: choice = own }) => [
        `${id}.${field.id}.${own}`,
        `${name}: ${choice}`,
        choice,
      ]),
    ),
  ]);
  return spellings.find((names) => names.some((name) => name.toLowerCase() === entry.toLowerCase()))?.[0];
}

function mayRead(model: Model, person: Person, entry: string): boolean {
  const readers = model.labels.find(({ id }) => id === labelIdOf(entry))?.readers;
  return readers?.some((reader) => addressesOf(model, person).has(reader)) ?? true;
}

/** The first label or choice on the file that is blocked, of those that Drive shows to this person. */
export function blockedLabelOn(model: Model, person: Person, file: WorldFile, blocked: string[]): string | undefined {
  const shows = (entry: string): boolean => model.readings.unreadableLabel === "shown" || mayRead(model, person, entry);
  const isHidden = file.labelsHidden || (isContainer(file.mimeType) && model.readings.folderLabels === "denied");
  return (isHidden ? [] : (file.labels ?? [])).find(
    (entry) => shows(entry) && (blocked.includes(entry) || blocked.includes(labelIdOf(entry))),
  );
}

/** Whether the file might carry a blocked label that Drive does not show. Folders and shortcuts carry none. */
export function mayHideLabel(model: Model, person: Person, file: WorldFile, blocked: string[]): boolean {
  const hidden = file.labelsHidden || omits(file, "capabilities/canReadLabels");
  return !isContainer(file.mimeType) && blocked.some((entry) => hidden || !mayRead(model, person, entry));
}
