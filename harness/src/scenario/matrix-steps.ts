import type { KINDS, LOCATIONS, MATRIX_ROLES, MatrixState, PlacedStep } from "./schema.ts";
import { type CallStep, type Step, verbOf } from "./steps.ts";
import { type Expectation, givesContent, isWrite, type Mode, type Operation } from "./vocabulary.ts";

/** One file of a matrix, in one state and place, and the user who reaches for it. */
export interface Cell {
  id: string;
  name: string;
  state: MatrixState;
  role: (typeof MATRIX_ROLES)[number];
  location: (typeof LOCATIONS)[number];
  kind: (typeof KINDS)[number];
  mode: Mode;
  user: string;
  /** In this file's name and no other's. */
  word: string;
  path: PropertyKey[];
}

/** These refuse a whole list. */
const ABOUT_THE_CALLER: Expectation[] = [
  "service_off",
  "agent_not_approved",
  "context_blocked",
  "action_disabled",
  "rate_limited",
  "reconnect_required",
  "drive_disabled",
  "upstream_unavailable",
  "unauthorized",
];
/** The file may be heard of. */
const PASSING: Expectation[] = ["allowed", "approval_required", "approval_denied"];
/** These say nothing certain about a folder. */
const ABOUT_CONTENT: Expectation[] = ["cse", "irm", "caa", "flagged", "unverifiable"];

/** What a state's reason means for one tool. Where it rests on the role or the place, the model decides. */
function expectationOf(
  { id, state: { expect, shortcut, frozen }, role, kind }: Cell,
  operation: Operation,
): Partial<CallStep> {
  if (!expect || frozen === "user" || ABOUT_THE_CALLER.includes(expect)) return { expect };
  const passes = PASSING.includes(expect);
  if (operation === "list" || operation === "search")
    return passes ? { expect: "allowed", shows: [id] } : { hides: [id] };
  // A shortcut's own metadata is eligible, and must not tell of a target that is not.
  if (shortcut && !givesContent(operation) && !["copy", "create", "edit"].includes(operation))
    return { expect: "allowed", ...(operation === "get" && { [passes ? "shows" : "hides"]: [id] }) };
  if (operation === "edit" && passes && kind !== "text") return {};
  if (operation === "query" && passes && kind !== "sheet") return {};
  if (operation === "get" && passes) return { expect: "allowed" };
  if (operation === "create" && ABOUT_CONTENT.includes(expect)) return {};
  return isWrite(operation) && passes && role !== "owner" ? {} : { expect };
}

/** Words from each kind of file that a matrix makes. */
const ANY_CONTENT = "plain paragraph paper slide";

export function stepsOfCell(cell: Cell, operation: Operation): PlacedStep[] {
  const { id, state, user, path } = cell;
  const named = state.shortcut ? `${id}-shortcut` : id;
  const type = state.file?.mimeType;
  const own: Partial<Record<Operation, object>> = {
    list: { list: `${id}-folder` },
    search: { search: cell.word },
    find: { find: ANY_CONTENT, with: { file_ids: [named] } },
    edit: { agentEdit: named, ...(cell.kind === "sheet" && { with: { values: [["Ink", "30"]] } }) },
    copy: { copy: named, with: { folder_id: `${id}-folder` } },
    create: {
      create: "Minutes",
      with: {
        folder_id: `${id}-inbox`,
        text: "Agreed.",
        ...(typeof type === "string" && type.startsWith("text/") && { mime_type: type }),
      },
    },
  };
  const note = `${cell.name}: ${operation} (${cell.mode}, ${cell.role}, ${cell.location}, ${cell.kind})`;
  const call = {
    verb: verbOf(operation),
    ...(own[operation] ?? { [operation]: named }),
    user,
    agent: state.agent,
    address: state.address,
    note,
  } as CallStep;
  const last = { step: { ...call, ...expectationOf(cell, operation) } as Step, path, cell };
  if (!state.approval || ["list", "search", "get"].includes(operation)) return [last];
  const answer: Step = { verb: "approval", approval: state.approval, user };
  return [{ step: call, path, preparation: true }, { step: answer, path, preparation: true }, last];
}
