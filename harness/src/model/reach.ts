import { MIME } from "../world/mime-types.ts";
import type { WorldFile } from "../world/schema.ts";
import { ruling } from "./drive.ts";
import type { Observed, Prediction } from "./prediction.ts";
import { type Asking, connectionRule, fileRule, mayLackKey, pickRule } from "./rules.ts";
import { DAY } from "./state.ts";

/** Whether Drive is failing everything. With no consent it is not asked, though a grant ended at Google shows only then. */
export function outage(asking: Asking): Prediction | undefined {
  if (asking.model.fault !== "all") return undefined;
  const refusal = connectionRule(asking);
  return { ...ruling("upstream_unavailable", "Drive is failing"), or: refusal ? [refusal.outcome] : [] };
}

/** Where only a remembered flag stands in the way of content, Drive is asked whether the flag still holds. */
function askAgain(asking: Asking, id: string, onward: () => Prediction): Prediction | undefined {
  const { model, operation } = asking;
  if (!model.abusive.has(id) || !["read", "download", "query", "copy", "edit"].includes(operation)) return undefined;
  if (fileRule({ ...asking, model: { ...model, abusive: new Set() } }, id)) return undefined;
  const prediction: Prediction = model.files.get(id)?.malware ? (fileRule(asking, id) as Prediction) : onward();
  return { ...prediction, may: { ...prediction.may, content: [id, ...(prediction.may?.content ?? [])] } };
}

/** Goes on with the file if it passes, or with a shortcut's target if both do. */
export function withFile(
  asking: Asking,
  id: string,
  follow: boolean,
  next: (file: WorldFile) => Prediction,
): Prediction {
  const file = asking.model.files.get(id);
  if (id.includes("/")) return ruling("invalid_arguments", "it is not a link to a file in Drive");
  const early = pickRule(asking, id) ?? outage(asking);
  if (early) return { fileId: id, ...early };
  const target = follow ? file?.shortcutTo : undefined;
  const onward = (): Prediction => (target ? withFile(asking, target, false, next) : next(file as WorldFile));
  const prediction: Prediction = askAgain(asking, id, onward) ?? fileRule(asking, id) ?? onward();
  const or = [...(prediction.or ?? []), ...(mayLackKey(asking, file) ? (["no_access"] as const) : [])];
  return { fileId: id, ...prediction, or };
}

/** The same for `folder_id`. No folder is the top of My Drive. */
export function withFolder(
  asking: Asking,
  id: string | undefined,
  next: (folder?: WorldFile) => Prediction,
): Prediction {
  if (id === undefined || id === "root") return next();
  return withFile(asking, id, true, (folder) =>
    folder.mimeType === MIME.folder ? next(folder) : ruling("invalid_arguments", `${folder.id} is not a folder`),
  );
}

const ownerOf = ({ person, agent, operation }: Asking, scope: unknown): string =>
  JSON.stringify([person.email, agent.name, operation, scope]);

/** A cursor serves one agent, tool and file or query, for a day. */
export function cursorRule(asking: Asking, args: Record<string, unknown>, scope: unknown): Prediction | undefined {
  const { cursor, now } = asking.model;
  if (!args.cursor || (cursor?.owner === ownerOf(asking, scope) && now - cursor.at < DAY)) return undefined;
  return ruling("invalid_arguments", "the cursor is stale, or was given for another call");
}

export function keepCursor(asking: Asking, scope: unknown, { gaveCursor }: Observed, text?: string): void {
  const { model, settings } = asking;
  const approvedUnder = settings.read === "ask" ? JSON.stringify(settings) : undefined;
  if (gaveCursor)
    model.cursor = {
      owner: ownerOf(asking, scope),
      at: model.now,
      text,
      about: [asking.person.email, scope],
      approvedUnder,
    };
}
