import { accessOf } from "../rules/decision/checks.ts";
import { decide } from "../rules/decision/decide.ts";
import { OPERATION_KEYS, type Operation } from "../rules/decision/operations.ts";
import type { Access } from "../rules/policy/settings.ts";
import type { Gate } from "./gate.ts";
import { type Arrival, callerFacts } from "./run-call.ts";
import { settingsOf } from "./subject.ts";

/** Which tools an agent is shown. Hiding one protects nothing: every call is decided anyway. */
export async function offeredTools(
  services: Gate,
  arrival: Arrival,
): Promise<{ access: Access; operations: Operation[] }> {
  const { settings } = await settingsOf(services, arrival.admission.subject, services.now());
  const operations = OPERATION_KEYS.filter((operation) => {
    const caller = callerFacts(arrival, { operation, toolAccess: null });
    // Only `service` and the actions hide tools. For any other reason a call gives the agent words to pass on.
    return (
      decide(settings, { caller: { ...caller, agent: { kind: "any" }, address: "any", usage: null } }).outcome ===
      "undecided"
    );
  });
  return { access: accessOf(settings, arrival.admission.agent), operations };
}
