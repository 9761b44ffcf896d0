import { escapeUTF8 } from "entities";
import { Zip, ZipDeflate } from "fflate";
import { DAY_MS } from "../../platform/time.ts";

export type Cell = string | number | Date | null | undefined;

const MAX_CELL_CHARACTERS = 32_767;

/** Spreadsheets count days from the end of 1899. */
const DAYS_TO_1970 = 25_569;

const SCHEMAS = "http://schemas.openxmlformats.org";
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;

const contentType = (path: string, kind: string): string =>
  `<Override PartName="/xl/${path}" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${kind}+xml"/>`;
const relations = (targets: Record<string, string>): string =>
  `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${Object.entries(targets)
    .map(([type, target]) => `<Relationship Id="${type}" Type="${RELATIONS}/${type}" Target="${target}"/>`)
    .join("")}</Relationships>`;

const FIXED_PARTS = {
  "[Content_Types].xml": `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>${contentType("workbook.xml", "sheet.main")}${contentType("worksheets/sheet1.xml", "worksheet")}${contentType("styles.xml", "styles")}</Types>`,
  "_rels/.rels": relations({ officeDocument: "xl/workbook.xml" }),
  "xl/_rels/workbook.xml.rels": relations({ worksheet: "worksheets/sheet1.xml", styles: "styles.xml" }),
  "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets><sheet name="Audit" sheetId="1" r:id="worksheet"/></sheets></workbook>`,
  "xl/styles.xml": `<styleSheet ${MAIN}><numFmts><numFmt numFmtId="164" formatCode="yyyy-mm-dd hh:mm:ss"/></numFmts><fonts><font/></fonts><fills><fill><patternFill patternType="none"/></fill></fills><borders><border/></borders><cellXfs><xf/><xf numFmtId="164" applyNumberFormat="1"/></cellXfs></styleSheet>`,
};

/** Text is typed as text, so a spreadsheet neither rounds a long id nor runs a name as a formula. */
function cellXml(cell: Cell): string {
  if (cell instanceof Date) return `<c s="1"><v>${cell.getTime() / DAY_MS + DAYS_TO_1970}</v></c>`;
  if (typeof cell === "number") return `<c><v>${cell}</v></c>`;
  if (!cell) return "<c/>";
  // The format writes what XML cannot hold as _x0001_, and so must also write a literal "_x" that way.
  const text = cell
    .slice(0, MAX_CELL_CHARACTERS)
    .replace(
      /[\p{Cc}\uFFFE\uFFFF]|_(?=x[\da-f]{4}_)/giu,
      (sign) => `_x${sign.charCodeAt(0).toString(16).padStart(4, "0")}_`,
    );
  return `<c t="inlineStr"><is><t xml:space="preserve">${escapeUTF8(text)}</t></is></c>`;
}

const rowsXml = (rows: Cell[][]): string => rows.map((row) => `<row>${row.map(cellXml).join("")}</row>`).join("");

/** An .xlsx file of one sheet, in constant memory. One that is cut short lacks the end that a spreadsheet needs to open it. */
export async function* workbook(titles: string[], batches: AsyncIterable<Cell[][]>): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    ready.push(bytes);
  });
  const open = (path: string): ZipDeflate => {
    const part = new ZipDeflate(path, { level: 1 });
    zip.add(part);
    return part;
  };
  for (const [path, xml] of Object.entries(FIXED_PARTS)) open(path).push(Buffer.from(xml), true);

  const sheet = open("xl/worksheets/sheet1.xml");
  const layout = `<sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" state="frozen"/></sheetView></sheetViews><cols><col min="1" max="${titles.length}" width="24" customWidth="1"/></cols>`;
  sheet.push(Buffer.from(`<worksheet ${MAIN}>${layout}<sheetData>${rowsXml([titles])}`));
  for await (const rows of batches) {
    sheet.push(Buffer.from(rowsXml(rows)));
    yield* ready.splice(0);
  }
  sheet.push(Buffer.from("</sheetData></worksheet>"), true);
  zip.end();
  yield* ready;
}
