import type { DriveQuery } from "../../google/drive.ts";
import { DAY_MS } from "../../platform/time.ts";
import { findPicks, type PickOrder, type PickPlace } from "../../records/calls/file-states.ts";
import type { Facts } from "../../rules/decision/facts.ts";
import type { Call } from "../call.ts";
import { check, checkDriveRefusal } from "../check.ts";
import { type CheckedFile, checkFiles, hasPassed, type PassedFile } from "../file.ts";
import { refreshPickNames } from "../pick-names.ts";
import { confirmHits, MOST_DROPPED } from "./confirm-hits.ts";
import { openCursor, sealCursor } from "./cursor.ts";
import { type Filled, fillPage, SCAN_BUDGET } from "./fill-page.ts";

export interface Paging {
  size: number;
  cursor: string | undefined;
}

export interface Listing {
  files: PassedFile[];
  nextCursor: string | undefined;
  /** Drive did not search everywhere. */
  incomplete: boolean;
}

/** The file to start with, and the page of Drive's that it was on. */
type DrivePlace = [token: string | null, size: number, fileId: string | null];

/** The caller's live picks, in an order that Picket knows without Drive. */
export function listPicks(call: Call, order: PickOrder, paging: Paging): Promise<Listing> {
  const { gate, settings, agent, now } = call;
  const since = new Date(now.getTime() - settings.pickDays * DAY_MS);
  return list<PickPlace>(call, order, paging, async (start) => {
    if (order === "name" && !start) await refreshPickNames(call);
    const filled = await fillPage(paging.size, start, async (from, count) => {
      const picks = await findPicks(gate.database, call, {
        order,
        from,
        limit: count + 1,
        since,
        assignedOnly: agent.assignedOnly,
      });
      const places = picks.map(({ key, id }): PickPlace => [key, id]);
      const wanted = picks.slice(0, count);
      const states = wanted.map(({ state }) => state);
      const files = forList(call, await checkFiles(call, wanted, { states, setsAside: true }));
      return { rows: files.map((file, index) => ({ file, at: places[index] as PickPlace })), next: places[count] };
    });
    return { ...filled, incomplete: false };
  });
}

/**
 * What Drive finds, cut down to what the caller may hear of. Only a caller that goes on to ask `isSafeHit` of each file
 * itself may take them `unconfirmed`.
 */
export function findFiles(call: Call, query: DriveQuery, paging: Paging, unconfirmed = false): Promise<Listing> {
  const scope = JSON.stringify({ ...query, folder: query.folder?.id, folders: query.folders?.map(({ id }) => id) });
  return list<DrivePlace>(call, scope, paging, async (start) => {
    let incomplete = false;
    const filled = await fillPage<DrivePlace>(paging.size, start, async (from, count, needed) => {
      const [token = null, earlierSize = 0, firstId = null] = from ?? [];
      // Drive charges the same for a page of any size. One that is resumed must reach past the file to start with.
      const size = Math.min(Math.max(count, 100) + (firstId ? earlierSize : 0), 1000);
      const page = await call.drive.find(query, { size, token: token ?? undefined });
      incomplete ||= page.incomplete;
      call.audit.leftOut ??= page.rejection;
      // If that file has gone, the whole page comes again: better twice than never.
      const skipped = Math.max(
        0,
        page.files.findIndex(({ id }) => id === firstId),
      );
      const metadata = page.files.slice(skipped);
      const files = forList(call, await checkFiles(call, metadata, { metadata }));
      const rows = files.map((file, index) => ({ file, at: [token, skipped + index, file.ref.id] as DrivePlace }));
      const next: DrivePlace | undefined = page.nextToken ? [page.nextToken, 0, null] : undefined;
      const { words, namesOnly = false } = query;
      if (!words || unconfirmed) return { rows, next };

      const hits = files.filter(hasPassed);
      const { dropped, next: unreached } = await confirmHits(call, hits, { words, namesOnly, needed });
      const end = unreached ? files.indexOf(unreached) : files.length;
      return {
        rows: rows.slice(0, end).filter(({ file }) => !dropped.includes(file as PassedFile)),
        next: rows[end]?.at ?? next,
        cost: Math.max(end, (dropped.length * SCAN_BUDGET) / MOST_DROPPED),
      };
    });
    return { ...filled, incomplete };
  });
}

async function list<Place>(
  call: Call,
  scope: string,
  { cursor }: Paging,
  fill: (start: Place | undefined) => Promise<Filled<Place> & { incomplete: boolean }>,
): Promise<Listing> {
  const facts: Facts = {
    caller: call.callerFacts,
    pick: "exempt",
    drive: call.connected ? "reachable" : "disconnected",
  };
  check(call, facts);
  const { files, next, incomplete } = await fill(openCursor<Place>(call, scope, cursor)).catch((error: unknown) =>
    checkDriveRefusal(call, facts, error),
  );
  return { files, nextCursor: next === undefined ? undefined : sealCursor(call, scope, next), incomplete };
}

/** A reason that concerns the caller, and not a file, refuses the whole list. */
export function forList(call: Call, files: CheckedFile[]): CheckedFile[] {
  for (const { facts } of files) {
    if (typeof facts.drive === "string" && facts.drive !== "missing") check(call, { ...facts, pick: "exempt" });
  }
  return files;
}
