import type { SettingName, Settings } from "../model/policy.ts";
import { KEY, PRESETS } from "../scenario/vocabulary.ts";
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
}

const USUAL_SOURCES = ["my-drive", "shared-internal", "shared-external"];

/** Stands for the probe's file in its step. */
export const THE_FILE = "{file}";

const read = (label: string, rest: Omit<Probe, "step" | "label"> = {}, step: WrittenStep = {}): Probe => ({
  label,
  step: { read: THE_FILE, ...step },
  ...rest,
});
const on = (verb: string): Probe[] => [{ label: "notes", step: { [verb]: THE_FILE } }];

export const ORDINARY_READ: Probe = read("notes");
export const TRASHED_READ: Probe = read("trashed", { keys: { trashed: true } });

/** The calls whose outcome rests on each setting. The three limits take too many calls to reach, and pickDays takes time. */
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
  blockedLabels: ({ blockedLabels }) => blockedLabels.map((id) => read(id, { keys: { labels: [id] } })),
  blockedTypes: ({ blockedTypes }) =>
    blockedTypes.map((type) => ({
      label: type,
      step: { get: THE_FILE },
      keys: { mimeType: type.replace("*", "x-example") },
    })),
};
