import { Failure } from "../../rules/decision/failure.ts";
import { GOOGLE_DOC, GOOGLE_SHEET } from "../exports.ts";
import { differs, type Experiments, holds, unknown, whether } from "./observation.ts";
import type { Scratch, ScratchFile } from "./scratch.ts";

/** Makes a Doc and a Sheet, edits them as an agent's call would, and reads them back. */
export function editingExperiments({ drive, make, exported }: Scratch): Experiments {
  const newDoc = (): Promise<ScratchFile> =>
    make({ name: "Doc", mimeType: GOOGLE_DOC }, { mimeType: "text/markdown", body: "Net **30** days." });
  const newSheet = (body: string): Promise<ScratchFile> =>
    make({ name: "Sheet", mimeType: GOOGLE_SHEET }, { mimeType: "text/csv", body });

  /** Works the edit out now, to be sent later. */
  async function planEdit(doc: ScratchFile): Promise<() => Promise<void>> {
    const { revisionId = "", segments } = await drive.docText(doc);
    const { tabId = "", segmentId = "", runs = [] } = segments[0] ?? {};
    const run = runs.find(({ text }) => text.includes("30"));
    if (!run) throw new Failure("unreadable", "The Docs API did not give the new Doc's text.");
    const start = run.index + run.text.indexOf("30");
    return () => drive.editDoc(doc, { revisionId, tabId, segmentId, start, end: start + 2, text: "45" });
  }

  return {
    async docEdit() {
      const doc = await newDoc();
      await (await planEdit(doc))();
      const [text, [after]] = [await exported(doc, "text/markdown"), await drive.get([doc])];
      if (!text.includes("45")) return differs("An edit does not reach the export at once.");
      if (!text.includes("Net **45** days"))
        return differs("An edit does not keep the style of the text that it replaces.");
      return holds(
        `An edit keeps its style and reaches the export at once. The version ${after?.version === doc.version ? "lags" : "moves with it"}.`,
      );
    },
    async staleRevision() {
      const edit = await planEdit(await newDoc());
      await edit();
      const error = await edit().catch((thrown: unknown) => thrown);
      if (error === undefined) return { ...differs("An edit of an old revision was accepted."), serious: true };
      const code = error instanceof Failure && error.code;
      if (code !== "file_changed" && code !== "invalid_arguments") throw error;
      return whether(
        code === "file_changed",
        "An edit of an old revision is refused, and the error says why.",
        "An edit of an old revision is refused, but not in the words that Picket knows.",
      );
    },
    async sheetEdit() {
      const sheet = await newSheet("Item");
      const [tab] = await drive.sheetTabs(sheet);
      if (!tab) return unknown("The Sheets API listed no sheet.");
      await drive.editSheet(sheet, { sheetId: tab.id, at: "end", rows: [[{ text: "=1+1" }]] });
      const [, [cell] = []] = await drive.sheetValues(sheet, "A1:A2");
      return cell === "=1+1"
        ? holds("Text that is written to a cell stays text.")
        : { ...differs("Text that is written to a cell does not come back as it was."), serious: true };
    },
    async csvImport() {
      const [formula, text] = (await exported(await newSheet("=1+1,'=1+1"), "text/csv")).trim().split(",");
      if (text === "'=1+1") return differs("In imported CSV, a leading ' stays in the cell.");
      if (text !== "=1+1")
        return { ...differs("In imported CSV, a leading ' does not stop a formula."), serious: true };
      return whether(
        formula !== "=1+1",
        "In imported CSV, = begins a formula and ' begins text.",
        "Imported CSV holds no formulas.",
      );
    },
  };
}
