import type { sheets_v4 } from "googleapis/build/src/apis/sheets/v4.js";
import { z } from "zod";
import { MIME } from "../../world/mime-types.ts";
import type { Cell } from "../../world/schema.ts";
import type { View } from "../drive/view.ts";
import { ApiError } from "../http/api-error.ts";
import type { ApiRoute } from "../http/api-method.ts";
import { masksOf } from "../http/field-mask.ts";
import { invalidArgument, strictBody } from "../http/status-errors.ts";
import { patchFile } from "../state/change-files.ts";
import { editorMethod } from "./editor-method.ts";
import { a1Of, rangeAt, type Sheet } from "./sheet-range.ts";

// Loaded on first use, as it is for exports.
const content = (): Promise<typeof import("../content/sheet.ts")> => import("../content/sheet.ts");

const cellSchema = z.strictObject({
  userEnteredValue: z
    .union([
      z.strictObject({ stringValue: z.string().max(50_000) }),
      z.strictObject({ numberValue: z.number() }),
      z.strictObject({ boolValue: z.boolean() }),
      z.strictObject({ formulaValue: z.string().startsWith("=") }),
    ])
    .optional(),
  userEnteredFormat: z
    .strictObject({
      numberFormat: z.strictObject({
        type: z.enum(["TEXT", "NUMBER", "PERCENT", "CURRENCY", "DATE", "TIME", "DATE_TIME", "SCIENTIFIC"]),
        pattern: z.string(),
      }),
    })
    .optional(),
});
const index = z.int().nonnegative().default(0);
const written = {
  rows: z.array(z.strictObject({ values: z.array(cellSchema).default([]) })),
  fields: z.string().regex(/^(\*|(userEnteredValue|userEnteredFormat(\.numberFormat)?)(,(?!$)|$))+$/),
};
const requestSchema = z.union([
  z.strictObject({
    updateCells: z.strictObject({
      ...written,
      start: z.strictObject({ sheetId: index, rowIndex: index, columnIndex: index }),
    }),
  }),
  z.strictObject({ appendCells: z.strictObject({ ...written, sheetId: index }) }),
]);
const updateSchema = z.strictObject({
  requests: z.array(requestSchema).min(1),
}) satisfies z.ZodType<sheets_v4.Schema$BatchUpdateSpreadsheetRequest>;

/** Copies, with the grid that a new sheet has unless the rows need more. */
function gridsOf(sheets: { name: string; rows: Cell[][] }[]): Sheet[] {
  return sheets.map(({ name, rows }, at) => ({
    sheetId: at && 1000 + at,
    name,
    rows: rows.map((row) => [...row]),
    rowCount: Math.max(1000, rows.length),
    columnCount: rows.reduce((most, row) => Math.max(most, row.length), 26),
  }));
}

const sheetsIn = async ({ file }: View): Promise<Sheet[]> => gridsOf((await content()).sheetsOf(file));
const isEmpty = (cell: unknown): boolean => cell === null || cell === "";

/** A field that `fields` names and the new cell lacks is cleared. Only a number keeps a format. */
function merged(old: Cell, { userEnteredValue, userEnteredFormat }: z.output<typeof cellSchema>, fields: string): Cell {
  const before = old && typeof old === "object" && "value" in old ? old : { value: old, format: undefined };
  const entered: Cell =
    userEnteredValue && "formulaValue" in userEnteredValue
      ? { formula: userEnteredValue.formulaValue }
      : (Object.values(userEnteredValue ?? {})[0] ?? null);
  const value = /\*|Value/.test(fields) ? entered : before.value;
  const format = /\*|Format/.test(fields) ? userEnteredFormat?.numberFormat.pattern : before.format;
  return typeof value === "number" && format ? { value, format } : value;
}

