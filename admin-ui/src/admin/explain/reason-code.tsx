import type { ReactNode } from "react";

/** The codes that are Google's abbreviations. */
const SPELLED_OUT: Partial<Record<string, string>> = {
  irm: "information rights management",
  caa: "Context-Aware Access",
  cse: "client-side encryption",
};

/** An outcome as agents, exports and policy tests spell it. */
export function ReasonCode({ outcome }: { outcome: string }): ReactNode {
  const words = SPELLED_OUT[outcome];
  return (
    <>
      <code>{outcome}</code>
      {words && ` (${words})`}
    </>
  );
}
