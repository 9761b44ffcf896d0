import { here } from "../shell/navigate.ts";
import { hrefOf } from "../shell/use-url-state.ts";

const TRIP = "picket.picker-trip";

/** Leaves for the Picker on Google's own page, which needs no third-party cookies. `only` is a file or a folder. */
export function leaveForPicker(only: string | undefined): void {
  const trip = crypto.randomUUID();
  sessionStorage.setItem(TRIP, trip);
  location.assign(hrefOf("/auth/pick", { file: only, next: `${here()}#trip=${trip}` }));
}

/**
 * The files that were chosen there, once. Only the tab that left knows the trip's id, so a link that someone else has
 * made cannot pick files.
 */
export function takeChosenFiles(): string[] {
  const answer = new URLSearchParams(location.hash.slice(1));
  if (!answer.has("trip")) return [];
  history.replaceState(history.state, "", location.pathname + location.search);
  const isOurs = answer.get("trip") === sessionStorage.getItem(TRIP);
  sessionStorage.removeItem(TRIP);
  return isOurs ? answer.getAll("picked") : [];
}
