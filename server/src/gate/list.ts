import type { DriveQuery } from "../google/drive.ts";
import { DAY_MS } from "../platform/time.ts";
import { findPicks, type PickOrder, type PickPlace } from "../records/picks/find.ts";
import { type Call, enforce, reachDrive, refuseLate } from "./call.ts";
import { openCursor, sealCursor } from "./cursor.ts";
import { type Candidate, candidates, type Examined, examine, type Visible } from "./examine.ts";
import { type Filled, fillPage } from "./scan.ts";

export interface Paging {
  size: number;
  cursor: string | undefined;
}

export interface Listing {
  files: Visible[];
  nextCursor: string | undefined;
  /** Drive did not search everywhere. */
  incomplete: boolean;
}

/** The file to start with, and the page of Drive's that it was on. */
type DrivePlace = [token: string | null, size: number, fileId: string | null];

/** The caller's live picks, in an order that Picket knows without Drive. */
export function listPicks(call: Call, order: PickOrder, paging: Paging): Promise<Listing> {
  const { services, asker, settings, caller, now } = call;
  const since = new Date(now.getTime() - settings.pickDays * DAY_MS);
  return list<PickPlace>(call, order, paging, async (start) => {
    const filled = await fillPage(paging.size, start, async (from, count) => {
      const picks = await findPicks(services.database, asker, {
        order,
        from,
        limit: count + 1,
        since,
        assignedOnly: caller.assignedOnly,
      });
      const places = picks.map(({ key, id }): PickPlace => [key, id]);
      const items = await judge(
        call,
        picks.slice(0, count).map(({ id, state }) => ({ ref: { id }, state })),
      );
      return { rows: items.map((item, index) => ({ item, at: places[index] as PickPlace })), next: places[count] };
    });
    return { ...filled, incomplete: false };
  });
}

/** What Drive finds, cut down to what the caller may hear of. */
export function findFiles(call: Call, query: DriveQuery, paging: Paging): Promise<Listing> {
  return list<DrivePlace>(call, JSON.stringify({ ...query, folder: query.folder?.id }), paging, async (start) => {
    let incomplete = false;
    const filled = await fillPage<DrivePlace>(paging.size, start, async (from, count) => {
      const [token = null, earlierSize = 0, firstId = null] = from ?? [];
      // Drive charges the same for a page of any size. One that is resumed must reach past the file to start with.
      const size = Math.min(Math.max(count, 100) + (firstId ? earlierSize : 0), 1000);
      const page = await reachDrive(call).find(query, { size, token: token ?? undefined });
      incomplete ||= page.incomplete;
      // If that file has gone, the whole page comes again: better twice than never.
      const skipped = Math.max(
        0,
        page.files.findIndex(({ id }) => id === firstId),
      );
      const files = page.files.slice(skipped);
      const found = await candidates(
        call,
        files.map(({ id }) => ({ id })),
      );
      const items = await judge(
        call,
        found.map((candidate, index) => ({ ...candidate, file: files[index] })),
      );
      return {
        rows: items.map((item, index) => ({ item, at: [token, skipped + index, item.ref.id] as DrivePlace })),
        next: page.nextToken ? [page.nextToken, 0, null] : undefined,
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
  enforce(call, { caller: call.caller, pick: "exempt", drive: call.drive ? "reachable" : "disconnected" });
  const { files, next, incomplete } = await fill(openCursor<Place>(call, scope, cursor)).catch((error: unknown) =>
    refuseLate(call, error),
  );
  return { files, nextCursor: next === undefined ? undefined : sealCursor(call, scope, next), incomplete };
}

/** A reason that concerns the caller, and not a file, refuses the whole list. */
async function judge(call: Call, found: Candidate[]): Promise<Examined[]> {
  const items = await examine(call, found);
  for (const { facts } of items) {
    if (facts.drive === "disconnected" || facts.drive === "disabled") enforce(call, { ...facts, pick: "exempt" });
  }
  return items;
}
