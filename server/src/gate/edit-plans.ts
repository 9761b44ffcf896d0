import { inspectInTurns } from "../documents/inspect.ts";
import { MB } from "../documents/limits.ts";
import { columnName } from "../documents/table.ts";
import { isCsv } from "../documents/tables/csv.ts";
import { parseRange } from "../documents/tables/range.ts";
import { unchanged } from "../documents/wording.ts";
import { sheetCell } from "../documents/writing/cells.ts";
import { formulasNote, looksLikeFormula, mayAddFormula } from "../documents/writing/formulas.ts";
import {
  changeDoc,
  changeText,
  isApplied,
  looksLikeMarkdown,
  stretchesOf,
  type TextChange,
} from "../documents/writing/replace.ts";
import type { Clearance } from "../google/drive.ts";
import type { SheetTab } from "../google/edits.ts";
import type { ApprovalRequest } from "../records/approvals/seek.ts";
import { Failure } from "../rules/decision/failure.ts";
import type { Cleared } from "./approval.ts";
import type { Call } from "./call.ts";
import { shown } from "./inspection.ts";

export interface CellChange {
  sheet?: string | undefined;
  /** Without it, the rows are appended. */
  range?: string | undefined;
  values: string[][];
}

/** One edit, worked out against the file as it is now. */
export interface Plan {
  /** For the person who is asked. */
  effect: Pick<ApprovalRequest, "change" | "cells">;
  /** For the agent. */
  summary: string;
  notes: (string | false)[];
  send(file: Clearance<"edit">): Promise<void>;
}

/** A file opened for one edit. Its text is inspected before anything is planned, since an error tells of the text. */
export interface Opened {
  text: string;
  /** Whether the file shows this edit already, so that the same request again is a retry. */
  showsEdit(): Promise<boolean>;
  plan(): Promise<Plan>;
}

const summaryOf = ({ oldText }: TextChange): string =>
  oldText === undefined ? "Appended the text" : "Replaced the one match";

export async function openDoc(call: Call, file: Cleared<"read">, change: TextChange): Promise<Opened> {
  const { revisionId, segments } = await call.drive.docText(file.ref);
  const stretches = stretchesOf(segments);
  const text = stretches.map((stretch) => stretch.text).join("\n");
  return {
    text,
    showsEdit: () => inspectInTurns(isApplied(text, change)),
    async plan() {
      if (!revisionId)
        throw new Failure("drive_refused", "The user may not edit this Doc. Its owner can make them an editor.");
      const { edit, passage, tabTitle } = await inspectInTurns(changeDoc(stretches, change));
      const hasTabs = segments.some(({ tabId }) => tabId !== edit.tabId);
      return {
        effect: { change: passage },
        summary: `${summaryOf(change)}${hasTabs ? ` in the tab ${shown(call, tabTitle)}` : ""}.`,
        notes: [
          looksLikeMarkdown(change.newText) &&
            "An edit writes plain text, so Markdown marks in new_text appear as typed.",
        ],
        send: (cleared) => call.drive.editDoc(cleared, { ...edit, revisionId }),
      };
    },
  };
}

const MAX_TEXT_FILE_MB = 10;

/** The file is written back in the encoding that it has. The decoder keeps a byte order mark, so that stays too. */
function decode(bytes: Uint8Array): { text: string; encoding: "utf-8" | "utf-16le" } {
  const encoding = bytes[0] === 0xff && bytes[1] === 0xfe ? "utf-16le" : "utf-8";
  const text = Buffer.from(bytes).toString(encoding);
  if (!text.includes("\0") && Buffer.from(text, encoding).equals(bytes)) return { text, encoding };
  throw new Failure(
    "unsupported_type",
    "This file is not Unicode text, so an edit could damage it. Ask the user to save it as UTF-8.",
  );
}

