import type { Expectation } from "../scenario/vocabulary.ts";
import { isNative, MIME } from "../world/mime-types.ts";
import type { WorldFile } from "../world/schema.ts";
import { CONTENT_FAILURES, containerRule, contentRule, isPlain } from "./content.ts";
import { canEdit, type Ruling, ruling } from "./drive.ts";
import { idIn, type Prediction, stringOf } from "./prediction.ts";
import { withFile } from "./reach.ts";
import { type Asking, quote } from "./rules.ts";
import { predictWrite } from "./writes.ts";

const isText = ({ mimeType }: WorldFile): boolean => mimeType === MIME.doc || /^text\/|json$/.test(mimeType);

const textOf = ({ text, tabs }: WorldFile): string => text ?? tabs?.map((tab) => tab.text).join("\n") ?? "";

const upstreamRule = ({ model }: Asking, file: WorldFile): Ruling | undefined =>
  model.upstream === "mcp" && isNative(file.mimeType)
    ? ruling("unsupported_type", "Google's MCP server cannot edit Google's own types")
    : undefined;

/** Whether the arguments suit the kind of file. */
function shapeRule(file: WorldFile, args: Record<string, unknown>): Ruling | undefined {
  const isSheet = file.mimeType === MIME.sheet;
  if (!isSheet && !isText(file)) return ruling("unsupported_type", `${file.id} is no Doc, Sheet or text file`);
  if (!isSheet && args.new_text === args.old_text) return ruling("invalid_arguments", "it would change nothing");
  if (isSheet === (args.values !== undefined) && isSheet !== (args.new_text !== undefined)) return undefined;
  return ruling("invalid_arguments", "a Sheet takes values, and any other file new_text");
}

/** Google gives the revision that an edit must name only to those who may edit the Doc. */
function editorRule({ model, person }: Asking, file: WorldFile): Ruling | undefined {
  if (file.mimeType !== MIME.doc || canEdit(model, person, file)) return undefined;
  return ruling("drive_refused", `${person.email} cannot edit ${file.id}`);
}

/** A formula that fetches from an address that is not fixed could carry off whatever is written into its Sheet. */
function fetchRule(asking: Asking, { id, sheets }: WorldFile): Ruling | undefined {
  const fetches = /"formula":"=[^"]*\b(IMPORT(XML|HTML|DATA|FEED)|IMAGE)\((?!\\"[^"]*"[,;)])/i.test(
    JSON.stringify(sheets ?? []),
  );
  if (!fetches || asking.settings.writeTo === "any") return undefined;
  return ruling("destination_not_approved", `a formula in ${id} fetches from the web, and ${quote(asking, "writeTo")}`);
}

function matchRule(file: WorldFile, oldText: string | undefined): Ruling | undefined {
  const matches = oldText ? textOf(file).split(oldText).length - 1 : 1;
  return matches === 1 ? undefined : ruling("invalid_arguments", `old_text has ${matches} matches in ${file.id}`);
}

/** Whether the text is as this edit would have left it. The model does not know a Sheet's grid. */
function showsEdit(file: WorldFile, args: Record<string, unknown>): boolean {
  const [oldText, newText = ""] = [stringOf(args.old_text), stringOf(args.new_text)];
  if (oldText && !newText.includes(oldText)) return !textOf(file).includes(oldText);
  return textOf(file).includes(newText.trim());
}

/** Close enough to follow markers and values: a Sheet's rows are always added at its end. */
function edited(file: WorldFile, args: Record<string, unknown>): WorldFile {
  const [oldText, newText = ""] = [stringOf(args.old_text), stringOf(args.new_text)];
  const rows = (args.values ?? []) as string[][];
  const change = (text: string, isLast: boolean): string => {
    if (oldText) return text.replace(oldText, () => newText);
    return isLast ? `${text}\n${newText}${rows.join("\n")}` : text;
  };
  const { tabs, sheets } = file;
  if (tabs) return { ...file, tabs: tabs.map((tab) => ({ ...tab, text: change(tab.text, tab === tabs.at(-1)) })) };
  if (sheets) return { ...file, sheets: [...sheets, { name: "", rows }] };
  return { ...file, text: change(file.text ?? "", true) };
}

export function predictEdit(asking: Asking, args: Record<string, unknown>): Prediction {
  const { agent, settings } = asking;
  const { file_id: link, ...change } = args;
  return withFile(asking, idIn(link) ?? "", true, (file) => {
    const misfit = containerRule(file) ?? upstreamRule(asking, file) ?? shapeRule(file, args);
    if (misfit) return misfit;
    if (settings.editFiles === "own" && !agent.made.has(file.id))
      return ruling("action_disabled", `${agent.name} did not make ${file.id}, and ${quote(asking, "editFiles")}`);
    const inContent = fetchRule(asking, file) ?? contentRule(asking, file);
    const prediction = predictWrite(asking, {
      identity: [change],
      about: file,
      into: file,
      renames: true,
      undone: settings.read === "allow" && (inContent !== undefined || !showsEdit(file, args)),
      obstacle: inContent ?? editorRule(asking, file) ?? matchRule(file, stringOf(args.old_text)),
      result: () => edited(file, args),
    });
    // The model knows neither a Sheet's grid, nor what looks like a formula, nor how bytes are encoded.
    const doubts: Expectation[] = [
      ...(/spreadsheet|csv/.test(file.mimeType) ? (["invalid_arguments"] as const) : []),
      ...(isPlain(file) ? [] : CONTENT_FAILURES),
      ...(asking.model.fault ? (["file_changed"] as const) : []),
    ];
    // Where reading asks, the file stays shut until the person has allowed the edit.
    const opens = settings.read === "allow" || prediction.may?.write;
    return {
      ...prediction,
      or: [...(prediction.or ?? []), ...doubts],
      fileId: file.id,
      may: { ...prediction.may, content: opens ? [file.id] : [] },
    };
  });
}
