import { parseRange } from "../documents/tables/range.ts";
import { FETCHING_FORMULA } from "../documents/writing/formulas.ts";
import type { TextChange } from "../documents/writing/replace.ts";
import { GOOGLE_DOC, GOOGLE_SHEET } from "../google/exports.ts";
import { markEdited } from "../records/edits.ts";
import type { DestinationFacts } from "../rules/decision/facts.ts";
import { widest } from "../rules/inspection/inspect-text.ts";
import { clearedToRead, requestFor } from "./approval.ts";
import type { Call } from "./call.ts";
import { disclose } from "./call.ts";
import { check } from "./check.ts";
import { checkWithheld, fileToRead, readInspected } from "./content.ts";
import type { Destination } from "./destination.ts";
import { type CellChange, type Opened, openDoc, openSheet, openTextFile, type Plan } from "./edit-plans.ts";
import type { PassedFile } from "./file.ts";
import { findingsOf, recordFindings, tallyOf } from "./inspection.ts";
import { bytesOf, type Written, writeOnce } from "./write-once.ts";

type Change = TextChange | CellChange;

/** The agent's own words in a change. */
export const textOf = (change: Change): string =>
  "values" in change ? change.values.map((row) => row.join("\t")).join("\n") : change.newText;

/** Opens the file as it is now, and gathers the facts that only its content can give. */
async function open(
  call: Call<"edit">,
  passed: PassedFile,
  change: Change,
): Promise<{ opened: Opened; facts: DestinationFacts }> {
  const file = clearedToRead(call, passed);
  const { mimeType } = file.metadata;
  const toRead = {
    ...fileToRead(call, file),
    comments: (signal: AbortSignal) => call.drive.comments(file.ref, signal),
  };
  const [opened, read] = await Promise.all([
    "values" in change
      ? openSheet(call, file, change)
      : (mimeType === GOOGLE_DOC ? openDoc : openTextFile)(call, file, change),
    // A read has more than the words that can be edited: links, comments, formulas.
    mimeType === GOOGLE_DOC || mimeType === GOOGLE_SHEET ? readInspected(call, toRead) : undefined,
  ]).catch((error: unknown) => checkWithheld(call, file, error));
  const tally = widest([await tallyOf(opened.text, call.settings), read?.tally]);
  recordFindings(call, tally);
  const tables = read?.document.kind === "text" ? read.document.tables : [];
  const fetches = tables.some(({ formulas }) => FETCHING_FORMULA.test(formulas.text));
  return { opened, facts: { existing: findingsOf(call, tally), fetches } };
}

/** Makes one edit. `plan` is undefined for a repeat. */
export async function editFile(
  call: Call<"edit">,
  destination: Destination<PassedFile>,
  change: Change,
): Promise<{ written: Written; plan: Plan | undefined }> {
  const file = { ...destination };
  const learn = (more: DestinationFacts): void => {
    const { approval } = call.audit.decided?.facts ?? {};
    file.facts = { ...file.facts, approval, destination: { ...file.facts.destination, ...more } };
    check(call, file.facts, file);
  };
  let opening: Promise<Opened> | undefined;
  const opened = (): Promise<Opened> =>
    (opening ??= open(call, file, change).then(({ opened, facts }) => {
      learn(facts);
      return opened;
    }));
  let plan: Plan | undefined;
  async function makePlan(): Promise<Plan> {
    const ready = await opened();
    // Even "no match" tells the agent something of the content.
    disclose(call, file, "content");
    plan = await ready.plan();
    // The new words may complete a value that the old ones begin.
    const { rules } = await tallyOf(plan.effect.change?.after ?? "", call.settings);
    const { sought = [], found = [] } = file.facts.destination?.written ?? {};
    learn({ written: { sought, found: [...new Set([...found, ...rules])].sort() } });
    return plan;
  }

  // Where reading asks, even "no match" would tell the agent something that the person has not allowed yet.
  const mayRead = call.settings.read === "allow";
  const written = await writeOnce(call, {
    items: [file],
    request: { ...requestFor(file), ...asGiven(change) },
    identity: [file.ref.id, change],
    bytes: bytesOf(textOf(change)),
    stillHolds: async () => !mayRead || (await opened()).showsEdit(),
    prepare: async () => (mayRead ? (await makePlan()).effect : {}),
    confirm: async () => plan ?? makePlan(),
    async send({ ref, metadata }) {
      // An edit in doubt may have happened, so the mark is set either way.
      const mark = (): Promise<void> =>
        markEdited(call.gate.db, ref.id, { callId: call.audit.callId, editedAt: call.gate.now() });
      await (plan as Plan).send(ref).finally(mark);
      return { ...metadata, modifiedTime: undefined, size: undefined };
    },
  });
  return { written, plan };
}

/** What the person is shown of a change before the file has been opened. */
function asGiven(change: Change): Plan["effect"] & { arguments: Record<string, string> } {
  if (!("values" in change)) return { arguments: {}, change: { before: change.oldText ?? "", after: change.newText } };
  const { sheet = "", range, values } = change;
  const { sheet: named = sheet, area } = range ? parseRange(range) : {};
  return {
    arguments: {},
    cells: { sheet: named, top: area?.top ?? null, left: area?.left ?? 1, before: [], after: values },
  };
}
