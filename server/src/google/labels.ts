import type { drivelabels_v2 as sdk } from "googleapis/build/src/apis/drivelabels/v2.js";
import pMap from "p-map";
import { DirectoryError, RECONNECT } from "./directory-errors.ts";
import { given, type Requests } from "./directory-requests.ts";
import { choiceId } from "./label-ids.ts";

/** A label, or one choice in a label. */
export interface DriveLabel {
  id: string;
  /** Such as "Classification", or "Classification: Confidential". */
  name: string;
  /** The ids and addresses of the users and groups who may read the label. Null where everyone may. */
  readers: string[] | null;
}

const NO_SCOPE = `Picket was not given the permission to read Drive labels. ${RECONNECT} Leave the labels' permission ticked.`;
const NOT_ENABLED =
  "The Drive Labels API is not enabled. Enable it in Picket's Google Cloud project, then sync the directory.";
const NO_RIGHT = `The connected account may not read all Drive labels: it needs Google's Manage Labels privilege. ${RECONNECT}`;

const CAUSES = new Map([
  ["ACCESS_TOKEN_SCOPE_INSUFFICIENT", NO_SCOPE],
  ["insufficientPermissions", NO_SCOPE],
  ["SERVICE_DISABLED", NOT_ENABLED],
  ["accessNotConfigured", NOT_ENABLED],
  ["PERMISSION_DENIED", NO_RIGHT],
  ["forbidden", NO_RIGHT],
]);

/** The label and each of its choices. A list's name is left out where the label has only one. */
function namesIn({
  id,
  properties,
  fields = [],
}: sdk.Schema$GoogleAppsDriveLabelsV2Label): Omit<DriveLabel, "readers">[] {
  const label = { id: given(id), name: properties?.title || given(id) };
  const lists = fields.filter(({ selectionOptions }) => selectionOptions);
  const choices = lists.flatMap((field) => {
    const above = lists.length > 1 ? `${label.name}: ${field.properties?.displayName || field.id}` : label.name;
    return (field.selectionOptions?.choices ?? []).map((choice) => ({
      id: choiceId(label.id, given(field.id), given(choice.id)),
      name: `${above}: ${choice.properties?.displayName || choice.id}`,
    }));
  });
  return [label, ...choices];
}

/** Every role includes reading. The members of a target audience cannot be learned, so none of them counts. */
function readersIn(permissions: sdk.Schema$GoogleAppsDriveLabelsV2LabelPermission[]): string[] | null {
  if (permissions.some(({ audience }) => audience === "audiences/default")) return null;
  return permissions.flatMap(({ person, group, email }) =>
    [(person ?? group)?.split("/")[1], email?.toLowerCase()].filter((key) => key !== undefined),
  );
}

export async function listLabels({ labels }: sdk.Drivelabels, { pages }: Requests): Promise<DriveLabel[]> {
  const asAdmin = { useAdminAccess: true, pageSize: 200 };

  async function withReaders(label: sdk.Schema$GoogleAppsDriveLabelsV2Label): Promise<DriveLabel[]> {
    const query = { ...asAdmin, parent: `labels/${given(label.id)}` };
    const all = await Array.fromAsync(
      pages((page) => (options) => labels.permissions.list({ ...query, ...page }, options)),
    );
    const readers = readersIn(all.flatMap(({ labelPermissions = [] }) => labelPermissions));
    return namesIn(label).map((each) => ({ ...each, readers }));
  }

  try {
    const query = { ...asAdmin, view: "LABEL_VIEW_FULL", publishedOnly: true };
    const all = await Array.fromAsync(pages((page) => (options) => labels.list({ ...query, ...page }, options)));
    return (
      await pMap(
        all.flatMap((page) => page.labels ?? []),
        withReaders,
        { concurrency: 4 },
      )
    ).flat();
  } catch (error) {
    const cause = error instanceof DirectoryError && CAUSES.get(error.reason ?? "");
    throw cause ? new DirectoryError("refused", cause) : error;
  }
}
