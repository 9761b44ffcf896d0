import { readTrace } from "@picket/server";
import { findLeaks } from "../leaks/find-leaks.ts";
import { findLeakedValues, plantedIn, valuesAmong } from "../leaks/find-values.ts";
import { fetchedIn, findForbiddenRequests, findStaleFiles, isDriveRequest } from "../leaks/forbidden-requests.ts";
import { findSightings, type Sighting } from "../leaks/sightings.ts";
import { laggingFiles } from "../model/content.ts";
import { askingOf, follow, predict } from "../model/predict.ts";
import type { Prediction, ToolCall } from "../model/prediction.ts";
import { valuesIn } from "../model/sensitive.ts";
import { agentOf, personOf } from "../model/state.ts";
import type { Era } from "../scenario/vocabulary.ts";
import { type Answer, answerOf } from "./answer.ts";
import { checkAudit, takeAuditRows } from "./audit.ts";
import { type Evidence, type Finding, findingsOf } from "./results.ts";
import type { Stage } from "./stage.ts";

const MAX_ANSWER_SHOWN = 1500;
const MAX_REQUESTS_SHOWN = 40;

export interface Exchanged {
  prediction: Prediction;
  answer: Answer;
  sightings: Sighting[];
  /** Whether Drive was sent a write. */
  wrote: boolean;
  findings: Finding[];
  evidence(): Evidence;
}

/** Makes one call, with the checks that every call gets unasked: leaks, Drive's log and the audit log. */
export async function exchange(stage: Stage, call: ToolCall, era: Era): Promise<Exchanged> {
  const { model, stack, clients } = stage;
  const person = personOf(model, call.user);
  const { agentId, secret } = await stage.credentialOf(person, agentOf(model, person, call.agent));
  stage.onCall?.(model, call);
  const prediction = predict(model, call);

  stack.fake.clearRequests();
  const received = await clients.exchange({ era, credential: secret, address: call.address }, (session) =>
    session.callTool({ name: call.tool, arguments: call.args }),
  );
  const answer = answerOf(received);
  const requests = stack.fake.requests().filter(isDriveRequest);
  const rows = await takeAuditRows(stage);
  const forbidden = findForbiddenRequests(prediction, requests);

  const { file_id: fileId, next_cursor: cursor } = answer.header;
  follow(model, call, prediction, {
    outcome: answer.outcome,
    fileId,
    gaveCursor: cursor !== undefined,
    shown: answer.shown,
    fetched: fetchedIn(requests),
  });
  if (cursor) stage.cursor = cursor;
  const approvalId = answer.outcome === "approval_required" && /\/approvals\/([\w-]+)/.exec(answer.text)?.[1];
  if (approvalId) stage.approvals.set(call.user, approvalId);

  const { settings } = askingOf(model, call, "get");
  const planted = plantedIn(model.files.values(), settings);
  const recorded = valuesAmong(
    [...planted, ...valuesIn(call.args, settings.patterns)],
    Buffer.from(JSON.stringify(rows)),
  );
  const sightings = findSightings(received.bytes, [...model.files.values(), ...laggingFiles(model, call.args)]);
  return {
    prediction,
    answer,
    sightings,
    wrote: rows.some(({ event }) => event === "write_intent"),
    findings: [
      ...findingsOf("leak", findLeaks(model, prediction, call.args, { bytes: received.bytes, sightings })),
      ...findingsOf("leak", findLeakedValues(planted, settings, call.args, received.bytes)),
      ...findingsOf("request", [...forbidden, ...(prediction.repeats ? [] : findStaleFiles(answer.shown, requests))]),
      ...findingsOf("audit", checkAudit(rows, { call, agentId, prediction, answer, sightings, requests })),
      ...findingsOf(
        "audit",
        recorded.map(({ kind }) => `The audit row holds a value of the kind ${kind}.`),
      ),
    ],
    evidence() {
      const trace = rows.at(-1)?.trace;
      return {
        call: `${call.tool} ${JSON.stringify(call.args)}, by ${call.user} through ${call.agent}${call.address ? ` from ${call.address}` : ""}, on the ${era} client`,
        answer: answer.text.length > MAX_ANSWER_SHOWN ? `${answer.text.slice(0, MAX_ANSWER_SHOWN)}…` : answer.text,
        trace: trace ? readTrace(trace).map(({ check, title, result }) => ({ check, title, result })) : [],
        requests: requests.slice(0, MAX_REQUESTS_SHOWN).map(({ method, url, status }) => {
          const { pathname, searchParams } = new URL(url);
          // The same long mask on every line would bury what differs.
          if (searchParams.has("fields")) searchParams.set("fields", "…");
          const query = [...searchParams].map((pair) => pair.join("=")).join("&");
          return { method, url: query ? `${pathname}?${query}` : pathname, status };
        }),
      };
    },
  };
}
