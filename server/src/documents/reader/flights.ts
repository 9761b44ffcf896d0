import { LRUCache } from "lru-cache";
import { EXPORT_LIMIT_MS } from "../../google/drive.ts";
import { MINUTE_MS } from "../../platform/time.ts";
import { Failure } from "../../rules/decision/failure.ts";
import { MB } from "../limits.ts";

/** Downloads in progress, each shared by all the calls that want it. */
export interface Flights<Value> {
  /**
   * Joins the one under this key, or starts it. It is cancelled when its last caller leaves, unless it is an export:
   * those can take longer than a call may, so one goes on, and its outcome is kept for the call that asks again.
   */
  join(
    key: string,
    isExport: boolean,
    signal: AbortSignal,
    load: (signal: AbortSignal) => Promise<Value>,
  ): Promise<Value>;
  isUnclaimed(key: string): boolean;
  /** Those under way finish, but are neither shared nor kept. */
  forget(keyPrefix: string): void;
  close(reason: Error): void;
}

interface Flight<Value> {
  value: Promise<Value>;
  cancel: AbortController;
  waiters: number;
  /** Set once it has ended, if its outcome is worth keeping for a call that asks again. */
  size?: number;
}

interface FlightOptions<Value> {
  /** An export that takes no longer than this is not kept for a call that asks again. */
  quickMs: number;
  sizeOf(value: Value): number;
  /** Told of each that ends well and has not been forgotten. */
  onLanded?(key: string, value: Value): void;
}

/** An export and then its extraction. */
const LONGEST_MS = EXPORT_LIMIT_MS + MINUTE_MS;
const UNCLAIMED = { max: 500, maxSize: 64 * MB, ttl: 2 * MINUTE_MS, ttlAutopurge: true };

export function createFlights<Value>({ quickMs, sizeOf, onLanded }: FlightOptions<Value>): Flights<Value> {
  const flights = new Map<string, Flight<Value>>();
  const unclaimed = new LRUCache<string, Flight<Value>>(UNCLAIMED);

  /** False when the flight was forgotten or abandoned meanwhile. */
  const land = (key: string, flight: Flight<Value>): boolean => flights.get(key) === flight && flights.delete(key);

  function keep(key: string, flight: Flight<Value>): void {
    if (flight.size !== undefined) unclaimed.set(key, flight, { size: flight.size });
  }

  function launch(key: string, isExport: boolean, load: (signal: AbortSignal) => Promise<Value>): Flight<Value> {
    const cancel = new AbortController();
    const began = performance.now();
    const limit = isExport ? setTimeout(() => cancel.abort(tookTooLong()), LONGEST_MS).unref() : undefined;
    const flight: Flight<Value> = { cancel, waiters: 0, value: load(cancel.signal).finally(() => clearTimeout(limit)) };
    flights.set(key, flight);
    flight.value.then(
      (value) => {
        if (!land(key, flight)) return;
        onLanded?.(key, value);
        // One that was quick can be made again, and will then be current.
        if (isExport && performance.now() - began > quickMs) flight.size = 1 + sizeOf(value);
        if (flight.waiters === 0) keep(key, flight);
      },
      (error) => {
        // A lasting failure is kept too, or the agent would be told to ask again for ever.
        const lasts = error instanceof Failure && error.code !== "upstream_unavailable";
        if (land(key, flight) && isExport && lasts) flight.size = 1;
        if (flight.waiters === 0) keep(key, flight);
        cancel.abort(error);
      },
    );
    return flight;
  }

  function wait(key: string, flight: Flight<Value>, isExport: boolean, signal: AbortSignal): Promise<Value> {
    const { promise, resolve, reject } = Promise.withResolvers<Value>();
    const leave = (): void => {
      flight.waiters -= 1;
      reject(isExport ? stillExporting() : signal.reason);
      if (isExport || flight.waiters > 0) return;
      land(key, flight);
      flight.cancel.abort(signal.reason);
    };
    flight.waiters += 1;
    signal.addEventListener("abort", leave);
    flight.value.then(resolve, reject);
    return promise.finally(() => signal.removeEventListener("abort", leave));
  }

  return {
    async join(key, isExport, signal, load) {
      signal.throwIfAborted();
      const kept = unclaimed.get(key);
      const flight = kept ?? flights.get(key) ?? launch(key, isExport, load);
      // A call may get this export and then run out of time over another. Its retry needs both.
      if (isExport) signal.addEventListener("abort", () => keep(key, flight));
      if (!kept) return wait(key, flight, isExport, signal);
      unclaimed.delete(key);
      return kept.value;
    },
    isUnclaimed: (key) => unclaimed.has(key),
    forget(keyPrefix) {
      for (const store of [flights, unclaimed])
        for (const key of [...store.keys()]) if (key.startsWith(keyPrefix)) store.delete(key);
    },
    close(reason) {
      for (const flight of flights.values()) flight.cancel.abort(reason);
      flights.clear();
      unclaimed.clear();
    },
  };
}

const stillExporting = (): Failure =>
  new Failure(
    "upstream_unavailable",
    "Google is still exporting this file, which can take two minutes for a large one. The export goes on: ask again now, with the same arguments, to get it.",
  );

const tookTooLong = (): Failure =>
  new Failure(
    "too_large",
    "Google did not finish exporting this file in three minutes. Ask the user for a smaller part of it.",
  );
