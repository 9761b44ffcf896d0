import type { Stage } from "@picket/server/rules/decision/descriptions.ts";
import type { TraceStep } from "@picket/server/rules/decision/trace.ts";
import { Check, Dot, Minus, X } from "lucide-react";
import type { ReactNode } from "react";
import { More } from "../../ui/more.tsx";
import "./pipeline.css";

const STAGES: Record<Stage, string> = {
  caller: "Caller",
  pick: "Pick",
  file: "File",
  destination: "Destination",
  approval: "Approval",
  content: "Content",
};

const RESULTS = {
  passed: { icon: Check, label: "Passed" },
  failed: { icon: X, label: "Failed" },
  not_applicable: { icon: Minus, label: "Does not apply" },
  not_evaluated: { icon: Dot, label: "Not reached" },
};

interface PipelineProps<Step> {
  steps: Step[];
  /** What to say under a check. */
  detail?(step: Step): ReactNode;
}

function Steps<Step extends TraceStep>({ steps, detail }: PipelineProps<Step>): ReactNode {
  return (
    <ol>
      {steps.map((step) => {
        const { icon: Icon, label } = RESULTS[step.result];
        return (
          <li key={step.check} data-result={step.result}>
            <span className="dot">
              <Icon />
            </span>
            <span className="title">{step.title}</span>
            <span className="result">{label}</span>
            <div className="detail stack tight">{detail?.(step)}</div>
          </li>
        );
      })}
    </ol>
  );
}

/** Every check in the order in which the gate runs them. A stage that played no part is folded away. */
export function Pipeline<Step extends TraceStep>({ steps, detail }: PipelineProps<Step>): ReactNode {
  return (
    <ol className="pipeline" aria-label="Checks">
      {Object.entries(STAGES).map(([stage, title]) => {
        const own = steps.filter((step) => step.stage === stage);
        const list = <Steps steps={own} detail={detail} />;
        const hasRun = own.some(({ result }) => result === "passed" || result === "failed");
        const why = own.some(({ result }) => result === "not_evaluated") ? "were not reached" : "do not apply";
        return (
          <li key={stage}>
            <strong>{title}</strong>
            {hasRun ? list : <More label={`These ${own.length} checks ${why}`}>{list}</More>}
          </li>
        );
      })}
    </ol>
  );
}
