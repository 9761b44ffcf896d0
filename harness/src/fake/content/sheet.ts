import { format } from "numfmt";
import Papa from "papaparse";
import writeExcelFile from "write-excel-file/node";
import type { Cell, WorldFile } from "../../world/schema.ts";
import { bytesOf } from "./content.ts";

/** As when it is typed into a cell, but a number only where it would be shown the same, so that `007` stays text. */
function typed(text: string): Cell {
  if (text.startsWith("=")) return { formula: text };
  if (text.startsWith("'")) return text.slice(1);
  return String(Number(text)) === text && Number.isFinite(Number(text)) ? Number(text) : text;
}

/** The fake computes nothing, so a formula shows as a missing value. */
export function shown(cell: Cell): string {
  if (typeof cell === "boolean") return String(cell).toUpperCase();
  if (cell === null || typeof cell !== "object") return String(cell ?? "");
  return "formula" in cell ? "#N/A" : format(cell.format, cell.value);
}

export function sheetsOf(file: WorldFile): { name: string; rows: Cell[][] }[] {
  if (file.sheets?.length) return file.sheets;
  const { data } = Papa.parse<string[]>(bytesOf(file).toString().trimEnd(), { delimitersToGuess: [",", "\t"] });
  return [{ name: "Sheet1", rows: data.map((row) => row.map(typed)) }];
}

export function delimitedOf(file: WorldFile, delimiter: string): string[] {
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
    data: rows.map((row) =>
      row.map((cell) => {
        if (cell === null || typeof cell !== "object") return cell;
        return "formula" in cell
          ? { type: "Formula" as const, value: cell.formula.slice(1) }
          : { ...cell, type: Number };
      }),
    ),
  }));
  return writeExcelFile(sheets).toBuffer();
}
