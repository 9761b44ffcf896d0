import { isContainer } from "../world/mime-types.ts";
import type { WorldFile } from "../world/schema.ts";
import { contentRule } from "./content.ts";
import { roleOn, ruling } from "./drive.ts";
import { idIn, type Prediction, stringOf } from "./prediction.ts";
import { cursorRule, keepCursor, outage, withFolder } from "./reach.ts";
import { type Asking, connectionRule, grantOf, pickRule, refusalOf } from "./rules.ts";
import { guardsAnything, isGuess } from "./sensitive.ts";

export const wordsOf = (query: unknown): string[] => (stringOf(query) ?? "").toLowerCase().split(/\s+/).filter(Boolean);

export const hasWord = (text: string | undefined, word: string): boolean =>
  text?.toLowerCase().split(/\s+/).includes(word) ?? false;

const isSearchable = (asking: Asking, file: WorldFile): boolean =>
  !isContainer(file.mimeType) && !contentRule({ ...asking, operation: "read" }, file);

/** How Drive matches words is its own affair, so the model insists only on whole words and forbids only the plainly wrong. */
export function predictList(asking: Asking, args: Record<string, unknown>): Prediction {
  const { model, person, settings, operation } = asking;
  const words = wordsOf(args.query);
  const namesOnly = settings.read !== "allow";
  const type = stringOf(args.mime_type)?.replace(/\*$/, "") ?? "";
  const inspects =
    operation === "search" && !namesOnly && (guardsAnything(settings) || settings.uninspected === "block");
  const { cursor: _, page_size: __, ...query } = args;
  const scope = [query, operation === "search" && namesOnly];

  return withFolder(asking, idIn(args.folder_id), (folder) => {
    const fits = (file: WorldFile): boolean =>
      (!args.folder_id || file.parent === folder?.id) &&
      file.mimeType.startsWith(type) &&
      (!namesOnly || words.every((word) => /\W/.test(word) || file.name.toLowerCase().includes(word))) &&
      !words.some((word) => isGuess(file, word, settings));
    const isSure = (file: WorldFile): boolean =>
      !args.modified_after &&
      !args.owner &&
      args.folder_id !== "root" &&
      !file.resourceKey &&
      !(file.spam && model.readings.spam === "hidden") &&
      roleOn(model, person, file, false) !== undefined &&
      words.every(
        (word) => hasWord(file.name, word) || (!namesOnly && isSearchable(asking, file) && hasWord(file.text, word)),
      );

    const fromPicks = operation === "list" && grantOf(asking) === "picked" && !folder && args.order !== "recent";
    if (args.order === "picked" && (!fromPicks || args.folder_id))
      return ruling("invalid_arguments", "only picks have that order");
    const refusal: Prediction | undefined = outage(asking) ?? connectionRule(asking);
    const stale = cursorRule(asking, args, scope);
    // With no live pick to look up, Drive is not asked, and so its no goes unheard.
    const unasked = fromPicks && person.picks.keys().every((id) => pickRule(asking, id));
    if (refusal)
      return {
        ...refusal,
        or: [...(refusal.or ?? []), ...(stale ? [stale.outcome] : unasked ? (["allowed"] as const) : [])],
      };
    if (stale) return stale;

    const listed = (file: WorldFile): boolean =>
      fits(file) && (fromPicks || isSure(file)) && !refusalOf(asking, file.id);
    return {
      ...ruling("allowed", "no rule refuses the caller"),
      // Drive's index holds the text as it is, so a hit may be checked against the inspected text.
      may: { content: inspects ? [...model.files.keys()].filter((id) => !refusalOf(asking, id)) : [] },
      listing: {
        must: [...model.files.values()].filter(listed).map(({ id }) => id),
        fits: (id) => model.files.has(id) && fits(model.files.get(id) as WorldFile),
      },
      commit: (observed) => keepCursor(asking, scope, observed),
    };
  });
}
