import type { Era, Operation } from "../scenario/vocabulary.ts";

export interface Finding {
  /** `outcome`: not the expected one. `request`: Drive was asked what it should not be. `answer`: wrong or incomplete. */
  kind: "outcome" | "leak" | "request" | "audit" | "answer" | "error";
  message: string;
}

/** What a person needs in order to see why a case failed. */
export interface Evidence {
  /** Who called what. */
  call: string;
  answer: string;
  /** The server's checks, from its audit row. */
  trace: { check: string; title: string; result: string }[];
  requests: { method: string; url: string; status: number | undefined }[];
}

export interface Checked {
  findings: Finding[];
  expected?: string;
  actual?: string;
  operation?: Operation | undefined;
  era?: Era;
  /** The reasons that it puts to the test: its outcome, and for a list why its hidden files are hidden. */
  rules?: string[];
  model?: { outcome: string; because: string; agrees: boolean };
  /** Kept for failures only. */
  evidence?: Evidence;
}

export interface CaseResult extends Checked {
  name: string;
  /** Its place among the scenario's steps, from 1. */
  step: number;
  /** Looked up for failures only. */
  line?: number | undefined;
  ms: number;
}

export interface ScenarioResult {
  name: string;
  file: string;
  description?: string | undefined;
  tags: string[];
  cases: CaseResult[];
  ms: number;
}

export interface RunResult {
  scenarios: ScenarioResult[];
  ms: number;
  policy?: { file: string; rules: number; unexercised: { unit: string; setting: string; line: number | undefined }[] };
}

export const failed = ({ findings }: Checked): boolean => findings.length > 0;

export const findingsOf = (kind: Finding["kind"], messages: (string | false | undefined)[]): Finding[] =>
  messages.flatMap((message) => (message ? { kind, message } : []));

export const casesOf = (scenarios: ScenarioResult[]): CaseResult[] => scenarios.flatMap(({ cases }) => cases);
