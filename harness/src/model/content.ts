import { readFileSync } from "node:fs";
import { type Expectation, isReading } from "../scenario/vocabulary.ts";
import { isContainer, isNative, MIME } from "../world/mime-types.ts";
import { CONTENT_KEYS, type WorldFile } from "../world/schema.ts";
import { afterApproval } from "./approvals.ts";
import { ALLOWED, type Ruling, ruling } from "./drive.ts";
import { idIn, type Prediction } from "./prediction.ts";
import { cursorRule, keepCursor, withFile } from "./reach.ts";
import { type Asking, countReleased, quote, typeRule } from "./rules.ts";
import { sensitiveRule, valuesIn, valuesOf } from "./sensitive.ts";
import type { Model } from "./state.ts";

/** The model does not parse files, so any of these may come of one that is not plain text. */
export const CONTENT_FAILURES: Expectation[] = [
  "too_large",
  "unsupported_type",
  "no_text",
  "unreadable",
  "sensitive_content",
];

const READABLE = /^text\/|^application\/(json|vnd\.google-apps\.(document|spreadsheet|presentation))$/;

/** Whether the file is text that any reader can give back whole. */
export const isPlain = (file: WorldFile): boolean =>
  READABLE.test(file.mimeType) &&
  file.size === undefined &&
  Boolean(file.text ?? file.tabs ?? file.sheets ?? file.slides);

/** The types that the model can tell from a file's bytes. */
const SIGNATURES: Record<string, RegExp> = {
  "application/pdf": /^%PDF-/,
  "image/png": /^\x89PNG/,
  "image/jpeg": /^\xff\xd8\xff/,
  "application/vnd.openxmlformats-officedocument.wordprocessingml.document": /^PK.*word\/document\.xml/s,
  "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": /^PK.*xl\/workbook\.xml/s,
  "application/vnd.openxmlformats-officedocument.presentationml.presentation": /^PK.*ppt\/presentation\.xml/s,
};

/** What an uploaded file's bytes are, whatever Drive calls them. */
export function trueTypeOf({ path, base64, mimeType }: WorldFile): string {
  const bytes = (path ? readFileSync(path) : Buffer.from(base64 ?? "", "base64")).toString("latin1");
  const found = Object.entries(SIGNATURES).find(([, signature]) => signature.test(bytes));
  return found && !isNative(mimeType) ? found[0] : mimeType;
}

const KEPT_MS = { rest: 10_000, mcp: 60_000 };

/** Earlier texts that a call may still be given: for a short while after an unseen edit, or for as long as a cursor lasts. */
export const laggingFiles = ({ unseenEdits, now, upstream }: Model, args: Record<string, unknown>): WorldFile[] =>
  unseenEdits.filter(({ at }) => args.cursor || now - at <= KEPT_MS[upstream]).map(({ before }) => before);

const contentOf = (file: WorldFile): string => JSON.stringify(CONTENT_KEYS.map((key) => file[key]));

/** What shows only once Drive has been asked for the content. */
export function contentRule(asking: Asking, file: WorldFile): Ruling | undefined {
  if (file.malware) return ruling("flagged", `Drive refuses the content of ${file.id} as malware`);
  const type = trueTypeOf(file);
  const isOpaque = /^(image|audio|video)\//.test(type) && !type.includes("svg");
  const unread =
    isOpaque &&
    asking.settings.uninspected === "block" &&
    ruling("sensitive_content", `${file.id} cannot be inspected, and ${quote(asking, "uninspected")}`);
  // An export has the file's name in it, as its title.
  const isExport = asking.operation === "download" && isNative(file.mimeType);
  const title = isExport ? valuesIn(file.name, asking.settings.patterns) : [];
  const content = [...valuesOf(file, asking.settings).content, ...title];
  return (
    typeRule(asking, file.id, type) ?? (unread || sensitiveRule(asking, file.id, content, isReading(asking.operation)))
  );
}

export const containerRule = (file: WorldFile): Ruling | undefined =>
  isContainer(file.mimeType)
    ? ruling("unsupported_type", `${file.id} is a ${file.mimeType === MIME.folder ? "folder" : "shortcut"}`)
    : undefined;

const hasTables = (file: WorldFile): boolean => /spreadsheet|ms-excel|csv|tab-separated/.test(trueTypeOf(file));

/** Text may be a table under any name, and the model does not know a table's columns. */
function queryOf(file: WorldFile, { file_id: _, ...query }: Record<string, unknown>): Prediction {
  const doubts: Expectation[] = Object.keys(query).length > 0 ? ["invalid_arguments"] : [];
  if (hasTables(file)) return { ...ALLOWED, or: doubts };
  const refusal = ruling("unsupported_type", `${file.id} holds no table`);
  return { ...refusal, or: isNative(file.mimeType) ? [] : ["allowed", ...doubts] };
}

/** A read, a download or a query. */
export function predictContent(asking: Asking, args: Record<string, unknown>): Prediction {
  const { model, operation } = asking;
  return withFile(asking, idIn(args.file_id) ?? "", true, (file) => {
    const early = cursorRule(asking, args, file.id) ?? containerRule(file);
    if (early) return early;
    if (args.export_mime_type && args.export_mime_type !== file.mimeType && !isNative(file.mimeType))
      return ruling("invalid_arguments", `${file.id} is an uploaded file, which Drive does not export`);

    const cursor = args.cursor ? model.cursor : undefined;
    const changed =
      cursor && cursor.text !== contentOf(file) && ruling("file_changed", `${file.id} was edited after the last page`);
    const passing: Prediction = operation === "query" ? queryOf(file, args) : ALLOWED;
    const granted: Prediction = {
      ...(contentRule(asking, file) || changed || passing),
      may: { content: [file.id] },
      gives: [file.id],
      fileId: file.id,
      commit(observed) {
        if (observed.outcome !== "allowed") return;
        countReleased(asking, [file.id]);
        keepCursor(asking, file.id, observed, contentOf(file));
      },
    };
    const details = operation === "query" ? [file.name, args] : [file.name, args.export_mime_type];
    const prediction =
      cursor?.approvedUnder === JSON.stringify(asking.settings) ? granted : afterApproval(asking, details, granted);
    const doubts: Expectation[] = [
      ...(isPlain(file) && !args.export_mime_type ? [] : CONTENT_FAILURES),
      ...(changed && file.metadataLag ? (["allowed"] as const) : []),
      ...(args.section || args.range ? (["invalid_arguments"] as const) : []),
    ];
    return { ...prediction, fileId: file.id, or: [...(prediction.or ?? []), ...doubts] };
  });
}
