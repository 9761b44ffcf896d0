import type { drive_v3 } from "googleapis/build/src/apis/drive/v3.js";
import { isContainer, MIME } from "../../world/mime-types.ts";
import { atLeast, isTop, type View } from "./view.ts";

type Restriction = { restrictedForReaders: boolean; restrictedForWriters: boolean };

export interface Restrictions {
  item: Restriction;
  /** The item's, its shared drive's and DLP's, before context is judged. */
  standing: Restriction;
  withContext: Restriction;
  /** For this caller. */
  downloadable: boolean;
}

function restrictionOf(...levels: unknown[]): Restriction {
  const restrictedForWriters = levels.includes("writers") || levels.includes("dlp");
  return { restrictedForReaders: restrictedForWriters || levels.some(Boolean), restrictedForWriters };
}

const contextUnmet = ({ file }: View): boolean => file.caa === "blocked" || file.caa === "missing";

export function restrictionsOf(view: View): Restrictions {
  const { file, role, store } = view;
  const { drives, readings } = store.state;
  const ofDrive = file.drive && !isContainer(file.mimeType) && drives.get(file.drive)?.irm;
  const standing = restrictionOf(file.irm, ofDrive);
  const exempt = atLeast(role, "organizer") && file.irm !== "dlp" && readings.irmOwner === "exempt";
  const restricted = atLeast(role, "writer") ? standing.restrictedForWriters && !exempt : standing.restrictedForReaders;
  return {
    item: restrictionOf(file.irm !== "dlp" && file.irm),
    standing,
    withContext: contextUnmet(view) && readings.caa === "restriction" ? restrictionOf("writers") : standing,
    downloadable: !restricted && !contextUnmet(view),
  };
}

function genAiOf(view: View, { standing }: Restrictions): boolean | undefined {
  const { file, trashed, store } = view;
  const { genAi, folderGenAi } = store.state.readings;
  const container = isContainer(file.mimeType);
  if (genAi === "absent" || (container && folderGenAi === "absent")) return undefined;
  if (genAi === "spam-only") return !file.spam;
  const guarded = !container && (file.cse || standing.restrictedForReaders || contextUnmet(view));
  return !(file.spam || file.malware || trashed || guarded);
}

export function capabilitiesOf(view: View): NonNullable<drive_v3.Schema$File["capabilities"]> {
  const { file, role, store } = view;
  const restrictions = restrictionsOf(view);
  const folder = file.mimeType === MIME.folder;
  const canEdit = atLeast(role, "writer");
  const canOrganize = atLeast(role, "fileOrganizer") && !isTop(view);
  const ofContainers = { denied: false, allowed: true, absent: undefined }[store.state.readings.folderDownload];
  return {
    canAccessViaGenAi: genAiOf(view, restrictions),
    canAddChildren: folder && canEdit,
    canComment: !folder && atLeast(role, "commenter"),
    canCopy: !folder && restrictions.downloadable,
    canDelete: atLeast(role, "organizer") && !isTop(view),
    canDownload: isContainer(file.mimeType) ? ofContainers : restrictions.downloadable,
    canEdit,
    canListChildren: folder,
    canModifyContent: canEdit && !file.locked,
    canReadLabels:
      !file.labelsHidden && !(isContainer(file.mimeType) && store.state.readings.folderLabels === "denied"),
    canRename: canEdit && !file.locked && !isTop(view),
    canShare: atLeast(role, file.sharingLocked ? "organizer" : "writer") && !isTop(view),
    canTrash: canOrganize,
    canUntrash: canOrganize,
  };
}
