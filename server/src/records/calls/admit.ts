import { batched } from "../../platform/batched.ts";
import { mcpUrlOf } from "../../platform/config/config.ts";
import type { Core } from "../../platform/core.ts";
import { dayOf, minuteOf } from "../../platform/time.ts";
import { AGENT_JSON, type Agent, type CallerRow, personJson, sameMinute } from "./caller.ts";
import { type FileState, fileStateJson } from "./file-states.ts";

export interface AdmissionRequest {
  /** Of the bearer. */
  hash: string;
  /** The file that the call names, so that its pick comes with the same read. */
  file: string | undefined;
  /** Whether it counts toward `callsPerMinute`. */
  counts: boolean;
}

export interface Admission extends CallerRow {
  credentialId: string;
  agent: Agent;
  file: { id: string; state: FileState } | null;
}

/** Undefined is a 401. */
export type Admit = (request: AdmissionRequest) => Promise<Admission | undefined>;

/** Each admission reports the Drive quota that this replica has spent, and learns what all have. */
export interface QuotaReports {
  takeUnreported(): { userId: string; units: number }[];
  learn(userId: string, reported: number): void;
}

const DAY = "$4::text::int";

const carried = (column: string): string =>
  `case when ${sameMinute("c.minute", "excluded.minute")} then c.${column} else 0 end`;

// The joins are lateral to fix their order: the plan is kept, and may be made while the tables are still empty.
const ADMIT = `
  with found as materialized (
    select asked.n, asked.counts, users.id as user_id, json_build_object(
      'credentialId', credentials.id,
      'person', ${personJson(DAY)},
      'agent', ${AGENT_JSON},
      'file', case when asked.file is not null then json_build_object(
        'id', asked.file,
        'state', ${fileStateJson({ user: "users.id", agent: "agents.id", day: DAY, file: "asked.file" })}) end) as admission
    from json_to_recordset($1::text::json) as asked (n int, hash text, file text, counts int)
    cross join lateral (select * from credentials where hash = asked.hash limit 1) as credentials
    cross join lateral (select * from agents where id = credentials.agent_id limit 1) as agents
    cross join lateral (select * from users where id = agents.user_id limit 1) as users
    join workspace on workspace.id = 1
    where credentials.expires_at > $3::text::timestamptz and coalesce(credentials.audience = $6::text, true)
      and agents.revoked_at is null and users.status = 'active'
  ), counted as (
    insert into call_counts as c (user_id, minute, calls, units)
    select user_id, $5::text::int, sum(calls), sum(units) from (
      select user_id, counts as calls, 0 as units from found
      union all select "userId", 0, units from json_to_recordset($2::text::json) as spent ("userId" text, units int)
    ) as usage group by user_id order by user_id
    on conflict (user_id) do update set
      minute = greatest(excluded.minute, ${carried("minute")}),
      calls = excluded.calls + ${carried("calls")},
      units = excluded.units + ${carried("units")}
    returning user_id, calls, units
  )
  select n, admission, calls, units::float8 from found join counted using (user_id)`;

/**
 * The one read behind every request to `/mcp`: credential, agent, user, policy revision, pick and limits. Nothing of
 * it is cached, which is why a revocation holds at once on every replica.
 */
export function createAdmit(core: Core, quota: QuotaReports): Admit {
  return batched(async (requests) => {
    // Agents call in bursts, and requests that ask the same thing need it looked up once.
    const distinct = new Map<string, { n: number; hash: string; file: string | undefined; counts: number }>();
    const asked = requests.map(({ hash, file, counts }) => {
      const key = `${hash} ${file ?? ""}`;
      const entry = distinct.get(key) ?? { n: distinct.size, hash, file, counts: 0 };
      entry.counts += Number(counts);
      distinct.set(key, entry);
      return { n: entry.n, counts };
    });
    const now = core.now();
    const rows = await core.database.prepared<{
      n: number;
      admission: Omit<Admission, "callNumber">;
      calls: number;
      units: number;
    }>(ADMIT, [
      JSON.stringify([...distinct.values()]),
      JSON.stringify(quota.takeUnreported()),
      now.toISOString(),
      String(dayOf(now)),
      String(minuteOf(now)),
      mcpUrlOf(core.config),
    ]);

    const found = new Map(rows.map((row) => [row.n, row]));
    const stillCounting = minuteOf(core.now()) === minuteOf(now);
    const numbers = new Map<string, number>();
    // The count covers the whole batch, so each user's calls are numbered backwards from it.
    const backwards = asked.toReversed().map(({ n, counts }) => {
      const row = found.get(n);
      if (!row) return undefined;
      const userId = row.admission.person.id;
      const callNumber = numbers.get(userId) ?? row.calls;
      numbers.set(userId, callNumber - Number(counts));
      if (stillCounting) quota.learn(userId, row.units);
      return { ...row.admission, callNumber };
    });
    return backwards.reverse();
  });
}
