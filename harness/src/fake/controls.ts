import { BadInput } from "../input/bad-input.ts";
import { parseInput } from "../input/parse-input.ts";
import { type Readings, readingsSchema } from "../world/readings.ts";
import type { FileInput, Role, World, WorldDrive } from "../world/schema.ts";
import { scopeName, scopeText } from "./app.ts";
import { covers, type FaultInput, faultSchema } from "./http/faults.ts";
import { createQuota, type QuotaUsage } from "./http/quota.ts";
import { type ConditionsInput, conditionsSchema, type LoggedRequest, type Traffic } from "./http/traffic.ts";
import { authorize, type Choice, requestOf } from "./oauth/authorize.ts";
import { issueAccessToken, issueRefreshToken, revokeConsent } from "./oauth/tokens.ts";
import * as directory from "./state/change-directory.ts";
import { patchFile, patchSharedDrive } from "./state/change-files.ts";
import { type Patch, patchSchema } from "./state/patch.ts";
import type { StoredFile } from "./state/state.ts";
import { accountAt, grantFiles, type Store } from "./state/store.ts";

export type FilePatch = Patch<Omit<FileInput, "access"> & { access: Record<string, Role | null> }>;

export interface Connection {
  /** The account's id. */
  sub: string;
  email: string;
  refreshToken: string;
  accessToken: string;
  expiresAt: Date;
  /** As in a token response: URLs between spaces. */
  scope: string;
}

/** What a test can do to Google. Each throws `BadInput` for a mistake, and then changes nothing. */
export interface Controls {
  /** Changes a file by the keys of a world, or adds it. Null or false clears a key. */
  patchFile(id: string, patch: FilePatch): StoredFile;
  file(id: string): StoredFile | undefined;
  files(): StoredFile[];
  patchSharedDrive(id: string, patch: Patch<WorldDrive>): void;
  patchUser(email: string, patch: Patch<directory.UserChange>): void;
  patchOrgUnit(path: string, patch: directory.OrgUnitChange): void;
  patchGroup(email: string, patch: directory.GroupChange): void;
  /** Lets the app's `drive.file` scope reach these files for a user, as the Picker does. */
  grant(email: string, fileIds: readonly string[]): void;
  /** Tokens as if the user had consented. Scopes are URLs or short names; `drive.file` by default. */
  connect(email: string, scopes?: readonly string[]): Connection;
  /** Goes through the sign-in page at `url` without a browser, and gives the address that it redirects to. */
  authorize(url: string | URL, choice?: Choice): string;
  /** As if the user had removed the app from their Google account. */
  revoke(email: string): void;
  /** Returns a function that takes the fault away again. */
  fail(fault: FaultInput): () => void;
  clearFaults(): void;
  /** Oldest first, the parts of a batch included. Holds at least the last 50,000. */
  requests(): LoggedRequest[];
  clearRequests(): void;
  /** Drive quota units spent so far. */
  quotaUsed(): QuotaUsage;
  setReadings(readings: Partial<Readings>): void;
  /** Sets latency, logging, quota limits or the export limit. */
  configure(conditions: ConditionsInput): void;
  /** Starts over from a world, by default the first. People who are in both keep their tokens; all else goes. */
  reset(world?: World): void;
}

export function createControls(store: Store, traffic: Traffic, kinds: readonly string[]): Controls {
  return {
    patchFile: (id, patch) => patchFile(store, id, patch),
    file: (id) => store.state.files.get(id),
    files: () => [...store.state.files.values()],
    patchSharedDrive: (id, patch) => patchSharedDrive(store, id, patch),
    patchUser: (email, patch) => directory.patchUser(store, email, patch),
    patchOrgUnit: (path, patch) => directory.patchOrgUnit(store, path, patch),
    patchGroup: (email, patch) => directory.patchGroup(store, email, patch),
    grant: (email, fileIds) => grantFiles(store, accountAt(store, email).id, fileIds),
    connect(address, scopes = ["drive.file"]) {
      const { id, email } = accountAt(store, address);
      const token = { accountId: id, scopes: scopes.map(scopeName) };
      const refreshToken = issueRefreshToken(store, token);
      return { sub: id, email, refreshToken, ...issueAccessToken(store, token), scope: scopeText(token.scopes) };
    },
    authorize: (url, choice = {}) => authorize(store, requestOf(new URL(url)), choice),
    revoke: (email) => revokeConsent(store, accountAt(store, email).id),
    fail(input) {
      const fault = parseInput(input, faultSchema);
      const unknown = [fault.on].flat().find((on) => !kinds.some((kind) => covers(on, kind)));
      if (unknown !== undefined)
        throw new BadInput(`on: No request is of the kind ${unknown}. Use: ${kinds.join(", ")}.`);
      traffic.faults.push(fault);
      return () => {
        traffic.faults = traffic.faults.filter((other) => other !== fault);
      };
    },
    clearFaults() {
      traffic.faults = [];
    },
    requests: () => [...traffic.requests],
    clearRequests() {
      traffic.requests = [];
    },
    quotaUsed: () => structuredClone(traffic.quota.usage),
    setReadings(readings) {
      store.state.readings = parseInput(
        { ...store.state.readings, ...parseInput(readings, patchSchema) },
        readingsSchema,
      );
      store.changed();
    },
    configure(conditions) {
      traffic.conditions = parseInput(
        { ...traffic.conditions, ...parseInput(conditions, patchSchema) },
        conditionsSchema,
      );
    },
    reset(world) {
      store.reset(world);
      Object.assign(traffic, { requests: [], faults: [], quota: createQuota() });
    },
  };
}
