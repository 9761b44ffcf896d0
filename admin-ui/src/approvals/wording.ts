import type { Operation } from "@picket/server/rules/decision/operations.ts";
import type { Outputs } from "../api/client.ts";
import type { Tone } from "../ui/status.tsx";

export type Approval = Outputs["me"]["approvals"]["get"];

export type Request = NonNullable<Approval["request"]>;

export const WRITES: readonly string[] = ["create", "copy", "update", "edit"] satisfies Operation[];

export const OPERATION_WORDS: Record<Operation, string> = {
  list: "list files",
  search: "search files",
  get: "see a file’s details",
  read: "read a file",
  find: "find passages in files",
  query: "query a table",
  download: "download a file",
  permissions: "see whom a file is shared with",
  update: "rename or describe a file",
  edit: "edit a file",
  copy: "copy a file",
  create: "create a file",
};

export const wish = ({ operation }: Approval): string => OPERATION_WORDS[operation as Operation] ?? operation;

export const STATES: Record<Approval["state"], { label: string; tone: Tone; meaning: string }> = {
  pending: { label: "Waiting", tone: "warn", meaning: "The agent is waiting for your answer." },
  allowed: {
    label: "Allowed once",
    tone: "good",
    meaning: "Go back to the agent. If it does not carry on, ask it to try again.",
  },
  standing: {
    label: "Allowed until withdrawn",
    tone: "accent",
    meaning: "Go back to the agent. It can now do this with this file without asking again.",
  },
  denied: { label: "Denied", tone: "bad", meaning: "The agent will be told no. You can close this page." },
  spent: {
    label: "Used",
    tone: "neutral",
    meaning: "The agent has used this approval. It must ask again for another call.",
  },
  withdrawn: { label: "Withdrawn", tone: "neutral", meaning: "The agent must ask again." },
  expired: { label: "Expired", tone: "neutral", meaning: "If you still want this, have the agent ask again." },
};
