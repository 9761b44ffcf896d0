import { hash } from "node:crypto";
import type { docs_v1 } from "googleapis/build/src/apis/docs/v1.js";
import { z } from "zod";
import { MIME } from "../../world/mime-types.ts";
import { markdownOf } from "../content/content.ts";
import { atLeast, type View } from "../drive/view.ts";
import type { ApiRoute } from "../http/api-method.ts";
import { masksOf } from "../http/field-mask.ts";
import { invalidArgument, strictBody } from "../http/status-errors.ts";
import { patchFile } from "../state/change-files.ts";
import { bodyOf } from "./doc-body.ts";
import { markdownFrom, newUnits, type Unit, unitsOf } from "./doc-units.ts";
import { editorMethod } from "./editor-method.ts";

const CONTENT = `body/content(startIndex,endIndex,sectionBreak/ANY,tableOfContents/ANY,
  paragraph(bullet/ANY,paragraphStyle/ANY,elements(startIndex,endIndex,inlineObjectElement/ANY,textRun(content,textStyle/ANY))),
  table(rows,columns,tableRows(startIndex,endIndex,tableCells(startIndex,endIndex,content/ANY)))),
  headers/ANY,footers/ANY,footnotes/ANY`;
const masks = masksOf(`documentId,title,revisionId,suggestionsViewMode,${CONTENT},
  tabs(tabProperties(tabId,title,index,nestingLevel,parentTabId),documentTab(${CONTENT}),childTabs/ANY)`);

const place = { tabId: z.string().optional(), segmentId: z.string().optional() };
const requestSchema = z.union([
  z.strictObject({
    insertText: z.union([
      z.strictObject({ text: z.string().min(1), location: z.strictObject({ ...place, index: z.int() }) }),
      z.strictObject({ text: z.string().min(1), endOfSegmentLocation: z.strictObject(place) }),
    ]),
  }),
  z.strictObject({
    deleteContentRange: z.strictObject({ range: z.strictObject({ ...place, startIndex: z.int(), endIndex: z.int() }) }),
  }),
]);
const updateSchema = z.strictObject({
  requests: z.array(requestSchema).min(1),
  writeControl: z.strictObject({ requiredRevisionId: z.string() }).optional(),
}) satisfies z.ZodType<docs_v1.Schema$BatchUpdateDocumentRequest>;

interface Tab {
  tabId: string;
  title: string;
  units: Unit[];
}

const tabsOf = ({ file }: View): Tab[] =>
  (file.tabs ?? [{ title: "Tab 1", text: markdownOf(file) }]).map(({ title, text }, index) => ({
    tabId: `t.${index}`,
    title,
    units: unitsOf(text),
  }));

/** Each user has ids of their own. */
const revisionOf = ({ file, account }: View): string => hash("sha1", `${account.id} ${file.id} ${file.revision}`);

function tabAt(tabs: Tab[], { tabId, segmentId }: docs_v1.Schema$EndOfSegmentLocation): Tab {
  const tab = tabId ? tabs.find((each) => each.tabId === tabId) : tabs[0];
  if (!tab) throw invalidArgument(`The tab ${tabId} does not exist.`);
  if (segmentId) throw invalidArgument(`Segment with ID ${segmentId} was not found.`);
  return tab;
}

const splitsPair = (units: Unit[], index: number): boolean => /^[\udc00-\udfff]$/.test(units[index]?.char ?? "");
const inParagraph = (unit: Unit | undefined): boolean => unit?.kind === "text" || unit?.kind === "picture";

/** Google drops most control characters, and those for private use. */
const STRIPPED = /(?![\t\n\v\u007f-\u009f])[\p{Cc}\ue000-\uf8ff]/gu;

function insert(tab: Tab, index: number, text: string): void {
  const { units } = tab;
  if (!inParagraph(units[index]))
    throw invalidArgument("The insertion index must be inside the bounds of an existing paragraph.");
  if (splitsPair(units, index)) throw invalidArgument("The insertion index cannot be within a grapheme cluster.");
  tab.units = [...units.slice(0, index), ...newUnits(units, index, text.replace(STRIPPED, "")), ...units.slice(index)];
}

function remove({ units }: Tab, start: number, end: number): void {
  if (start >= end) throw invalidArgument("The range should not be empty.");
  if (start < 1 || end > units.length) throw invalidArgument("The range must lie inside the referenced segment.");
  if (end === units.length)
    throw invalidArgument("The range cannot include the newline character at the end of the segment.");
  // The last newline of a cell, or before a table, is one that no paragraph follows.
  const whole = units.slice(start, end + 1).every(inParagraph);
  if (!whole || splitsPair(units, start) || splitsPair(units, end))
    throw invalidArgument("Invalid deletion range. Cannot delete the requested range.");
  units.splice(start, end - start);
}

function carryOut(tabs: Tab[], request: z.output<typeof requestSchema>): void {
  if ("deleteContentRange" in request) {
    const { range } = request.deleteContentRange;
    remove(tabAt(tabs, range), range.startIndex, range.endIndex);
    return;
  }
  const { insertText } = request;
  const tab = tabAt(tabs, "location" in insertText ? insertText.location : insertText.endOfSegmentLocation);
  insert(tab, "location" in insertText ? insertText.location.index : tab.units.length - 1, insertText.text);
}

export const docRoutes: ApiRoute[] = [
  editorMethod(MIME.doc, {
    kind: "docs.documents.get",
    method: "GET",
    path: "/v1/documents/:fileId",
    parameters: "includeTabsContent? suggestionsViewMode",
    masks,
    answer({ query, send }, open) {
      const view = open();
      const tabs = tabsOf(view).map(({ tabId, title, units }, index) => ({
        tabProperties: { tabId, title, index },
        documentTab: { body: bodyOf(units) },
      }));
      return send({
        documentId: view.file.id,
        title: view.file.name,
        revisionId: atLeast(view.role, "writer") ? revisionOf(view) : undefined,
        ...(query.get("includeTabsContent") === "true" ? { tabs } : tabs[0]?.documentTab),
      } satisfies docs_v1.Schema$Document);
    },
  }),
  editorMethod(MIME.doc, {
    kind: "docs.documents.batchUpdate",
    method: "POST",
    path: "/v1/documents/:fileId:batchUpdate",
    parameters: "",
    async answer(context, open) {
      const { requests, writeControl } = await strictBody(context, updateSchema);
      const view = open();
      const required = writeControl?.requiredRevisionId;
      if (required !== undefined && required !== revisionOf(view))
        throw invalidArgument(`The required revision ID '${required}' does not match the latest revision.`);
      // Nothing is stored until every request has passed.
      const tabs = tabsOf(view);
      for (const request of requests) carryOut(tabs, request);
      const edited = tabs.map(({ title, units }) => ({ title, text: markdownFrom(units) }));
      const content = view.file.tabs ? { tabs: edited } : { text: edited[0]?.text };
      patchFile(context.store, view.file.id, { ...content, lastEditor: context.account.email });
      return context.send({
        documentId: view.file.id,
        replies: requests.map(() => ({})),
        writeControl: { requiredRevisionId: revisionOf(open()) },
      } satisfies docs_v1.Schema$BatchUpdateDocumentResponse);
    },
  }),
];
