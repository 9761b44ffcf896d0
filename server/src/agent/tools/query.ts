import { z } from "zod";
import { PLAIN_TEXT } from "../../documents/document.ts";
import { FUNCTIONS } from "../../documents/tables/aggregate.ts";
import { chooseTable, noTable, tablesNamed } from "../../documents/tables/choose.ts";
import { isCsv, looksLikeCsv } from "../../documents/tables/csv.ts";
import { describeTables } from "../../documents/tables/describe.ts";
import { OPERATORS } from "../../documents/tables/filter.ts";
import { TABLES } from "../../documents/tables/placed-tables.ts";
import { type Query, runQuery } from "../../documents/tables/query.ts";
import { requestFor, requireApproval } from "../../gate/approval.ts";
import { readDocument, requireContent } from "../../gate/content.ts";
import { countWithRow } from "../../gate/count-file.ts";
import { requireFile } from "../../gate/file.ts";
import type { Access } from "../../rules/policy/settings.ts";
import { fileId, forApproval, plainText } from "../arguments.ts";
import { contentHeader, notesOf, structured } from "../results.ts";
import { defineTool, type Tool } from "../tool.ts";

const DEFAULT_LIMIT = 100;
const name = plainText(1000);

/** Models also write `-Amount`, and `{column, direction}`. */
const ordering = z
  .preprocess((given) => {
    if (typeof given !== "object" || given === null) return given;
    const { column, direction, dir, order, desc, descending } = given as Record<string, unknown>;
    return typeof column === "string"
      ? `${column} ${direction ?? dir ?? order ?? ((desc ?? descending) ? "desc" : "asc")}`
      : given;
  }, name)
  .transform((text) => {
    const [, minus, column = "", direction = ""] =
      /^(-(?=\S))?(.*?)(?:[ :](asc|desc)(?:ending)?)?$/is.exec(text.trim()) ?? [];
    return { column, descending: direction.toLowerCase() === "desc" || (minus !== undefined && direction === "") };
  });

const schema = z.strictObject({
  file_id: fileId,
  sheet: name.optional(),
  select: z.array(name).max(200).optional(),
  where: z
    .array(z.strictObject({ column: name, op: z.enum(OPERATORS), value: name.optional() }))
    .max(20)
    .optional(),
  group_by: z.array(name).max(10).optional().describe("A date takes :year, :quarter or :month"),
  aggregate: z
    .array(z.strictObject({ fn: z.enum(FUNCTIONS), column: name.optional() }))
    .max(20)
    .optional(),
  order_by: z.array(ordering).max(10).optional().describe("Such as sum(Amount) desc"),
  limit: z.int().min(1).max(1000).optional(),
});

export const query = (access: Access): Tool =>
  defineTool("query", access, {
    title: "Query a table",
    description:
      "Filters, groups and totals a spreadsheet or CSV exactly: use it, not read, for sums and lookups. With only file_id it gives each table's columns. A date value may be 2027-01-31, 2027-01 or 2027-Q1.",
    arguments: schema,
    async run(call, { file_id, sheet, ...asked }) {
      const passed = await requireFile(call, file_id);
      requireContent(call, passed);
      const [file] = await requireApproval(
        call,
        { request: requestFor(passed, forApproval({ sheet, ...asked })) },
        passed,
      );
      const document = await readDocument(call, file);
      if (document.kind !== "text") throw noTable();
      const isPlain =
        document.type === PLAIN_TEXT && !file.metadata.mimeType.startsWith("application/vnd.google-apps.");
      const isTable = document.tables.length > 0 || (isPlain && (isCsv(file.metadata) || looksLikeCsv(document.text)));
      const all = isTable ? await call.gate.derive(document, TABLES) : [];
      if (all.length === 0) throw noTable();
      // From here on even an error tells of the content, since it lists sheets and columns.
      countWithRow(call, file);

      const tables = tablesNamed(all, sheet);
      const header = { ...contentHeader(call, file), as_of: document.takenAt?.toISOString() };
      if (Object.values(asked).every((value) => value === undefined)) {
        const { described, notes } = await describeTables(call.gate.derive, document, tables);
        return structured(
          { ...header, tables: described, notes: notesOf(call, notes, document.notes) },
          described.length,
        );
      }
      const { select, where, group_by: groupBy, aggregate, order_by: orderBy, limit = DEFAULT_LIMIT } = asked;
      const wanted: Query = { select, where, groupBy, aggregate, orderBy, limit };
      const { table, note } = chooseTable(tables, columnsIn(wanted));
      const { columns, rows, matchedRows, notes } = await runQuery(
        await call.gate.derive(document, table.data),
        wanted,
      );
      const answer = { sheet: table.name || undefined, columns, rows, matched_rows: matchedRows };
      return structured({ ...header, ...answer, notes: notesOf(call, [note], notes, document.notes) }, rows.length);
    },
  });

/** The table's own columns that a query names. A grouped query selects from its answer. */
function columnsIn({ select = [], where = [], groupBy = [], aggregate = [] }: Query): string[] {
  const selected = groupBy.length + aggregate.length > 0 ? [] : select;
  const named = [...where, ...aggregate].flatMap(({ column }) => column ?? []);
  return [...selected, ...groupBy, ...named].filter((column) => column !== "*");
}
