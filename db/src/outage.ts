import { sqlState } from "./database.ts";

export const LOCK_TIMEOUT = "55P03";

/** Postgres's classes for connections, resources, cancellation and shutdown, and the driver's and system's codes. */
const OUTAGE =
  /^(08|53|57|55P03|25P03|CONNECT|(QUERY|QUEUE)_TIMEOUT|DATABASE_BUSY|E(CONN|PIPE|TIMEDOUT|NOTFOUND|AI_AGAIN|(HOST|NET)UNREACH))/;

/** Whether the database was out of reach or missed a deadline, so that trying again later may work. */
export const isDatabaseOutage = (error: unknown): boolean => OUTAGE.test(sqlState(error) ?? "");

/** For a statement that was never sent. */
export const databaseBusy = (message: string): Error => Object.assign(new Error(message), { code: "DATABASE_BUSY" });
