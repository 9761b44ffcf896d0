import { oneLine } from "../../wording.ts";
import { type Box, heightOf, middleY, turned, widthOf } from "../box.ts";
import { type Pdf, string, times, withKey } from "./engine.ts";
import { type Word, wordAt } from "./words.ts";

export interface Field extends Box {
  name: string;
  /** What the page shows in it. */
  shown: string;
  /** What a list of the fields gives for it. Empty to leave it out. */
  value: string;
  hidden: boolean;
}

const [BUTTON, CHECKBOX, RADIO, DROP_DOWN, LIST, TEXT, SIGNATURE] = [1, 2, 3, 4, 5, 6, 7];
const PASSWORD_FLAG = 1 << 13;
const FIELD_POINTS = 9;

/** Undefined for a field that shows nothing. `entry` reads the widget itself, for files that list no form. */
export function fieldOf(
  pdf: Pdf,
  widget: number,
  entry: (key: string) => string,
): Pick<Field, "name" | "shown" | "value"> | undefined {
  const { c, form } = pdf;
  const read = (get: (...values: number[]) => number, ...rest: number[]): string =>
    string(pdf, (...buffer) => get(form, widget, ...rest, ...buffer));
  const kind = c.FPDFAnnot_GetFormFieldType(form, widget);
  const name = read(c.FPDFAnnot_GetFormFieldAlternateName) || read(c.FPDFAnnot_GetFormFieldName) || entry("T");
  if (kind === BUTTON) return undefined;

  if (kind === CHECKBOX || kind === RADIO || (kind <= 0 && entry("AS"))) {
    const state = entry("AS");
    const ticked = state ? state !== "Off" : c.FPDFAnnot_IsChecked(form, widget) === 1;
    const shown = ticked ? "☒" : "☐";
    // A radio button's stored value is a code such as "Choice2", so its mark beside its label is all that is given.
    return { name, shown, value: kind === RADIO ? "" : shown };
  }

  let value = read(c.FPDFAnnot_GetFormFieldValue) || entry("V");
  if (kind === DROP_DOWN || kind === LIST) {
    const options = times(c.FPDFAnnot_GetOptionCount(form, widget), (index) => index);
    const chosen = options.filter((index) => c.FPDFAnnot_IsOptionSelected(form, widget, index));
    value = chosen.map((index) => read(c.FPDFAnnot_GetOptionLabel, index)).join(", ") || value;
  }
  if (kind === SIGNATURE && withKey(pdf, "V", (key) => c.FPDFAnnot_HasKey(widget, key))) value = "(signed)";
  if (kind === TEXT && value && c.FPDFAnnot_GetFormFieldFlags(form, widget) & PASSWORD_FLAG) value = "(password)";
  value = oneLine(value);
  return value ? { name, shown: value, value } : undefined;
}

/** The field as a word of the page, so that it stands beside its printed label. */
export function fieldWord(field: Field, degrees: number): Word {
  const box = turned(field, degrees);
  const size = Math.max(1, Math.min(FIELD_POINTS, heightOf(box)));
  const baseline = Math.min(middleY(box), box.top + 1.5 * size) + 0.3 * size;
  const width = Math.min(widthOf(box), Math.max(2, field.shown.length / 2) * size);
  return { ...wordAt(field.shown, box.left, box.left + width, baseline, size), degrees, hidden: field.hidden };
}
