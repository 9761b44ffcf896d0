import { format } from "numfmt";
import Papa from "papaparse";
import writeExcelFile from "write-excel-file/node";
import type { Cell, WorldFile } from "../../world/schema.ts";
import { bytesOf } from "./content.ts";

/** A number only where it would be shown as it was typed, so that `007` stays text. */
const typed = (text: string): Cell =>
  String(Number(text)) === text && Number.isFinite(Number(text)) ? Number(text) : text;

function sheetsOf(file: WorldFile): { name: string; rows: Cell[][] }[] {
  if (file.sheets?.length) return file.sheets;
  const { data } = Papa.parse<string[]>(bytesOf(file).toString().trimEnd(), { delimitersToGuess: [",", "\t"] });
  return [{ name: "Sheet1", rows: data.map((row) => row.map(typed)) }];
}

export function delimitedOf(file: WorldFile, delimiter: string): string[] {
  const shown = (cell: Cell): unknown => (cell && typeof cell === "object" ? format(cell.format, cell.value) : cell);
  return sheetsOf(file).map(({ rows }) =>
    Papa.unparse(
      rows.map((row) => row.map(shown)),
      { delimiter },
    ),
  );
}

export function xlsxOf(file: WorldFile): Promise<Uint8Array> {
  const sheets = sheetsOf(file).map(({ name, rows }) => ({
    // Excel's names are stricter than those of Sheets, and Google's export trims them to fit.
    sheet: name.replace(/[[\]/\\:*?]/g, "").slice(0, 31),
    data: rows.map((row) => row.map((cell) => (cell && typeof cell === "object" ? { ...cell, type: Number } : cell))),
  }));
  return writeExcelFile(sheets).toBuffer();
}
