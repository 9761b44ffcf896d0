import { readTrace } from "@picket/server";
import type { LoggedRequest } from "../fake/http/traffic.ts";
import { isWriteRequest } from "../leaks/forbidden-requests.ts";
import { MARKER } from "../leaks/markers.ts";
import type { Sighting } from "../leaks/sightings.ts";
import { idIn, type Prediction, type ToolCall } from "../model/prediction.ts";
import { operationOf, REASONS } from "../scenario/vocabulary.ts";
import type { Answer } from "./answer.ts";
import type { Stage } from "./stage.ts";

export interface AuditRow {
  id: number;
  event: string;
  outcome: string;
  user_email: string | null;
  agent_id: string | null;
  agent: string | null;
  tool: string | null;
  file_id: string | null;
  trace: string | null;
  approval_id: string | null;
  result_count: number | null;
  file_level: "none" | "name" | "content" | null;
  named_ids: string[] | null;
  content_ids: string[] | null;
  detail: { targetId?: string; repeated?: boolean; findings?: Record<string, number>; uninspected?: boolean } | null;
}

// The clock stands still during a call, so its time and the last id seen find its rows through the primary key.
const NEW_ROWS = `select coalesce(json_agg(a order by id), '[]') as rows from audit_events a
  where time = $1::text::timestamptz and id > $2::text::bigint and event in ('call', 'write_intent')`;

export async function takeAuditRows(stage: Stage): Promise<AuditRow[]> {
  const { database, now } = stage.stack.services;
  const [found] = await database.prepared<{ rows: AuditRow[] }>(NEW_ROWS, [
    now().toISOString(),
    String(stage.auditedUpTo),
  ]);
  const rows = found?.rows ?? [];
  stage.auditedUpTo = rows.at(-1)?.id ?? stage.auditedUpTo;
  return rows;
}

interface Happened {
  call: ToolCall;
  agentId: string;
  prediction: Prediction;
  answer: Answer;
  sightings: Sighting[];
  requests: LoggedRequest[];
}

/** The row names every file that the answer disclosed, and says of which it gave the content. */
function checkDisclosures(row: AuditRow, answer: Answer, sightings: Sighting[]): (string | false)[] {
  const content = [...(row.content_ids ?? []), row.file_level === "content" && row.file_id];
  const named = [...content, ...(row.named_ids ?? []), row.file_level === "name" && row.file_id];
  return [
    // A write whose file is then withheld gives back the id alone.
    ...(answer.header.file_id && !answer.header.name ? [] : answer.shown).map(
      (id) => !named.includes(id) && `The answer tells of ${id}, and its audit row does not say so.`,
    ),
    ...sightings.map(
      ({ kind, carriers }) =>
        carriers.length > 0 &&
        !carriers.some(({ id }) => (kind === "name" ? named : content).includes(id)) &&
        `The answer holds the ${kind} of ${carriers[0]?.id}, and its audit row does not say so.`,
    ),
  ];
}

/** One true row for each call, there by the time of its answer, with no name or content in it. */
export function checkAudit(
  rows: AuditRow[],
  { call, agentId, prediction, answer, sightings, requests }: Happened,
): (string | false)[] {
  const calls = rows.filter(({ event }) => event === "call");
  const due = answer.outcome === "unauthorized" ? 0 : 1;
  const [row] = calls;
  if (calls.length !== due) return [`The call left ${calls.length} audit rows, and not ${due}.`];
  if (!row) return [];

  const truth: Partial<AuditRow> = {
    outcome: answer.outcome,
    user_email: call.user,
    agent_id: agentId,
    ...(operationOf(call.tool) && { tool: call.tool }),
    ...(answer.outcome !== "invalid_arguments" && Boolean(call.args.file_id) && { file_id: idIn(call.args.file_id) }),
    ...(answer.header.files && { result_count: answer.header.files.length }),
  };
  const untrue = Object.entries(truth).map(([column, value]) => {
    const recorded = row[column as keyof AuditRow];
    return recorded !== value && `The audit row's ${column} is ${recorded}, and not ${value}.`;
  });
  const failed = readTrace(row.trace ?? "").find(({ result }) => result === "failed");
  const refused = REASONS.some((reason) => reason === answer.outcome);
  const allowed = answer.outcome === "allowed" && prediction.outcome === "allowed";
  const target = call.args.file_id && prediction.fileId !== idIn(call.args.file_id) ? prediction.fileId : undefined;
  return [
    ...untrue,
    ...checkDisclosures(row, answer, sightings),
    refused && !failed && "The call was refused, and its audit row's trace shows no check that failed.",
    allowed &&
      failed !== undefined &&
      `The call was allowed, and its audit row's trace shows ${failed.check} as failed.`,
    allowed &&
      target !== undefined &&
      row.detail?.targetId !== target &&
      `The audit row does not name the shortcut's target ${target}.`,
    allowed &&
      Boolean(row.detail?.repeated) !== Boolean(prediction.repeats) &&
      "The audit row is wrong about whether the write is a repeat.",
    ...[...new Set(answer.text.match(/(?<=\[redacted: )[\w -]+(?=\])/g))].map(
      (kind) => !row.detail?.findings?.[kind] && `The answer has a ${kind} taken out, and its audit row counts none.`,
    ),
    answer.text.includes("\n[image/") &&
      !row.detail?.uninspected &&
      "The answer holds a picture, and its audit row does not mark it as uninspected.",
    requests.some(isWriteRequest) &&
      !rows.some(({ event }) => event === "write_intent") &&
      "Drive was sent a write, and the audit log has no intent of it.",
    JSON.stringify(rows).search(MARKER) >= 0 && "The audit row holds a file's name or content.",
  ];
}
