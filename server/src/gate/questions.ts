import type { FileRef } from "../google/drive.ts";
import { accessOf } from "../rules/decision/checks.ts";
import { decide } from "../rules/decision/decide.ts";
import { OPERATION_KEYS, OPERATIONS, type Operation } from "../rules/decision/operations.ts";
import { Refusal } from "../rules/decision/refusal.ts";
import type { Access } from "../rules/policy/settings.ts";
import { type Call, openCall } from "./call.ts";
import { type Caller, nextCaller, type Question } from "./caller.ts";
import { destinationOfChange, destinationOfCopy } from "./destination.ts";
import { type CheckedFile, checkNamedFile, hasPassed } from "./file.ts";
import type { Gate } from "./gate.ts";
import { withRememberedContent } from "./inspection.ts";
import { withinDeadline } from "./limits/deadline.ts";

/** Opens the call that a question is about. It is never audited, and counts toward no limit but Drive's quota. */
export function imagineCall<Value>(
  gate: Gate,
  question: Question,
  work: (call: Call) => Promise<Value>,
): Promise<Value> {
  return withinDeadline(gate.limits.deadlineMs, async ({ signal }) =>
    work(openCall(gate, await nextCaller(gate, question), signal)),
  );
}

/**
 * The verdict that a call on this file would get right now, by the gate's own stages up to approval. It fetches no
 * content, and goes by what the last read found. The metadata is there even when the file is refused: show it to nobody but its user.
 */
export async function wouldGet(call: Call, ref: FileRef, folder?: FileRef): Promise<CheckedFile> {
  const [file] = (await withRememberedContent(call, [await checkNamedFile(call, ref)])) as [CheckedFile];
  if (OPERATIONS[call.operation].effect !== "write" || call.operation === "create" || !hasPassed(file)) return file;
  const destination =
    call.operation === "copy" ? destinationOfCopy(call as Call<"copy">, file, folder) : destinationOfChange(call, file);
  await destination.catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
  });
  return { ...file, ...call.audit.decided };
}

/** Which tools an agent is shown. Hiding one protects nothing: every call is decided anyway. */
export function offeredTools({ settings, callerFacts }: Caller): { access: Access; operations: Operation[] } {
  // Only `service` and the actions hide tools. For any other reason a call gives the agent words to pass on.
  const anywhere = { ...callerFacts, agent: { kind: "any" }, address: "any", usage: null, frozen: false } as const;
  const offered = (operation: Operation): boolean => !decide(settings, { caller: { ...anywhere, operation } }).failed;
  return { access: accessOf(settings, callerFacts), operations: OPERATION_KEYS.filter(offered) };
}