function carryOut(sheets: Sheet[], request: z.output<typeof requestSchema>): void {
  const { rows, fields } = "updateCells" in request ? request.updateCells : request.appendCells;
  const start = "updateCells" in request ? request.updateCells.start : undefined;
  const { sheetId } = "updateCells" in request ? request.updateCells.start : request.appendCells;
  const sheet = sheets.find((each) => each.sheetId === sheetId);
  if (!sheet) throw invalidArgument(`No grid with id: ${sheetId}`);
  const top = start?.rowIndex ?? sheet.rows.findLastIndex((row) => !row.every(isEmpty)) + 1;
  const left = start?.columnIndex ?? 0;
  if (start && top + rows.length > sheet.rowCount)
    throw invalidArgument(`Attempting to write row: ${sheet.rowCount}, beyond the last requested row.`);
  if (rows.some(({ values }) => left + values.length > sheet.columnCount))
    throw invalidArgument(`Attempting to write column: ${sheet.columnCount}, beyond the last requested column.`);

  while (sheet.rows.length < top + rows.length) sheet.rows.push([]);
  for (const [down, { values }] of rows.entries()) {
    const row = sheet.rows[top + down] as Cell[];
    while (row.length < left + values.length) row.push(null);
    for (const [across, cell] of values.entries())
      row[left + across] = merged(row[left + across] ?? null, cell, fields);
  }
}

const withoutEmptyEnd = <Item>(items: Item[], empty: (item: Item) => boolean): Item[] =>
  items.slice(0, items.findLastIndex((item) => !empty(item)) + 1);

export const sheetRoutes: ApiRoute[] = [
  editorMethod(MIME.sheet, {
    kind: "sheets.spreadsheets.get",
    method: "GET",
    path: "/v4/spreadsheets/:fileId",
    parameters: "",
    masks: masksOf(`spreadsheetId,properties(title,locale),
      sheets/properties(sheetId,title,index,sheetType,hidden,gridProperties(rowCount,columnCount))`),
    async answer({ send }, open) {
      const view = open();
      const sheets = (await sheetsIn(view)).map(({ sheetId, name: title, rowCount, columnCount }, index) => ({
        properties: { sheetId, title, index, sheetType: "GRID", gridProperties: { rowCount, columnCount } },
      }));
      const { id: spreadsheetId, name: title } = view.file;
      return send({
        spreadsheetId,
        properties: { title, locale: "en_US" },
        sheets,
      } satisfies sheets_v4.Schema$Spreadsheet);
    },
  }),
  editorMethod(MIME.sheet, {
    kind: "sheets.values.get",
    method: "GET",
    path: "/v4/spreadsheets/:fileId/values/:range",
    parameters: "valueRenderOption",
    masks: masksOf("range,majorDimension,values"),
    async answer({ params, query, send }, open) {
      if ((query.get("valueRenderOption") ?? "FORMATTED_VALUE") !== "FORMATTED_VALUE")
        throw new ApiError("notImplemented", { message: "The fake Google gives only formatted values." });
      const { shown } = await content();
      const range = rangeAt(await sheetsIn(open()), params.range ?? "");
      const rows = range.sheet.rows
        .slice(range.top, range.bottom)
        .map((row) => withoutEmptyEnd(row.slice(range.left, range.right).map(shown), isEmpty));
      const values = withoutEmptyEnd(rows, (row) => row.length === 0);
      return send({
        range: a1Of(range),
        majorDimension: "ROWS",
        values: values.length > 0 ? values : undefined,
      } satisfies sheets_v4.Schema$ValueRange);
    },
  }),
  editorMethod(MIME.sheet, {
    kind: "sheets.spreadsheets.batchUpdate",
    method: "POST",
    path: "/v4/spreadsheets/:fileId:batchUpdate",
    parameters: "",
    async answer(context, open) {
      const [{ requests }, { sheetsOf }] = await Promise.all([strictBody(context, updateSchema), content()]);
      // Nothing is awaited from here on, so two edits at once cannot undo each other.
      const { file } = open();
      const sheets = gridsOf(sheetsOf(file));
      for (const request of requests) carryOut(sheets, request);
      const edited = sheets.map(({ name, rows }) => ({ name, rows }));
      patchFile(context.store, file.id, { sheets: edited, lastEditor: context.account.email });
      return context.send({
        spreadsheetId: file.id,
        replies: requests.map(() => ({})),
      } satisfies sheets_v4.Schema$BatchUpdateSpreadsheetResponse);
    },
  }),
];
