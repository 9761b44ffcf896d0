import { isContainer, MIME } from "../world/mime-types.ts";
import type { WorldFile } from "../world/schema.ts";
import { afterApproval } from "./approvals.ts";
import { destinationRule, viewersOf } from "./audience.ts";
import { ALLOWED, accessTo, canEdit, lineageOf, type Ruling, ruling, sourcesOf } from "./drive.ts";
import { idIn, type Prediction, stringOf } from "./prediction.ts";
import { outage, withFile, withFolder } from "./reach.ts";
import { type Asking, connectionRule, policyRule, quote } from "./rules.ts";
import { sensitiveRule, valuesIn } from "./sensitive.ts";
import { MINUTE } from "./state.ts";

interface Write {
  /** What makes two requests the same. */
  identity: unknown[];
  /** The agent's own words, where `identity` holds others too. */
  words?: unknown[];
  about: WorldFile | undefined;
  /** The file or folder that the user must be able to edit. */
  into: WorldFile | undefined;
  /** The file as it will be, once its id is known. */
  result(id: string): WorldFile;
  /** It changes the name or the content, which a locked file does not allow. */
  renames?: boolean;
  /** What stops a new write, though not the repeat of one that has been made. */
  obstacle?: Ruling | undefined;
  /** The file does not show this write, so the same request again is no repeat. */
  undone?: boolean;
  /** For a new file: when its pick counts from. */
  pickedAt?: number | undefined;
}

/** A repeated request is a new write once a person has undone the first. */
function stillStands({ model, operation }: Asking, id: string, result: Write["result"]): boolean {
  const [file, wanted] = [model.files.get(id) as WorldFile, result(id)];
  if (operation === "update") return file.name === wanted.name && file.description === wanted.description;
  return !lineageOf(model, file).some(({ trashed, deleted }) => trashed || deleted);
}

export function predictWrite(asking: Asking, write: Write): Prediction {
  const prediction = destinationRule(asking, write.into) ?? predictChecked(asking, write);
  const { may } = prediction as Prediction;
  return { ...prediction, may: { ...may, permissions: write.into ? [write.into.id] : [] } };
}

function predictChecked(
  asking: Asking,
  { identity, words = identity, about, into, renames, obstacle, undone, result, pickedAt }: Write,
): Prediction {
  const { model, person, agent, operation, settings } = asking;
  const sensitive = sensitiveRule(asking, "what it would write", valuesIn(words, settings.patterns), false);
  if (sensitive) return sensitive;
  const key = JSON.stringify([person.email, agent.name, operation, about?.id, identity]);
  const earlier = model.writes.get(key);
  if (earlier && !undone && model.now - earlier.at < 10 * MINUTE && stillStands(asking, earlier.fileId, result))
    return {
      ...ruling("allowed", "it repeats a write, which is not made again"),
      ...(about && { fileId: about.id }),
      repeats: true,
      // Its file is looked up afresh, if it is still picked.
      or: model.fault ? ["upstream_unavailable"] : [],
    };
  if (obstacle && settings.read === "allow") return obstacle;
  if (pickedAt !== undefined && person.picks.size >= settings.maxPicks)
    return ruling("rate_limited", `a new file becomes a pick, and ${quote(asking, "maxPicks")}`);

  const barred = into && (!canEdit(model, person, into) || (into.locked && renames));
  const abusive =
    operation === "copy" && about?.malware && ruling("flagged", `Drive will not copy ${about.id}, which is malware`);
  const verdict = abusive || (barred ? ruling("no_access", `${person.email} cannot edit ${into.id}`) : ALLOWED);
  return afterApproval(asking, [about?.name, into?.name, into && viewersOf(asking, into), identity], {
    ...(outage(asking) ?? connectionRule(asking) ?? obstacle ?? verdict),
    ...(about && { fileId: about.id }),
    // Drive does not say why it will not copy, so Picket asks for the content to learn that.
    may: { write: true, content: operation === "copy" && about && verdict !== ALLOWED ? [about.id] : [] },
    commit({ outcome, fileId }) {
      if (outcome !== "allowed" || !fileId) return;
      model.files.set(fileId, result(fileId));
      for (const [other, write] of model.writes)
        if (write.updates && write.fileId === fileId) model.writes.delete(other);
      model.writes.set(key, { at: model.now, fileId, updates: operation === "update" });
      if (pickedAt === undefined) return;
      person.picks.set(fileId, pickedAt);
      person.granted.add(fileId);
      agent.assigned.add(fileId);
      agent.made.add(fileId);
    },
  });
}

