import type { docs_v1 } from "googleapis/build/src/apis/docs/v1.js";
import type { Drive } from "../drive.ts";
import type { DocSegment } from "../edits.ts";
import type { Client } from "./client.ts";
import { listIn } from "./errors.ts";
import { UNITS } from "./parameters.ts";
import type { Send } from "./send.ts";

/** Without styles, which are most of a Doc's JSON. */
const BODY = "body/content(paragraph/elements(startIndex,textRun/content),table/tableRows/tableCells/content)";
const FIELDS = `revisionId,tabs(tabProperties(tabId,title),documentTab(${BODY},headers,footers,footnotes),childTabs)`;

/** A table of contents is left out: Google writes it, and it repeats every heading. */
function runsOf(content: docs_v1.Schema$StructuralElement[] = []): DocSegment["runs"] {
  return content.flatMap(({ paragraph, table }) => {
    const cells = table?.tableRows?.flatMap((row) => row.tableCells ?? []);
    if (cells) return cells.flatMap((cell) => runsOf(cell.content));
    // Google leaves out an index of 0.
    return (paragraph?.elements ?? []).flatMap(({ startIndex, textRun }) =>
      textRun?.content ? { index: startIndex ?? 0, text: textRun.content } : [],
    );
  });
}

function segmentsOf({ tabProperties, documentTab, childTabs = [] }: docs_v1.Schema$Tab): DocSegment[] {
  const { body, headers, footers, footnotes } = documentTab ?? {};
  const tab = { tabId: tabProperties?.tabId ?? "", tabTitle: tabProperties?.title ?? "" };
  return [
    { ...tab, segmentId: "", runs: runsOf(listIn(body?.content)) },
    ...Object.entries({ ...headers, ...footers, ...footnotes }).map(([segmentId, { content }]) => ({
      ...tab,
      segmentId,
      runs: runsOf(content),
    })),
    ...childTabs.flatMap(segmentsOf),
  ];
}

export function docMethods({ docs }: Client, send: Send): Pick<Drive, "docText" | "editDoc"> {
  return {
    docText: (file) =>
      send({ service: "docs", units: UNITS.get, about: [file] }, async (options) => {
        const parameters = { documentId: file.id, includeTabsContent: true, fields: FIELDS, prettyPrint: false };
        const { data } = await docs.documents.get(parameters, options);
        return { segments: listIn(data?.tabs).flatMap(segmentsOf), revisionId: data.revisionId ?? undefined };
      }),

    async editDoc(file, { revisionId, tabId, segmentId, start, end, text }) {
      const requests: docs_v1.Schema$Request[] = [];
      // The new text goes in first, behind the old, so that it takes the old text's style.
      if (text) requests.push({ insertText: { text, location: { tabId, segmentId, index: end } } });
      if (end > start)
        requests.push({ deleteContentRange: { range: { tabId, segmentId, startIndex: start, endIndex: end } } });
      if (requests.length === 0) return;
      const requestBody = { requests, writeControl: { requiredRevisionId: revisionId } };
      await send({ service: "docs", units: UNITS.edit, about: [file] }, async (options) =>
        listIn((await docs.documents.batchUpdate({ documentId: file.id, requestBody }, options)).data?.replies),
      );
    },
  };
}
