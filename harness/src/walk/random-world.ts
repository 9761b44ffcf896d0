import { OPEN_POLICY } from "../scenario/matrix.ts";
import type { WrittenScenario } from "../team/scenario-for-policy.ts";
import { MIME } from "../world/mime-types.ts";
import { readingsSchema } from "../world/readings.ts";
import type { FileInput } from "../world/schema.ts";
import type { Random } from "./random.ts";

export const USERS = ["ana@example.com", "bo@example.com", "cy@example.com"];
export const ORG_UNITS = ["/", "/Sales", "/Sales/East", "/Salesforce"];
export const GROUPS = ["pilot@example.com", "staff@example.com"];
export const WORDS = ["budget", "roadmap", "contract", "minutes"];
export const AGENTS = ["key", "claude", "narrow", "stranger"];
const DRIVES = ["0AOpen", "0AOther", "0ALocked"];
const ROLES = ["reader", "commenter", "writer", "writer"] as const;
const SOURCES = [
  "my-drive",
  "shared-internal",
  "shared-external",
  "domain:partner.example",
  "shared-drive:0AOpen",
  "any-shared-drive",
];

/** No wider entry covers any of these, which would make its removal an error. */
const REMOVABLE = ["my-drive", "shared-internal", "shared-external", "any-shared-drive"];
const GUARDS = ["allow", "audit", "redact", "block"];
const VALUES = [
  "AKIAQ7ZJ4NW2XK5TRV3B",
  "card 4111 1111 1111 1111",
  "SSN 536-90-4399",
  "HERON-48213",
  "postgres://app:swordfish@db.example.com",
];
/** Words that occur only inside those values. */
export const GUESSES = ["swordfish", "swordfish", "4111", "4399", "48213"];

/** Now and then the text gets a sensitive value. */
export const spiked = (random: Random, text: string): string =>
  random.chance(15) ? `${text} with ${random.one(VALUES)} in it` : text;

/** Each state that a file can be put in, and taken out of. */
export const STATES: Partial<FileInput>[] = [
  { trashed: true },
  { deleted: true },
  { irm: "readers" },
  { irm: "writers" },
  { irm: "dlp" },
  { dlp: "warn" },
  { caa: "met" },
  { caa: "blocked" },
  { caa: "missing" },
  { cse: true },
  { spam: true },
  { malware: true },
  { labels: ["secret"] },
  { labels: ["public", "legal"] },
  { labelsHidden: true },
  { metadataLag: true },
  { sharingLocked: true },
  { omit: ["capabilities/canDownload"] },
  { omit: ["capabilities/canAccessViaGenAi"] },
];
export const FOLDER_STATES: Partial<FileInput>[] = [{ trashed: true }, { labels: ["secret"] }, { spam: true }];

/** One setting with a value. Most values let calls through, or a walk would seldom get past its first rule. */
export function randomSetting(random: Random): Record<string, unknown> {
  const permission = random.one(["allow", "ask", "ask", "deny"]);
  return random.one([
    { service: random.one(["on", "on", "off"]) },
    { access: "sources", accessReason: "A random walk" },
    { access: random.one(["picked", "sources"]), accessReason: "A random walk" },
    { sources: random.some(SOURCES, 65) },
    { sources: { add: random.some(SOURCES.slice(3, 5), 70), remove: [random.one(REMOVABLE)] } },
    { keyDays: random.one([2, 365]) },
    { agents: random.one(["any", ["claude"], ["cursor", "https://stranger.example/client"]]) },
    { apiKeys: random.one(["on", "on", "off"]) },
    { networks: random.one(["any", ["203.0.113.0/24", "2001:db8::/32"]]) },
    ...["read", "download", "permissions", "create", "update"].map((action) => ({ [action]: permission })),
    { read: "ask", download: "ask", permissions: "ask", create: "ask", update: "ask" },
    { edit: permission, editFiles: random.one(["own", "picked", "picked"]) },
    { writeTo: random.one(["private", "internal", "any"]) },
    { blockedLabels: random.some(["secret", "legal"], 60) },
    { blockedTypes: random.some(["text/csv", "text/*", MIME.doc], 35) },
    { pickDays: random.one([2, 30, 400]) },
    { maxPicks: random.one([8, 20, 1000]) },
    { callsPerMinute: random.one([15, 600]) },
    { filesPerDay: random.one([2, 5, 1000]) },
    { [random.one(["secrets", "paymentData", "nationalIds"])]: random.one(GUARDS) },
    { secrets: random.one(GUARDS), paymentData: random.one(GUARDS), nationalIds: random.one(GUARDS) },
    { uninspected: random.one(["allow", "block"]) },
    { patterns: [{ name: "project", pattern: "HERON-\\d{5}", action: random.one(["audit", "redact", "block"]) }] },
  ]);
}

