import { expect, test } from "vitest";
import { sheetCell } from "./cells.ts";

const formatted = (number, type, pattern) => ({ number, format: { type, pattern } });

test.each([
  ["", null],
  ["-12.5", { number: -12.5 }],
  ["1e3", { number: 1000 }],
  ["1,234.50", formatted(1234.5, "NUMBER", "#,##0.00")],
  ["7.1%", formatted(0.071, "PERCENT", "0.0%")],
  ["-$20", formatted(-20, "CURRENCY", '"$"#,##0')],
  ["2027-03-01", formatted(46447, "DATE", "yyyy-mm-dd")],
  ["31/03/2027", formatted(46477, "DATE", "yyyy-mm-dd")],
  ["2027-03-01 12:00", formatted(46447.5, "DATE_TIME", "yyyy-mm-dd hh:mm:ss")],
  ["TRUE", { boolean: true }],
])("%s keeps its type", (value, cell) => expect(sheetCell(value)).toEqual(cell));

test.each(["=1+1", "-2+3", "@bo", "007", "+4915112345678", "12345678901234567", "03/04/2027", "2027-02-30", "1.2.3"])(
  "%s stays text",
  (text) => expect(sheetCell(text)).toEqual({ text }),
);
