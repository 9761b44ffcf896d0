import type { sheets_v4 } from "googleapis/build/src/apis/sheets/v4.js";
import type { Drive } from "../drive.ts";
import type { NumberFormat, SheetCell, SheetEdit } from "../edits.ts";
import type { Client } from "./client.ts";
import { listIn, Outage } from "./errors.ts";
import { UNITS } from "./parameters.ts";
import type { Send } from "./send.ts";

const VALUE = "userEnteredValue";
const FORMAT = "userEnteredFormat.numberFormat";

const formatOf = (cell: SheetCell): NumberFormat | undefined => (cell && "number" in cell ? cell.format : undefined);

/** Each value is typed, so Google never reads text as a formula. */
function cellData(cell: SheetCell): sheets_v4.Schema$CellData {
  if (cell === null) return {};
  if ("text" in cell) return { userEnteredValue: { stringValue: cell.text } };
  if ("boolean" in cell) return { userEnteredValue: { boolValue: cell.boolean } };
  return {
    userEnteredValue: { numberValue: cell.number },
    ...(cell.format && { userEnteredFormat: { numberFormat: cell.format } }),
  };
}

const rowData = (cells: SheetCell[]): sheets_v4.Schema$RowData => ({ values: cells.map(cellData) });

/** A request that names the format clears it in its cells that have none, so it names it as narrowly as it can. */
function requestsFor({ sheetId, at, rows }: SheetEdit): sheets_v4.Schema$Request[] {
  // Only Google knows where appended rows will land, so their formats cannot be set cell by cell.
  if (at === "end") {
    const fields = rows.some((cells) => cells.some(formatOf)) ? `${VALUE},${FORMAT}` : VALUE;
    return [{ appendCells: { sheetId, rows: rows.map(rowData), fields } }];
  }
  const update = (down: number, across: number, cells: SheetCell[][], fields: string): sheets_v4.Schema$Request => ({
    updateCells: {
      start: { sheetId, rowIndex: at.row + down, columnIndex: at.column + across },
      rows: cells.map(rowData),
      fields,
    },
  });
  const formats = rows.flatMap((cells, down) =>
    cells.flatMap((cell, across) => (formatOf(cell) ? update(down, across, [[cell]], FORMAT) : [])),
  );
  return [update(0, 0, rows, VALUE), ...formats];
}

export function sheetMethods({ sheets }: Client, send: Send): Pick<Drive, "sheetTabs" | "sheetValues" | "editSheet"> {
  const { spreadsheets } = sheets;
  return {
    sheetTabs: (file) =>
      send({ service: "sheets", units: UNITS.get, about: [file] }, async (options) => {
        const fields = "sheets/properties(sheetId,title,gridProperties(rowCount,columnCount))";
        const { data } = await spreadsheets.get({ spreadsheetId: file.id, fields }, options);
        // A sheet that holds only a chart has no grid.
        return listIn(data?.sheets).flatMap(({ properties: { sheetId, title, gridProperties: grid } = {} }) =>
          grid
            ? { id: sheetId ?? 0, title: title ?? "", rows: grid.rowCount ?? 0, columns: grid.columnCount ?? 0 }
            : [],
        );
      }),

    sheetValues: (file, range) =>
      send({ service: "sheets", units: UNITS.get, about: [file] }, async (options) => {
        const { data } = await spreadsheets.values.get({ spreadsheetId: file.id, range }, options);
        // An empty range has no `values`, so it is `range` that shows the answer to be whole.
        if (!data?.range) throw new Outage("Drive's answer could not be understood", "retry");
        return (data.values ?? []).map((row) => row.map(String));
      }),

    async editSheet(file, edit) {
      const requestBody = { requests: requestsFor(edit) };
      await send({ service: "sheets", units: UNITS.edit, about: [file] }, async (options) =>
        listIn((await spreadsheets.batchUpdate({ spreadsheetId: file.id, requestBody }, options)).data?.replies),
      );
    },
  };
}