/** A ceiling only takes away, so it neither adds to a list nor gives a reason. */
export function randomCeiling(random: Random): Record<string, unknown> {
  const setting = randomSetting(random);
  return "accessReason" in setting || Object(setting.sources).add ? { access: "picked" } : setting;
}

export const randomText = (random: Random): string =>
  `Subject,Count\n${spiked(random, `About the ${random.one(WORDS)} plan`)},${random.between(1, 999)}\n${random.chance(12) ? "A long line of text goes on.\n".repeat(1500) : ""}`;

function randomFiles(random: Random): FileInput[] {
  const files: FileInput[] = [];
  for (let index = 0; index < 20; index++) {
    const folders = files.filter(({ mimeType }) => mimeType === MIME.folder);
    const plain = files.filter(({ shortcutTo }) => !shortcutTo);
    const kind = index < 4 ? "folder" : index > 16 ? "shortcut" : "file";
    const owner = random.one([...USERS, ...USERS, "pat@partner.example", "eve@notpartner.example"]);
    const place =
      folders.length > 0 && random.chance(40)
        ? { parent: random.one(folders).id }
        : random.chance(25)
          ? { drive: random.one(DRIVES) }
          : { owner };
    const grantees = random.some([...USERS, ...GROUPS], kind === "folder" ? 20 : 45);
    if (random.chance(15)) grantees.push(random.one(["anyone", "example.com", "pat@partner.example"]));
    const states = random.some(kind === "file" ? STATES : FOLDER_STATES, kind === "file" ? 2 : 4);
    files.push({
      id: `${kind}${index}`,
      name: spiked(random, `${random.one(WORDS)} ${index}`),
      ...place,
      ...(grantees.length > 0 && {
        access: Object.fromEntries(grantees.map((grantee) => [grantee, random.one(ROLES)])),
      }),
      ...(kind === "folder" && { mimeType: MIME.folder }),
      ...(kind === "shortcut" && { shortcutTo: random.one(plain).id }),
      ...(kind === "file" && {
        mimeType: random.one(["text/plain", "text/plain", "text/csv", MIME.doc]),
        text: randomText(random),
      }),
      ...Object.assign({}, ...states),
    });
  }
  return files;
}

export function randomWorld(random: Random): Omit<WrittenScenario, "steps"> {
  const rule = (): object =>
    Object.assign({}, ...Array.from({ length: random.between(0, 3) }, () => randomSetting(random)));
  const root = {
    ...OPEN_POLICY.orgUnits?.["/"],
    edit: "allow",
    editFiles: random.one(["own", "picked", "picked"]),
    writeTo: random.one(["internal", "any"]),
  };
  const ending = (): object => (random.chance(50) ? { until: random.one(["2027-01-04T11:00:00Z", "2027-01-06"]) } : {});
  const files = randomFiles(random);
  const readings = random
    .some(Object.entries(readingsSchema.shape), 50)
    .map(([name, { options }]) => [name, random.one(options)]);
  return {
    agents: { narrow: { sees: "assigned" }, stranger: { client: "https://stranger.example/client" } },
    world: {
      orgUnits: ORG_UNITS.slice(1),
      users: [
        ...USERS.map((email) => ({ email, orgUnit: random.one(ORG_UNITS) })),
        { email: "admin@example.com", admin: true },
      ],
      groups: {
        "pilot@example.com": random.some(USERS, 40),
        "staff@example.com": random.some([...USERS, "pilot@example.com", "pat@partner.example"], 40),
      },
      sharedDrives: DRIVES.map((id) => ({
        id,
        members: Object.fromEntries(
          random.some(USERS, 70).map((email) => [email, random.one([...ROLES, "organizer"])]),
        ),
        ...(id === "0ALocked" && { irm: random.one(["readers", "writers"]) }),
      })),
      files,
      picks: Object.fromEntries(USERS.map((email) => [email, random.some(files, 75).map(({ id }) => id)])),
      // A Drive that never sends the flag makes every file unverifiable, so such worlds are kept rare.
      readings: Object.fromEntries(
        readings.filter(([name, value]) => name !== "genAi" || value !== "absent" || random.chance(20)),
      ),
      policy: {
        version: 1,
        orgUnits: { ...Object.fromEntries(ORG_UNITS.map((path) => [path, rule()])), "/": root },
        groups: GROUPS.map((group) => ({ group, ...ending(), settings: rule() })),
        users: random.some(USERS, 40).map((user) => ({ user, ...ending(), settings: rule() })),
        ceilings: random
          .some([{ orgUnit: "/Sales" }, { agent: "claude" }, { agent: "key" }], 35)
          .map((over) => ({ ...over, settings: randomCeiling(random) })),
      },
    },
  };
}