export async function openTextFile(
  call: Call,
  { ref, metadata }: Cleared<"read">,
  change: TextChange,
): Promise<Opened> {
  const { mimeType, size = 0 } = metadata;
  const maxBytes = MAX_TEXT_FILE_MB * MB;
  if (size > maxBytes)
    throw new Failure(
      "too_large",
      `Only text files of up to ${MAX_TEXT_FILE_MB} MB can be edited. The user can edit this one.`,
    );
  const { text, encoding } = decode(await call.drive.content(ref, { maxBytes }, call.signal));
  return {
    text,
    showsEdit: () => inspectInTurns(isApplied(text, change)),
    async plan() {
      const changed = await inspectInTurns(changeText(text, change));
      if (isCsv(metadata) && (await mayAddFormula(changed.passage)))
        throw unchanged(
          "A cell would begin like a formula, which a spreadsheet would run. Put an apostrophe before it.",
        );
      return {
        effect: { change: changed.passage },
        summary: `${summaryOf(change)}.`,
        notes: [],
        send: (cleared) => call.drive.replaceContent(cleared, { mimeType, bytes: Buffer.from(changed.text, encoding) }),
      };
    },
  };
}

function tabNamed(call: Call, tabs: SheetTab[], name: string | undefined): SheetTab {
  const alike = tabs.filter(
    ({ title }) => name === undefined || title.trim().toLowerCase() === name.trim().toLowerCase(),
  );
  const tab = tabs.find(({ title }) => title === name) ?? (alike.length === 1 ? alike[0] : undefined);
  if (tab) return tab;
  const titles = tabs.slice(0, 50).map(({ title }) => JSON.stringify(shown(call, title)));
  throw unchanged(`Give one of these as sheet: ${titles.join(", ")}.`);
}

/** The cells that the values cover. A range of one cell only says where they begin. */
function areaOf(tab: SheetTab, range: string, values: string[][]): { top: number; left: number; cells: string } {
  const { top, left, bottom, right } = parseRange(range).area;
  const [lastRow, lastColumn] = [top + values.length - 1, left + Math.max(...values.map((row) => row.length)) - 1];
  const cells = `${columnName(left)}${top}:${columnName(lastColumn)}${lastRow}`;
  if ((top !== bottom || left !== right) && (lastRow > bottom || lastColumn > right))
    throw unchanged(`The values cover ${cells}, which is more than range. Give that, or only its first cell.`);
  if (lastRow > tab.rows || lastColumn > tab.columns)
    throw unchanged(
      `The sheet ends at ${columnName(tab.columns)}${tab.rows}. To add rows below its data, leave out range.`,
    );
  return { top, left, cells };
}

export async function openSheet(
  call: Call,
  { ref }: Cleared<"read">,
  { sheet, range, values }: CellChange,
): Promise<Opened> {
  const tabs = await call.drive.sheetTabs(ref);
  async function target(): Promise<{ tab: SheetTab; area?: ReturnType<typeof areaOf>; before: string[][] }> {
    const inRange = range === undefined ? undefined : parseRange(range).sheet;
    const tab = tabNamed(call, tabs, inRange ?? sheet);
    if (inRange && sheet && tabNamed(call, tabs, sheet) !== tab)
      throw unchanged("sheet and range name different sheets. Give only one of them.");
    if (range === undefined) return { tab, before: [] };
    const area = areaOf(tab, range, values);
    return {
      tab,
      area,
      before: await call.drive.sheetValues(ref, `'${tab.title.replaceAll("'", "''")}'!${area.cells}`),
    };
  }
  return {
    text: "",
    async showsEdit() {
      const { area, before } = await target();
      return (
        !area || values.every((row, down) => row.every((value, across) => value === (before[down]?.[across] ?? "")))
      );
    },
    async plan() {
      const { tab, area, before } = await target();
      const at = area ? { row: area.top - 1, column: area.left - 1 } : "end";
      const rows = values.map((row) => row.map(sheetCell));
      const done = area ? `Set ${area.cells}` : `Appended ${values.length} ${values.length === 1 ? "row" : "rows"}`;
      return {
        effect: { cells: { sheet: tab.title, top: area?.top ?? null, left: area?.left ?? 1, before, after: values } },
        summary: `${done} in the sheet ${shown(call, tab.title)}.`,
        notes: [formulasNote(values.flat().filter(looksLikeFormula).length)],
        send: (cleared) => call.drive.editSheet(cleared, { sheetId: tab.id, at, rows }),
      };
    },
  };
}
