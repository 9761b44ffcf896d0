import type { Facts } from "../decision/facts.ts";
import type { Outcome } from "../decision/reasons.ts";
import { batched } from "../flow/batched.ts";
import { dayOf } from "../flow/time.ts";
import type { Core } from "../services.ts";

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
}

export interface CallRecord {
  row: CallRow;
  /** What the deciding verdict was reached on. */
  facts: Facts | undefined;
  /** Whether the agent's time of last use is due for an update. */
  touch: boolean;
}

const COLUMNS = `time, outcome, user_id, user_email, org_unit_id, call_id, agent_id, agent, credential_id, address, tool,
  file_id, trace, approval_id, result_count, result_bytes, duration_ms, policy_revision, detail`;

// Rows are locked in one order, or skipped, so that replicas never deadlock here.
const RECORD = `
  with replayed as (
    insert into replay_facts as r (user_id, day, facts_hash, facts, calls)
    select "userId", day, md5(facts)::uuid, facts, calls
    from json_to_recordset($2::text::json) as f ("userId" text, day int, facts text, calls int) order by 1, 2, 3
    on conflict (user_id, day, facts_hash) do update set calls = r.calls + excluded.calls
  ), touched as (
    update agents set last_used_at = $4::text::timestamptz
    where id = any (array(select id from agents where id = any ($3::text::uuid[]) for no key update skip locked))
  )
  insert into audit_events (event, ${COLUMNS})
  select 'call', ${COLUMNS} from json_populate_recordset(null::audit_events, $1::text::json)`;

/** Resolves once the call's row is committed. Calls that end together share the commit. */
export function createRecordCall(core: Core): (record: CallRecord) => Promise<unknown> {
  return batched(async (records) => {
    const replayed = new Map<string, { userId: string; day: number; facts: string; calls: number }>();
    for (const { row, facts: used } of records) {
      if (!used) continue;
      // Counts differ with every call, and would leave nothing to roll up.
      const facts = JSON.stringify({ ...used, caller: { ...used.caller, usage: null } });
      const day = dayOf(row.time);
      const key = `${row.user_id} ${day} ${facts}`;
      const entry = replayed.get(key) ?? { userId: row.user_id, day, facts, calls: 0 };
      entry.calls += 1;
      replayed.set(key, entry);
    }
    await core.database.prepared(RECORD, [
      JSON.stringify(records.map(({ row }) => row)),
      JSON.stringify([...replayed.values()]),
      `{${records.flatMap(({ row, touch }) => (touch ? row.agent_id : []))}}`,
      core.now().toISOString(),
    ]);
    return records;
  });
}
