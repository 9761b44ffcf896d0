import type { ReactNode } from "react";
import type { Outputs } from "../../api/client.ts";
import type { Tone } from "../../ui/status.tsx";
import { outcomeLabel, outcomeTone } from "../../words/outcomes.ts";

type Explanation = Outputs["explain"]["file"];

export function headlineOf({ reason, paused }: Explanation): { tone: Tone; headline: string } {
  const label = outcomeLabel(reason);
  if (reason === "allowed") return { tone: "good", headline: label };
  if (reason === "approval_required") return { tone: "warn", headline: label };
  if (reason === "service_off" && paused) return { tone: "bad", headline: "Refused: All agents are paused" };
  const isRefusal = outcomeTone(reason) === "warn";
  return { tone: "bad", headline: `${isRefusal ? "Refused" : "Would fail"}: ${label}` };
}

const ANSWERS = {
  allowed: "has this person’s approval for one such call",
  standing: "has this person’s approval until they withdraw it",
  denied: "asked to do this, and the person said no",
};

/** What the person has already answered, which holds for the agent that asked and for no other. */
export function Answers({ explanation: { answers } }: { explanation: Explanation }): ReactNode {
  if (answers.length === 0) return null;
  return (
    <ul className="small" aria-label="Answers already given">
      {[...new Map(answers.map((answer) => [answer.state + answer.agent, answer]))].map(([key, { agent, state }]) => (
        <li key={key}>
          <bdi>{agent}</bdi> {ANSWERS[state]}.
        </li>
      ))}
    </ul>
  );
}
