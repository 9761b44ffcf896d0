import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { and, approvals, desc, eq, gt, or, sql } from "@picket/db";
import type { Core } from "../../platform/core.ts";
import { MINUTE_MS } from "../../platform/time.ts";
import { MAX_WAITING_APPROVALS } from "../../rules/decision/checks.ts";
import type { Operation } from "../../rules/decision/operations.ts";
import type { SettingKey, Settings } from "../../rules/policy/settings.ts";
import { DEFAULT_SETTINGS, SETTING_KEYS } from "../../rules/policy/settings.ts";
import { ERASED, expireApprovals } from "./end.ts";

/** What the person is asked to allow. */
export interface ApprovalRequest {
  /** Google's own words, where it is Google that asks and not policy. */
  question?: string;
  file?: { id: string; name: string; mimeType: string };
  /** For a call on several files. Its approval cannot be made to stand. */
  files?: { id: string; name: string; mimeType: string }[];
  folder?: { id: string; name: string };
  /** Who will be able to see what is written. Left out where it is only the user. */
  audience?: { reach: "internal" | "outside" | "unknown"; inside: string[]; outside: string[] } | undefined;
  /** What an edit replaces, and with what. */
  change?: { before: string; after: string } | undefined;
  cells?: { sheet: string; top: number | null; left: number; before: string[][]; after: string[][] } | undefined;
  /** The rest of the arguments, with defaults filled in. */
  arguments: Record<string, string>;
}

export interface Seeking {
  userId: string;
  agentId: string;
  callId: string;
  tool: string;
  operation: Operation;
  settings: Settings;
  request: ApprovalRequest;
  /** The call goes on with a read that the person has allowed. */
  continues: boolean;
}

export interface Sought {
  /** Undefined when too many are waiting for this one to be asked. */
  id: string | undefined;
  /** How many would be waiting with this one, if it is new. */
  waiting?: number;
  answer: "granted" | "denied" | "pending";
  spent?: true;
}

/** For the person to answer, and then again for the agent to retry. */
export const APPROVAL_MS: number = 15 * MINUTE_MS;

const FIRST_SETTINGS =
  `service access accessReason sources agents apiKeys networks read download permissions create update
  blockedLabels blockedTypes pickDays maxPicks callsPerMinute filesPerDay`.split(/\s+/) as SettingKey[];

export const requestContext = (id: string): string => `approval:${id}`;

/**
 * The settings as an approval is bound to them. One that came after the first release counts only where it is not at
 * its default, so that an upgrade by itself voids no approval.
 */
function boundSettings(settings: Settings): Partial<Settings> {
  const counts = (key: SettingKey): boolean =>
    FIRST_SETTINGS.includes(key) || !isDeepStrictEqual(settings[key], DEFAULT_SETTINGS[key]);
  return Object.fromEntries(
    [...new Set([...FIRST_SETTINGS, ...SETTING_KEYS])].filter(counts).map((key) => [key, settings[key]]),
  );
}

export const settingsMarkOf = ({ vault }: Pick<Core, "vault">, settings: Settings): string =>
  vault.fingerprint(JSON.stringify(boundSettings(settings)));

/** Finds the person's answer to exactly this call, and spends it; or asks them. */
export async function seekApproval(core: Core, seeking: Seeking): Promise<Sought> {
  const { db, vault } = core;
  const { userId, agentId, callId, tool, operation, settings, request } = seeking;
  const lasting = await findLasting(core, seeking);
  if (lasting) return { id: lasting, answer: "granted" };

  const now = core.now();
  await expireApprovals(core, userId);
  // The settings are part of it: what was allowed under one policy is not allowed under another.
  const fingerprint = vault.fingerprint(JSON.stringify([userId, agentId, tool, request, boundSettings(settings)]));
  const same = eq(approvals.fingerprint, fingerprint);
  // One statement, so that of two retries on any replicas exactly one gets it.
  const [spent] = await db
    .update(approvals)
    .set({ ...ERASED, state: "spent", spentByCallId: callId })
    .where(and(same, eq(approvals.state, "allowed"), gt(approvals.expiresAt, now)))
    .returning({ id: approvals.id });
  if (spent) return { id: spent.id, answer: "granted", spent: true };

  return db.transaction(async (tx) => {
    // A person's requests take turns, so that twins make one question and the count of those waiting is exact.
    await tx.execute(sql`select pg_advisory_xact_lock(hashtextextended(${`approvals:${userId}`}, 0))`);
    const [open] = await tx.select({ id: approvals.id, state: approvals.state }).from(approvals).where(same);
    if (open) return { id: open.id, answer: open.state === "denied" ? "denied" : "pending" };

    const waiting = 1 + (await tx.$count(approvals, and(eq(approvals.userId, userId), eq(approvals.state, "pending"))));
    if (waiting > MAX_WAITING_APPROVALS) return { id: undefined, answer: "pending", waiting };
    const id = randomUUID();
    await tx.insert(approvals).values({
      id,
      userId,
      agentId,
      callId,
      tool,
      operation,
      fileId: request.file?.id,
      fingerprint,
      settingsMark: settingsMarkOf(core, settings),
      request: vault.seal(requestContext(id), JSON.stringify(request)),
      state: "pending",
      createdAt: now,
      expiresAt: new Date(now.getTime() + APPROVAL_MS),
    });
    return { id, answer: "pending", waiting };
  });
}

/** A standing approval for this agent and file, or the spent one that a read's later pages rest on. */
async function findLasting(
  core: Core,
  { agentId, operation, request, continues, settings }: Seeking,
): Promise<string | undefined> {
  if (!request.file) return undefined;
  const standing = eq(approvals.state, "standing");
  const spent = and(eq(approvals.state, "spent"), eq(approvals.settingsMark, settingsMarkOf(core, settings)));
  const [row] = await core.db
    .select({ id: approvals.id })
    .from(approvals)
    .where(
      and(
        eq(approvals.agentId, agentId),
        eq(approvals.fileId, request.file.id),
        eq(approvals.operation, operation),
        continues ? or(standing, spent) : standing,
      ),
    )
    .orderBy(desc(approvals.createdAt))
    .limit(1);
  return row?.id;
}
