import { type FileRef, FOLDER, MY_DRIVE_ROOT } from "../google/drive.ts";
import { DAY_MS } from "../platform/time.ts";
import { recordDemand } from "../records/refusal-counts.ts";
import { Failure } from "../rules/decision/failure.ts";
import { isReason } from "../rules/decision/reasons.ts";
import { sourceEntry } from "../rules/decision/source.ts";
import { type Call, refusalFor } from "./call.ts";
import { candidates, type Examined, examine, followShortcuts, isVisible, type Visible } from "./examine.ts";

/** A file that the agent has named, and that has passed. */
export type Named = Visible & { givenId: string };

/** Takes one file through every check but approval, or refuses the call. `follow` takes a shortcut for its target. */
export async function see(call: Call, ref: FileRef, { follow }: { follow: boolean }): Promise<Named> {
  const { file: admitted } = call.admission;
  call.trail.fileId ??= ref.id;
  let items = await examine(
    call,
    admitted?.id === ref.id ? [{ ref, state: admitted.state }] : await candidates(call, [ref]),
  );
  if (follow) items = await followShortcuts(call, items);
  return demandVisible(call, items[0] as Examined, ref.id);
}

/** Undefined for the top of My Drive: nobody can pick it, Drive hides it from the narrow scope, and it is the user's own. */
export async function seeFolder(call: Call, ref: FileRef): Promise<Named | undefined> {
  if (ref.id === MY_DRIVE_ROOT) return undefined;
  const item = await see(call, ref, { follow: true });
  if (item.file.mimeType !== FOLDER)
    throw new Failure(
      "invalid_arguments",
      "folder_id names a file and not a folder. Give a folder's id, or leave it out.",
    );
  return item;
}

export async function demandVisible(call: Call, item: Examined, givenId: string): Promise<Named> {
  const { facts, verdict } = item;
  call.trail.judged = { facts, verdict };
  if (item.viaShortcut) call.trail.detail = { ...call.trail.detail, targetId: item.ref.id };
  if (isVisible(item)) return Object.assign(item, { givenId });

  if (!isReason(verdict.outcome)) throw new Error("A file was left undecided.");
  if (verdict.outcome === "source_not_approved" && typeof facts.drive === "object" && facts.drive.source) {
    await recordDemand(call.services.db, {
      kind: "source",
      value: sourceEntry(facts.drive.source),
      userId: call.subject.id,
      lastAt: call.now,
    });
  }
  throw refusalFor(call, verdict.outcome, { id: item.ref.id, givenId });
}

/** A shortcut's target if that passes by itself, and otherwise nothing about it at all. */
export async function seeTarget(call: Call, shortcut: Visible): Promise<Visible | undefined> {
  return (await followShortcuts(call, [shortcut])).filter(isVisible).find(({ viaShortcut }) => viaShortcut);
}

/** When the pick that this call relies on ends. */
export function pickExpiry({ grant, settings }: Call, { state }: Visible): Date | undefined {
  return grant === "picked" && state.pick ? new Date(state.pick.pickedAt + settings.pickDays * DAY_MS) : undefined;
}
