import { shapeOf } from "@picket/server/records/audit/replay.ts";
import { decide } from "@picket/server/rules/decision/decide.ts";
import { OPERATIONS } from "@picket/server/rules/decision/operations.ts";
import { plainFacts } from "@picket/server/rules/decision/plain-file.ts";
import { ANY_READER } from "@picket/server/rules/decision/questions.ts";
import { traceOf } from "@picket/server/rules/decision/trace.ts";
import { DEFAULT_SETTINGS } from "@picket/server/rules/policy/settings.ts";

// The made-up company of the large Workspace: its names, OUs, policy and kinds of call.

export const DRIVES = 2000;
const driveId = (n: number) => `0A${String(n).padStart(17, "0")}`;

const words = (text: string) => text.split(" ");
export const GIVEN = words(
  "ana bo cy dara eli fatima gus hana ivo jun kofi lena mei nils omar priya quinn rosa sam tariq",
);
export const FAMILY = words(
  "adams brandt costa diaz eze fischer gupta haddad ito jones kim lopez mensah novak okafor park",
);
export const UNITS = words(
  "Sales Finance Legal Research Support Design Security Marketing People Platform Retail Logistics",
);
export const TYPES = [
  ...["document", "spreadsheet"].map((kind) => `application/vnd.google-apps.${kind}`),
  "application/pdf",
  "application/vnd.google-apps.presentation",
  "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
  "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
  ...words("text/plain text/csv image/png application/vnd.google-apps.folder"),
];
export const PRESETS = words("claude chatgpt cursor vscode key");
export const SOURCES = [
  { kind: "my-drive" },
  { kind: "shared", domain: "@PLACE", internal: true },
  { kind: "shared-drive", id: "@PLACE" },
  { kind: "shared", domain: "@PLACE", internal: false },
] as const;
const STATES = words("read search list get not_picked irm trashed");

export function orgUnitTree(count: number) {
  const units = [{ id: "root", parent_id: "", name: "/", path: "", chain: ["root"] }];
  for (let n = 1; n < count; n++) {
    const parent = units[n <= UNITS.length ? 0 : Math.ceil((n - UNITS.length) / 7)] as (typeof units)[number];
    const id = `03ph8a2z${n.toString(36).padStart(7, "0")}`;
    const name = n <= UNITS.length ? `${UNITS[n - 1]}` : `${UNITS[n % UNITS.length]} ${n}`;
    units.push({ id, parent_id: parent.id, name, path: `${parent.path}/${name}`, chain: [...parent.chain, id] });
  }
  return units;
}

/** A rule on one OU in sixteen, and on forty groups from the nearly universal to the tiny. */
export function policyFile(paths: string[], groups: number) {
  const rules = (n: number) => [
    {
      sources: [
        "my-drive",
        "shared-internal",
        ...[0, 1, 2].map((step) => `shared-drive:${driveId((n + step) % DRIVES)}`),
      ],
    },
    { download: "ask", pickDays: 30 },
    { sources: ["my-drive", `shared-drive:${driveId(n % DRIVES)}`, `domain:partner${n % 20}.example`] },
    { service: "off" },
    { blockedTypes: ["image/*"], agents: ["claude", "vscode"] },
  ];
  const groupRules = [
    { service: "on" },
    { download: "allow" },
    { create: "ask" },
    { filesPerDay: 5000 },
    { permissions: "allow" },
  ];
  const ruled = paths.flatMap((path, n) => (n % 16 === 5 ? [[path, rules(n)[((n - 5) / 16) % 5]]] : []));
  const numbers = new Set(
    Array.from({ length: 40 }, (_, n) => Math.floor((n / 40) ** 4 * groups) + n).filter((n) => n < groups),
  );
  return {
    version: 1,
    orgUnits: { "/": { service: "on", apiKeys: "on" }, ...Object.fromEntries(ruled) },
    groups: [...numbers].map((n, index) => ({ group: `team-${n}@example.com`, settings: groupRules[index % 5] })),
  };
}

/** Every kind of call. Its audit row says what the root's rule makes of it, whatever its user's own policy is. */
export function callKinds() {
  const settings = { ...DEFAULT_SETTINGS, service: "on" as const, apiKeys: "on" as const };
  return PRESETS.flatMap((preset, agent) =>
    STATES.flatMap((name, state) =>
      TYPES.flatMap((mimeType, type) =>
        SOURCES.map((origin, source) => {
          const operation = name in OPERATIONS ? (name as keyof typeof OPERATIONS) : "read";
          const who =
            preset === "key" ? { kind: "key" as const } : { kind: "oauth" as const, clientId: "", presets: [preset] };
          const caller = { ...ANY_READER, operation, toolAccess: "picked" as const, agent: who, address: null };
          const file = { ...plainFacts(mimeType, origin, []), restricted: name === "irm", trashed: name === "trashed" };
          const finds = OPERATIONS[operation].effect === "find";
          const aboutFile = !finds && name !== "not_picked";
          const facts = aboutFile
            ? { caller, pick: { ageDays: 0 }, drive: file }
            : finds
              ? { caller, pick: "exempt" as const, drive: "reachable" as const }
              : { caller, pick: "none" as const };
          const shape = shapeOf(facts);
          const tool = OPERATIONS[operation].names.picked;
          const verdict = decide(settings, facts);
          return {
            agent,
            state,
            type,
            source,
            shape,
            tool,
            finds,
            about_file: aboutFile,
            outcome: verdict.outcome,
            trace: traceOf(verdict),
          };
        }),
      ),
    ),
  );
}
