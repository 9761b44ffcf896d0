import { storeNames } from "../records/picks/store.ts";
import type { Call } from "./call.ts";

const PAGE_SIZE = 1000;
const MAX_PAGES = 5;

/**
 * Brings the names that picks hold up to date, before they are searched or sorted. The narrow grant sees little but the
 * person's picks, so Drive's list of everything has them at a fiftieth of the quota that asking for each would take.
 */
export async function refreshPickNames({ gate, person, drive }: Call): Promise<void> {
  let token: string | undefined;
  for (let pages = 0; pages < MAX_PAGES; pages++) {
    const page = await drive.find({}, { size: PAGE_SIZE, token });
    await storeNames(gate.db, person.id, page.files);
    token = page.nextToken;
    if (!token) return;
  }
}
