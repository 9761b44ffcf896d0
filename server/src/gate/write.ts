import { type DriveFile, type FileRef, MY_DRIVE_ROOT, type NewFile } from "../google/drive.ts";
import { countPicks, lockPicks, storePicks } from "../records/picks/store.ts";
import { decide } from "../rules/decision/decide.ts";
import type { Facts, FileFacts, Source } from "../rules/decision/facts.ts";
import { plainFacts } from "../rules/decision/plain-file.ts";
import { Refusal } from "../rules/decision/refusal.ts";
import { sourceEntry } from "../rules/decision/source.ts";
import { type Call, enforce } from "./call.ts";
import { demandContent, requestFor } from "./content.ts";
import { fileFacts } from "./file-facts.ts";
import { manageLink } from "./links.ts";
import { tooManyPicks } from "./pick-files.ts";
import { see, seeFolder } from "./see.ts";
import { type Written, writeOnce } from "./write-once.ts";

export async function updateFile(
  call: Call,
  ref: FileRef,
  change: { name?: string; description?: string },
): Promise<Written> {
  const item = await see(call, ref, { follow: false });
  return writeOnce(call, {
    facts: item.facts,
    request: requestFor(item, change),
    identity: [item.file.id, change],
    refs: [item.ref],
    send: (drive, file) => drive.update(file, change),
  });
}

export async function copyFile(
  call: Call,
  ref: FileRef,
  folderRef: FileRef | undefined,
  givenName: string | undefined,
): Promise<Written> {
  const original = await see(call, ref, { follow: true });
  demandContent(call, original);
  const folder = await seeDestination(call, folderRef);
  const { source } = original.facts.drive as FileFacts;
  // Otherwise a copy would carry content out from under its source's rules, or to people whom it was not shared with.
  if (!source || sourceEntry(source) !== sourceEntry(folder.source)) {
    throw new Refusal("source_not_approved", {
      cause: "A copy must stay in its original's source: the same shared drive, or the user's own My Drive.",
      remedy: "Give a picked folder there as folder_id; a file that someone else owns cannot be copied.",
    });
  }
  if (folder.shared && folder.ref.id !== original.file.parentId) {
    throw new Refusal("source_not_approved", {
      cause: "A copy may not go into a shared folder other than its original's.",
      remedy: "Give the original's folder, or one that is not shared, as folder_id.",
    });
  }
  const name = givenName ?? `Copy of ${original.file.name}`;
  call.trail.judged = { facts: original.facts, verdict: original.verdict };
  return writeOnce(call, {
    facts: original.facts,
    request: { ...requestFor(original, { name }), folder: { id: folder.ref.id, name: folder.name } },
    identity: [original.file.id, folder.ref.id, name],
    refs: [original.ref, folder.ref],
    before: () => demandRoom(call),
    send: (drive, file, parent) => drive.copy(file, parent, name),
    // Copying must not be a way to renew a pick.
    after: (file) => pickMade(call, file, new Date(original.state.pick?.pickedAt ?? 0)),
  });
}

export async function createFile(call: Call, file: NewFile, folderRef: FileRef | undefined): Promise<Written> {
  const folder = await seeDestination(call, folderRef);
  const drive = call.drive ? plainFacts(file.mimeType, folder.source, call.settings.blockedLabels) : "disconnected";
  const facts: Facts = { caller: call.caller, pick: folder.pick, drive };
  const verdict = decide(call.settings, facts);
  call.trail.judged = { facts, verdict };
  if (verdict.outcome !== "approval_required") enforce(call, facts);
  return writeOnce(call, {
    facts,
    request: {
      folder: { id: folder.ref.id, name: folder.name },
      arguments: { name: file.name, mime_type: file.mimeType, text: file.content?.text ?? "" },
    },
    identity: [folder.ref.id, file],
    refs: [folder.ref],
    before: () => demandRoom(call),
    send: (drive, parent) => drive.create(parent, file),
    after: (made) => pickMade(call, made, call.now),
  });
}

interface Destination {
  ref: FileRef;
  name: string;
  pick: Facts["pick"];
  /** That of a file made in it, which outside a shared drive is the user's own. */
  source: Source;
  shared: boolean;
}

async function seeDestination(call: Call, ref: FileRef = { id: MY_DRIVE_ROOT }): Promise<Destination> {
  const item = await seeFolder(call, ref);
  if (!item) return { ref, name: "My Drive", pick: "exempt", source: { kind: "my-drive" }, shared: false };
  const { name, driveId, shared, ownedByMe } = item.file;
  return {
    ref: item.ref,
    name,
    pick: item.facts.pick,
    source: driveId ? { kind: "shared-drive", id: driveId } : { kind: "my-drive" },
    shared: driveId !== undefined || !ownedByMe || shared !== false,
  };
}

async function demandRoom({ services, subject, settings }: Call): Promise<void> {
  if ((await countPicks(services.db, subject.id)) < settings.maxPicks) return;
  throw new Refusal("rate_limited", {
    cause: "A new file becomes a pick.",
    remedy: tooManyPicks(settings.maxPicks),
    link: manageLink(services),
  });
}

async function pickMade(
  { services, subject, settings, admission }: Call,
  file: DriveFile,
  pickedAt: Date,
): Promise<void> {
  const facts = fileFacts(file, { domains: subject.domains, askedLabels: settings.blockedLabels, abusiveMark: null });
  await services.db.transaction(async (tx) => {
    if (await lockPicks(tx, subject.id))
      await storePicks(
        tx,
        subject.id,
        [{ fileId: file.id, resourceKey: file.resourceKey, name: file.name, facts, pickedAt }],
        admission.agent.id,
      );
  });
}
