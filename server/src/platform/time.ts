export const MINUTE_MS = 60_000;
export const DAY_MS = 86_400_000;

/** Whole minutes and UTC days since 1970: the windows in which limits count. */
export const minuteOf = (time: Date): number => Math.floor(time.getTime() / MINUTE_MS);
export const dayOf = (time: Date): number => Math.floor(time.getTime() / DAY_MS);
