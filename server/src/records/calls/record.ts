import { batched } from "../../platform/batched.ts";
import type { Core } from "../../platform/core.ts";
import type { Facts } from "../../rules/decision/facts.ts";
import type { Outcome } from "../../rules/decision/reasons.ts";
import { replayClauses, replayJson } from "../audit/replay.ts";
import type { Level } from "../disclosures/levels.ts";
import { ADD_NUMBERED, COUNT_LOCK, type Counted, lostRace, numberingClauses } from "./count-file.ts";

/** Named as the columns are. */
export interface CallRow {
  time: Date;
  outcome: Outcome;
  user_id: string;
  user_email: string;
  org_unit_id: string | undefined;
  call_id: string;
  agent_id: string;
  agent: string;
  credential_id: string;
  address: string | null;
  tool: string;
  file_id: string | undefined;
  trace: string | undefined;
  approval_id: string | undefined;
  result_count: number;
  result_bytes: number;
  duration_ms: number;
  policy_revision: number;
  detail: Record<string, unknown> | undefined;
  file_level?: Level | "none";
  named_ids?: string[] | undefined;
  content_ids?: string[] | undefined;
}

/** What a call disclosed, as its row keeps it. The row's own file stays out of the lists, whose indexes cost more. */
export function disclosureColumns(
  fileId: string | undefined,
  disclosed: ReadonlyMap<string, Level>,
): Pick<CallRow, "file_level" | "named_ids" | "content_ids"> {
  const ids = [...disclosed.keys()].filter((id) => id !== fileId);
  const others = Object.groupBy(ids, (id) => disclosed.get(id) as Level);
  return { file_level: disclosed.get(fileId ?? "") ?? "none", named_ids: others.name, content_ids: others.content };
}

export interface CallRecord {
  row: CallRow;
  /** What the deciding verdict was reached on. */
  facts: Facts | undefined;
  /** Whether the agent's time of last use is due for an update. */
  touch: boolean;
  /** A file to count toward `filesPerDay` in the same commit. */
  counted?: Counted | undefined;
}

const COLUMNS = `time, outcome, user_id, user_email, org_unit_id, call_id, agent_id, agent, credential_id, address, tool,
  file_id, trace, approval_id, result_count, result_bytes, duration_ms, policy_revision, detail,
  named_ids, content_ids`;

// Rows are locked in one order, or skipped, so that replicas never deadlock here.
const recording = (condition: string): string => `
  ${replayClauses(`case when ${condition} then $2::text::json end`)}, touched as (
    update agents set last_used_at = $4::text::timestamptz
    where id = any (array(select id from agents where id = any ($3::text::uuid[]) for no key update skip locked))
  )
  insert into audit_events (event, file_level, ${COLUMNS})
  select 'call', coalesce(file_level, 'none'), ${COLUMNS} from json_populate_recordset(null::audit_events, $1::text::json)
  where ${condition}`;

const RECORD = `with ${recording("true")}`;

// All or nothing. It never waits for a person's count, since everyone's rows would wait with it.
const COUNT_AND_RECORD = `
  with ${numberingClauses("$5::text::json")}, room as materialized (
    select coalesce(bool_and(slot <= most and pg_try_advisory_xact_lock(${COUNT_LOCK})), true) as fits from numbered
  ), added as (
    ${ADD_NUMBERED} where (select fits from room)
  ), ${recording("(select fits from room)")}
  returning true`;

/** False if nothing was written, because `counted` did not fit or met another count. It must then be counted apart. */
export type RecordCall = (record: CallRecord) => Promise<boolean>;

/** Resolves once the call's row is committed. Calls that end together share the commit. */
export function createRecordCall(core: Core): RecordCall {
  const parametersOf = (records: CallRecord[]): string[] => [
    JSON.stringify(records.map(({ row }) => row)),
    replayJson(records.flatMap(({ row, facts }) => (facts ? { userId: row.user_id, time: row.time, facts } : []))),
    `{${records.flatMap(({ row, touch }) => (touch ? row.agent_id : []))}}`,
    core.now().toISOString(),
  ];

  async function countAndRecord(records: CallRecord[]): Promise<boolean> {
    const counted = JSON.stringify(records.flatMap((record) => record.counted ?? []));
    try {
      return (await core.database.prepared(COUNT_AND_RECORD, [...parametersOf(records), counted])).length > 0;
    } catch (error) {
      if (lostRace(error)) return false;
      throw error;
    }
  }

  return batched(async (records) => {
    const plain = records.filter(({ counted }) => !counted);
    if (plain.length < records.length && (await countAndRecord(records))) return records.map(() => true);
    if (plain.length > 0) await core.database.prepared(RECORD, parametersOf(plain));
    return records.map(({ counted }) => !counted);
  });
}
