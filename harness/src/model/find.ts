import type { WorldFile } from "../world/schema.ts";
import { afterApproval } from "./approvals.ts";
import { CONTENT_FAILURES, containerRule, contentRule, isPlain } from "./content.ts";
import { ALLOWED, lineageOf, roleOn, ruling } from "./drive.ts";
import { hasWord, wordsOf } from "./lists.ts";
import { idIn, type Prediction } from "./prediction.ts";
import { outage, withFile, withFolder } from "./reach.ts";
import { type Asking, connectionRule, countReleased, quote, refusalOf, releasedToday } from "./rules.ts";
import { isGuess } from "./sensitive.ts";

/** How passages are ranked is the server's affair. The model says which files may be opened, and which must be found. */
function findIn(asking: Asking, args: Record<string, unknown>, files: WorldFile[], refused = new Map()): Prediction {
  const { model, person } = asking;
  const words = wordsOf(args.query);
  const passing = files.filter((file) => !contentRule(asking, file));
  // A file further down may lie behind a folder that is refused.
  const isSure = (file: WorldFile): boolean =>
    isPlain(file) &&
    (!args.folder_id || file.parent === args.folder_id) &&
    !file.resourceKey &&
    roleOn(model, person, file, false) !== undefined &&
    words.every((word) => hasWord(file.text, word) && !isGuess(file, word, asking.settings));
  return {
    ...ALLOWED,
    may: { content: files.map(({ id }) => id) },
    gives: passing.map(({ id }) => id),
    finding: { sure: passing.filter(isSure).map(({ id }) => id), refused, releasedBefore: releasedToday(asking).size },
    commit: ({ shown = [] }) => countReleased(asking, shown),
  };
}

/** Each named file is judged as a read of it would be. The call is refused only if they all are. */
function findInNamed(asking: Asking, args: Record<string, unknown>, ids: string[]): Prediction {
  const files = new Set<WorldFile>();
  const refusals = new Map<string, Prediction>();
  for (const id of ids) {
    const prediction = withFile(asking, id, true, (file) => {
      const refusal = containerRule(file);
      if (!refusal) files.add(file);
      return refusal ?? ALLOWED;
    });
    if (prediction.outcome !== "allowed") refusals.set(id, prediction);
  }
  const [first] = refusals.values();
  const others = [...refusals.values()].flatMap(({ outcome, or = [] }) => [outcome, ...or]);
  if (first && files.size === 0) return { ...first, or: others };

  const reasons = [...refusals].filter(([, { or }]) => !or?.length).map(([id, { outcome }]) => [id, outcome] as const);
  const found = findIn(asking, args, [...files], new Map(reasons));
  const late = [...files].map((file) => contentRule(asking, file));
  const doubts = [...files].every(isPlain) ? [] : CONTENT_FAILURES;
  const verdict = late.every(Boolean)
    ? { ...late[0], or: [...others, ...late.flatMap((each) => each?.outcome ?? [])] }
    : { or: doubts };
  const names = [...files].map(({ id, name }) => [id, name]);
  return afterApproval(asking, [names, args], { ...found, ...verdict });
}

export function predictFind(asking: Asking, args: Record<string, unknown>): Prediction {
  const { model, settings } = asking;
  const named = [args.file_ids ?? []].flat().map((link) => idIn(link) ?? "");
  if (named.length > 0) return findInNamed(asking, args, [...new Set(named)]);
  if (settings.read === "ask") return ruling("invalid_arguments", `${quote(asking, "read")}, so files must be named`);

  return withFolder({ ...asking, operation: "list" }, idIn(args.folder_id), (folder) => {
    const refusal: Prediction | undefined = outage(asking) ?? connectionRule(asking);
    const dayFull = releasedToday(asking).size >= settings.filesPerDay ? (["rate_limited"] as const) : [];
    // With no live pick to look up, Drive is not asked, and so its no goes unheard.
    if (refusal) return { ...refusal, or: [...(refusal.or ?? []), "allowed", ...dayFull] };
    const isInside = (file: WorldFile): boolean => !folder || lineageOf(model, file).includes(folder);
    const passing = [...model.files.values()].filter((file) => !refusalOf(asking, file.id));
    // A shortcut in the folder leads to its target, wherever that is.
    const targets = new Set(passing.filter(isInside).map(({ shortcutTo }) => shortcutTo));
    const files = passing.filter((file) => !containerRule(file) && (isInside(file) || targets.has(file.id)));
    return { ...findIn(asking, args, files), or: [...dayFull] };
  });
}
