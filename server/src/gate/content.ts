import { abusiveFiles } from "@picket/db";
import { DriveRefusal, FOLDER, SHORTCUT } from "../google/drive.ts";
import type { ApprovalRequest } from "../records/approvals/seek.ts";
import type { DriveFacts, FileFacts } from "../rules/decision/facts.ts";
import { Failure } from "../rules/decision/failure.ts";
import { type Call, enforce } from "./call.ts";
import { driveFactsOf, type Examined, examine } from "./examine.ts";
import { manageLink } from "./links.ts";
import { demandVisible, type Named } from "./see.ts";

export const requestFor = ({ file }: Named, rest: Record<string, string> = {}): ApprovalRequest => ({
  file: { id: file.id, name: file.name, mimeType: file.mimeType },
  arguments: rest,
});

export function folderNote(call: Call): string {
  const list = "List what is in it by passing its id as folder_id.";
  return call.grant === "picked"
    ? `Picking a folder does not pick the files in it: the user picks each one at ${manageLink(call.services)}. ${list}`
    : list;
}

export function demandContent(call: Call, { file }: Named): void {
  if (file.mimeType === FOLDER)
    throw new Failure("unsupported_type", `This is a folder, which has no content of its own. ${folderNote(call)}`);
  if (file.mimeType === SHORTCUT)
    throw new Failure(
      "unsupported_type",
      "This is a shortcut, which has no content of its own. Name the file that it points to.",
    );
}

/** Fetches content, and counts the file as released. A late no from Drive becomes a verdict like any other. */
export async function release<Result>(call: Call, item: Named, fetch: () => Promise<Result>): Promise<Result> {
  const about = { id: item.file.id, givenId: item.givenId };
  const facts = call.trail.judged?.facts ?? item.facts;
  const result = await fetch().catch(async (error: unknown) => {
    enforce(call, { ...facts, drive: await lateFacts(call, item, error) }, about);
    throw error;
  });
  if (item.state.releasedToday) return result;

  const { filesPerDay: limit } = call.settings;
  if (await call.services.ledger.release({ userId: call.subject.id, day: call.asker.day, fileId: about.id, limit }))
    return result;
  // Other calls have taken the last of the day's files since this one began.
  enforce(call, { caller: { ...facts.caller, usage: { calls: 0, files: limit + 1 } } });
  throw new Error("A call over its limit was not refused.");
}

async function lateFacts(call: Call, item: Named, error: unknown): Promise<DriveFacts> {
  const known = item.facts.drive as FileFacts;
  const kind = error instanceof DriveRefusal ? error.kind : undefined;
  if (kind === "abusive") {
    // Metadata need not show this, and lists have only metadata to go by.
    const mark = { contentMark: item.file.contentMark };
    await call.services.db
      .insert(abusiveFiles)
      .values({ fileId: item.file.id, ...mark })
      .onConflictDoUpdate({ target: abusiveFiles.fileId, set: mark });
    return { ...known, abusive: true };
  }
  if (kind === "restricted" || kind === "forbidden") {
    // The file changed between the two requests, and its metadata now says how.
    const [again] = await examine(call, [{ ref: item.ref, state: item.state }]);
    await demandVisible(call, { ...(again as Examined), viaShortcut: item.viaShortcut }, item.givenId);
    return { ...known, canDownload: false };
  }
  return driveFactsOf(error);
}
