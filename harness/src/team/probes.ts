import type { SettingName, Settings } from "../model/policy.ts";
import { KEY, PRESETS } from "../scenario/vocabulary.ts";
import { MIME } from "../world/mime-types.ts";
import type { FileInput } from "../world/schema.ts";

export type WrittenStep = Record<string, unknown>;

/** A call worth making, and the file that it needs. */
export interface Probe {
  step: WrittenStep;
  /** Tells the file from this person's others. */
  label: string;
  keys?: Partial<FileInput>;
  source?: string;
  unpicked?: true;
  sharedWith?: "colleague" | "anyone";
}

const USUAL_SOURCES = ["my-drive", "shared-internal", "shared-external"];

/** Stands for the probe's file in its step. */
export const THE_FILE = "{file}";

/** Marks the call that is meant to be over `callsPerMinute`. */
export const ONE_TOO_MANY = "One call too many in a minute";

const read = (label: string, rest: Omit<Probe, "step" | "label"> = {}, step: WrittenStep = {}): Probe => ({
  label,
  step: { read: THE_FILE, ...step },
  ...rest,
});
const on = (verb: string): Probe[] => [{ label: "notes", step: { [verb]: THE_FILE } }];

const holding = (label: string, text: string): Probe[] => [read(label, { keys: { text } })];

const PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==";

export const ORDINARY_READ: Probe = read("notes");
export const TRASHED_READ: Probe = read("trashed", { keys: { trashed: true } });

/** The calls whose outcome rests on each setting. The ones that take time have none, and nor have `patterns`. */
export const PROBES: Partial<Record<SettingName, (settings: Settings) => Probe[]>> = {
  access: () => [read("unpicked", { unpicked: true })],
  sources: ({ sources }) => [...new Set([...sources, ...USUAL_SOURCES])].map((source) => read(source, { source })),
  agents: ({ agents }) =>
    [...new Set([...(agents === "any" ? [] : agents), ...PRESETS, "unknown-client"])].map((agent) =>
      read("notes", {}, { agent }),
    ),
  apiKeys: () => [read("notes", {}, { agent: KEY })],
  networks: () => [read("notes", {}, { address: "198.51.100.200" })],
  download: () => on("download"),
  permissions: () => on("permissions"),
  update: () => on("update"),
  create: () => [...on("copy"), { label: "notes", step: { create: "Minutes" } }],
  edit: () => on("agentEdit"),
  editFiles: () => on("agentEdit"),
  writeTo: ({ update }) =>
    (["colleague", "anyone"] as const).map((sharedWith) => ({
      label: `shared with ${sharedWith}`,
      sharedWith,
      ...(update === "deny"
        ? {
            step: { create: "Minutes", with: { folder_id: THE_FILE } },
            keys: { text: undefined, mimeType: MIME.folder },
          }
        : { step: { update: THE_FILE } }),
    })),
  secrets: () => holding("key", "The key is AKIAQ7ZJ4NW2XK5TRV3B."),
  paymentData: () => holding("card", "Card 4111 1111 1111 1111."),
  nationalIds: () => holding("ssn", "SSN 536-90-4399."),
  uninspected: () => [read("picture", { keys: { text: undefined, mimeType: "image/png", base64: PIXEL } })],
  blockedLabels: ({ blockedLabels }) => blockedLabels.map((id) => read(id, { keys: { labels: [id] } })),
  blockedTypes: ({ blockedTypes }) =>
    blockedTypes.map((type) => ({
      label: type,
      step: { get: THE_FILE },
      keys: { mimeType: type.replace("*", "x-example") },
    })),
};

/** A higher limit would take more calls, or more files, than a scenario should hold. */
const MOST_CALLS = 2000;
const MOST_FILES = 50;

const files = (count: number, verb: string): Probe[] =>
  Array.from({ length: count }, (_, index) => ({ label: `file ${index + 1}`, step: { [verb]: THE_FILE } }));

/** The calls that use a limit up, and then the one that it refuses. */
export const LIMIT_PROBES: Partial<Record<SettingName, (settings: Settings) => Probe[]>> = {
  callsPerMinute: ({ callsPerMinute: times }) =>
    times > MOST_CALLS
      ? []
      : [
          ...(times > 0 ? [{ label: "notes", step: { get: THE_FILE, times } }] : []),
          { label: "notes", step: { get: THE_FILE, note: ONE_TOO_MANY } },
        ],
  filesPerDay: ({ filesPerDay }) => (filesPerDay > MOST_FILES ? [] : files(filesPerDay + 1, "read")),
  maxPicks: ({ maxPicks }) =>
    maxPicks > MOST_FILES ? [] : [...files(maxPicks, "get"), { label: "file 1", step: { create: "One more" } }],
};
