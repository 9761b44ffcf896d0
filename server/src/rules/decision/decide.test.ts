import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DEFAULT_SETTINGS } from "../policy/settings.ts";
import { CHECK_NAMES } from "./checks.ts";
import { decide } from "./decide.ts";
import { reasonOf } from "./descriptions.ts";
import { REASONS } from "./reasons.ts";
import { readTrace, TRACE_ORDER, traceOf } from "./trace.ts";

const settings = { ...DEFAULT_SETTINGS, service: "on", apiKeys: "on" };
const caller = {
  operation: "read",
  toolAccess: "picked",
  paused: false,
  agent: { kind: "key" },
  assignedOnly: false,
  address: "192.0.2.7",
  usage: { calls: 1, files: 1 },
};
const file = {
  kind: "file",
  mimeType: "text/plain",
  trashed: false,
  encrypted: false,
  restricted: false,
  restrictedInContext: false,
  canDownload: true,
  canAccessViaGenAi: true,
  abusive: false,
  source: { kind: "my-drive" },
  labels: { asked: ["L1"], found: [] },
};

function verdict(...changes) {
  const part = (key) => Object.assign({}, ...changes.map((change) => change[key]));
  const { drive = { ...file, ...part("file") }, ...rest } = part("facts");
  return decide(
    { ...settings, ...part("settings") },
    { caller: { ...caller, ...part("caller") }, pick: { ageDays: 0 }, drive, ...rest },
  );
}

const CAUSES = {
  service_off: { settings: { service: "off" } },
  agent_not_approved: { settings: { apiKeys: "off" } },
  context_blocked: { settings: { networks: ["198.51.100.0/24"] } },
  action_disabled: { caller: { toolAccess: "sources" } },
  rate_limited: { caller: { usage: { calls: 601, files: 0 } } },
  not_picked: { facts: { pick: "none" } },
  pick_expired: { facts: { pick: { ageDays: 90 } } },
  reconnect_required: { facts: { drive: "disconnected" } },
  drive_disabled: { facts: { drive: "disabled" } },
  no_access: { facts: { drive: "missing" } },
  trashed: { file: { trashed: true } },
  cse: { file: { encrypted: true } },
  irm: { file: { restricted: true } },
  caa: { file: { canDownload: false } },
  flagged: { file: { canAccessViaGenAi: false } },
  source_not_approved: { file: { source: { kind: "shared-drive", id: "D" } } },
  label_blocked: { settings: { blockedLabels: ["L1"] }, file: { labels: { asked: ["L1"], found: ["L1"] } } },
  type_blocked: { settings: { blockedTypes: ["text/*"] } },
  unverifiable: { file: { canAccessViaGenAi: null } },
  approval_required: { settings: { read: "ask" } },
  approval_denied: { settings: { read: "ask" }, facts: { approval: "denied" } },
};

const usage = (counts) => ({ caller: { usage: { calls: 1, files: 1, ...counts } } });
const copy = (facts) => ({
  facts: { destination: { copy: { sameSource: true, sameFolder: false, sharedFolder: false, ...facts } } },
});

/** Checks that give another check's reason. */
const MORE_CAUSES = {
  calls_under_way: usage({ callsUnderWay: 257 }),
  drive_quota: { facts: { drive: "over_quota" } },
  copy_source: copy({ sameSource: false }),
  copy_folder: copy({ sharedFolder: true }),
  room_for_picks: usage({ picks: 1001 }),
  room_to_ask: usage({ waitingApprovals: 51 }),
  drive_role: { caller: { operation: "get" }, facts: { content: { withheld: true } } },
  drive_releases: { facts: { content: { withheld: true } } },
  content_type: { settings: { blockedTypes: ["application/pdf"] }, facts: { content: { type: "application/pdf" } } },
  written_content: {
    settings: { create: "ask" },
    caller: { operation: "create" },
    facts: { destination: { written: { found: ["secrets"] } } },
  },
  sensitive_content: { settings: { paymentData: "block" }, facts: { content: { found: ["paymentData"] } } },
  inspectable: { settings: { uninspected: "block" }, facts: { content: { uninspected: true } } },
  frozen: { caller: { frozen: true } },
  file_frozen: { facts: { frozen: true } },
  key_too_old: { caller: { agent: { kind: "key", ageDays: 365 } } },
  own_file: { facts: { destination: { madeByAgent: false } } },
  destination_not_approved: { facts: { destination: { audience: "unknown" } } },
  edited_content: {
    settings: { edit: "allow" },
    caller: { operation: "edit" },
    facts: { destination: { existing: { found: ["secrets"] } } },
  },
};