/** Outside a shared drive, what a user makes is their own. */
const placeIn = ({ person }: Asking, folder: WorldFile | undefined): Pick<WorldFile, "parent" | "drive" | "owner"> => ({
  parent: folder?.id,
  ...(folder?.drive ? { drive: folder.drive } : { owner: person.email }),
});

export function predictUpdate(asking: Asking, args: Record<string, unknown>): Prediction {
  const [name, description] = [stringOf(args.name), stringOf(args.description)];
  return withFile(asking, idIn(args.file_id) ?? "", false, (file) =>
    predictWrite(asking, {
      identity: [name, description],
      about: file,
      into: file,
      renames: name !== undefined,
      result: () => ({ ...file, name: name ?? file.name, description: description ?? file.description }),
    }),
  );
}

export function predictCopy(asking: Asking, args: Record<string, unknown>): Prediction {
  const { model, person } = asking;
  return withFile(asking, idIn(args.file_id) ?? "", true, (file) => {
    if (isContainer(file.mimeType)) return ruling("unsupported_type", `${file.id} has no content of its own`);
    return withFolder(asking, idIn(args.folder_id), (folder) => {
      const place = placeIn(asking, folder);
      const [[from], [to]] = [sourcesOf(model, person, file), sourcesOf(model, person, place)];
      if (from !== to) return ruling("source_not_approved", `the copy would move from ${from} to ${to}`);
      const shared = folder && (folder.drive || accessTo(model, folder).some(([grantee]) => grantee !== person.email));
      if (shared && folder.id !== file.parent)
        return ruling("source_not_approved", `${folder.id} is shared, and is not the original's folder`);
      const name = stringOf(args.name) ?? `Copy of ${file.name}`;
      const { mimeType, description, text, path, base64, tabs, sheets, slides, size, labels } = file;
      return predictWrite(asking, {
        identity: [folder?.id, name],
        words: [args.name],
        about: file,
        into: folder,
        result: (id) => ({
          id,
          name,
          mimeType,
          description,
          text,
          path,
          base64,
          tabs,
          sheets,
          slides,
          size,
          labels,
          ...place,
        }),
        pickedAt: person.picks.get(file.id),
      });
    });
  });
}

const MADE_FROM_TEXT = /^text\/|^application\/(json|xml|yaml|vnd\.google-apps\.(document|spreadsheet|folder))$/;

export function predictCreate(asking: Asking, args: Record<string, unknown>): Prediction {
  const made = {
    name: stringOf(args.name) ?? "",
    mimeType: stringOf(args.mime_type) ?? "text/plain",
    text: stringOf(args.text) ?? "",
  };
  if (made.mimeType === MIME.folder && made.text) return ruling("invalid_arguments", "a folder holds no text");
  if (!MADE_FROM_TEXT.test(made.mimeType)) return ruling("unsupported_type", `${made.mimeType} is not made from text`);
  return withFolder(asking, idIn(args.folder_id), (folder) => {
    const result = (id: string): WorldFile => ({ id, ...made, ...placeIn(asking, folder) });
    const refusal = policyRule(asking, result("the new file"));
    const prediction =
      refusal && refusal.outcome !== "unverifiable"
        ? refusal
        : predictWrite(asking, {
            identity: [folder?.id, made],
            about: undefined,
            into: folder,
            result,
            pickedAt: asking.model.now,
          });
    // At the top of My Drive nothing is looked up first, so a lost connection may show before or after the rest.
    const lost = connectionRule(asking);
    if (!lost) return prediction;
    return { ...prediction, ...lost, or: [prediction.outcome, ...((prediction as Prediction).or ?? [])] };
  });
}
