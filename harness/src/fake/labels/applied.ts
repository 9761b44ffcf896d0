import type { drive_v3 } from "googleapis/build/src/apis/drive/v3.js";
import { labelIdOf, type WorldLabel } from "../../world/labels.ts";
import type { View } from "../drive/view.ts";
import type { Account } from "../state/state.ts";
import type { Store } from "../state/store.ts";

export const mayRead = (store: Store, account: Account, label: WorldLabel | undefined): boolean =>
  label?.readers?.some((reader) => store.people.granteesOf(account).has(reader)) ?? true;

/** The labels that this account sees on the file. Drive gives the ids of a label's choices, and no names. */
export function appliedLabels({ store, account, file }: View): drive_v3.Schema$Label[] {
  const { labels, readings } = store.state;
  const seen = (id: string): boolean =>
    readings.unreadableLabel === "shown" ||
    mayRead(
      store,
      account,
      labels.find((label) => label.id === id),
    );

  return [...Map.groupBy(file.labels ?? [], labelIdOf)].flatMap(([id, entries]) => {
    if (file.labelsHidden || !seen(id)) return [];
    const choices = entries.map((entry) => entry.split(".")).filter((parts) => parts.length === 3);
    const fields = [...Map.groupBy(choices, ([, field]) => field)].map(([field, chosen]) => [
      field,
      { kind: "drive#labelField", id: field, valueType: "selection", selection: chosen.map((parts) => parts[2]) },
    ]);
    return {
      kind: "drive#label",
      id,
      revisionId: "1",
      ...(fields.length > 0 && { fields: Object.fromEntries(fields) }),
    };
  });
}