describe("decide", () => {
  test.each(CHECK_NAMES)("fails %s for its cause alone, and the trace stops there", (name) => {
    const given = verdict(CAUSES[name] ?? MORE_CAUSES[name]);
    expect(given).toMatchObject({ outcome: reasonOf(name), failed: name });
    expect(REASONS).toContain(given.outcome);
    const results = readTrace(traceOf(given)).map(({ result }) => result);
    const at = CHECK_NAMES.indexOf(name);
    expect(results.indexOf("failed")).toBe(at);
    expect(results.slice(at + 1).every((result) => result === "not_evaluated")).toBe(true);
  });

  test("of several causes the earliest is the answer", () => {
    const several = fc.subarray(Object.keys(CAUSES).slice(0, -1), { minLength: 1 });
    fc.assert(
      fc.property(
        several,
        (reasons) => verdict(...reasons.toReversed().map((reason) => CAUSES[reason])).outcome === reasons[0],
      ),
      { seed: 1, numRuns: 500 },
    );
  });

  test("stored traces keep their meaning", () => {
    expect(TRACE_ORDER.slice(0, 30)).toEqual([...Object.keys(CAUSES), ...Object.keys(MORE_CAUSES)].slice(0, 30));
    expect(TRACE_ORDER).toEqual(expect.arrayContaining(CHECK_NAMES));
    expect(traceOf(verdict()).slice(0, 21)).toBe("pp-ppppppppppppp-pp--");
    // As version 0.1.0 wrote it.
    const results = Object.fromEntries(readTrace("pp-pppppppppF").map(({ check, result }) => [check, result]));
    expect(results).toMatchObject({
      context_blocked: "not_applicable",
      cse: "passed",
      irm: "failed",
      caa: "not_evaluated",
    });
  });

  test("never allows before every stage is in", () => {
    expect(decide(settings, { caller }).outcome).toBe("undecided");
    expect(decide(settings, { caller, pick: { ageDays: 0 } }).outcome).toBe("undecided");
    expect(decide(settings, { caller, drive: file }).outcome).toBe("undecided");
  });

  test.each(REASONS.slice(REASONS.indexOf("drive_disabled"), REASONS.indexOf("flagged") + 1))(
    "the loosest policy leaves %s in force",
    (reason) => {
      const loosest = {
        settings: { access: "sources", agents: "any", sources: ["my-drive", "any-shared-drive", "shared-external"] },
        caller: { toolAccess: null },
      };
      expect(verdict(loosest, CAUSES[reason]).outcome).toBe(reason);
    },
  );

  test.each([
    ["allowed", { facts: { pick: { ageDays: 89 } } }],
    ["allowed", { caller: { usage: { calls: 600, files: 1000 } } }],
    ["rate_limited", { caller: { usage: { calls: 1, files: 1001 } } }],
    ["service_off", { caller: { paused: true } }],
    ["context_blocked", { settings: { networks: ["0.0.0.0/0"] }, caller: { address: null } }],
    ["allowed", { settings: { networks: ["2001:db8::/32"] }, caller: { address: "2001:db8::1" } }],
    ["agent_not_approved", { caller: { agent: { kind: "oauth", clientId: "x", presets: [] } } }],
    ["allowed", { caller: { agent: { kind: "oauth", clientId: "x", presets: ["claude"] } } }],
    ["allowed", { file: { kind: "folder", canDownload: false, canAccessViaGenAi: null, restricted: true } }],
    ["flagged", { file: { kind: "shortcut", canAccessViaGenAi: false } }],
    ["caa", { file: { restrictedInContext: true } }],
    ["unverifiable", { file: { canDownload: null } }],
    ["unverifiable", { file: { source: null } }],
    ["unverifiable", { file: { trashed: null } }],
    ["allowed", { file: { labels: null } }],
    ["allowed", { settings: { blockedLabels: ["L1"] }, file: { kind: "folder", labels: null } }],
    ["allowed", { facts: { content: { found: ["secrets", "pattern:gone"], uninspected: true } } }],
    ["unverifiable", { settings: { blockedLabels: ["L1"] }, file: { labels: null } }],
    ["unverifiable", { settings: { blockedLabels: ["L2"] } }],
    ["type_blocked", { settings: { blockedTypes: ["text/plain"] }, file: { mimeType: "Text/Plain; charset=utf-8" } }],
    [
      "source_not_approved",
      {
        settings: { sources: ["domain:a.example"] },
        file: { source: { kind: "shared", domain: "b.a.example", internal: false } },
      },
    ],
    ["not_picked", { settings: { access: "sources" }, caller: { assignedOnly: true }, facts: { pick: "none" } }],
    [
      "not_picked",
      {
        settings: { access: "sources", update: "allow" },
        caller: { operation: "update", toolAccess: "sources" },
        facts: { pick: "none" },
      },
    ],
    ["action_disabled", { settings: { create: "allow", read: "deny" }, caller: { operation: "copy" } }],
    ["allowed", { settings: { read: "ask" }, caller: { operation: "search" } }],
  ])("gives %s for %j", (outcome, change) => {
    expect(verdict(change).outcome).toBe(outcome);
  });
});
