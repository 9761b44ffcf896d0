import type { inferRouterOutputs } from "@trpc/server";
import type { AppRouter } from "../admin/router.ts";
import { label } from "../rules/policy/word-changes.ts";
import { counted, figure } from "./terminal.ts";

type Plan = inferRouterOutputs<AppRouter>["policy"]["plan"];

const LISTED_ROWS = 15;
const LISTED_ADDRESSES = 20;

function section(title: string, lines: string[], limit = LISTED_ROWS): string[] {
  const more = lines.length > limit ? [`and ${figure(lines.length - limit)} more; --json lists all`] : [];
  return ["", title, ...[...lines.slice(0, limit), ...more].map((line) => `  ${line}`)];
}

const sectionIfAny: typeof section = (title, lines, limit) => (lines.length > 0 ? section(title, lines, limit) : []);

function peopleLines({ people: { count, first, dormant, settings } }: Plan): string[] {
  const shown = first.slice(0, LISTED_ADDRESSES);
  const rest = count > shown.length ? `, and ${figure(count - shown.length)} more` : "";
  const effects = { gain: " (a gain)", loss: " (a loss)", both: " (a gain and a loss)", neither: "" };
  return [
    ...section(
      `People affected: ${figure(count)}`,
      settings.map(
        (row) =>
          `${row.key}${row.agent ? ` with ${row.agent}` : ""}: ${row.change} for ${counted(row.count, "person", "people")}${effects[row.direction]}`,
      ),
    ),
    ...(count > 0 ? [`  ${shown.join(", ")}${rest}`] : []),
    ...(dormant > 0 ? [`  Not counted: ${counted(dormant, "person", "people")} whose service stays off.`] : []),
  ];
}

function outcomeLines(title: string, { transitions }: Plan["picks"]): string[] {
  return section(
    title,
    transitions.map(({ from, to, what, count }) => `${figure(count)} ${from} -> ${to}${what ? ` (${what})` : ""}`),
  );
}

function testLines({ tests }: Plan, path: string): string[] {
  if (tests.length === 0) return [];
  const totals = [...Map.groupBy(tests, ({ status }) => status)].map(
    ([status, { length }]) => `${figure(length)} ${status}`,
  );
  const lines = tests.flatMap(({ status, line, text, actual }) => {
    if (status === "passed") return [];
    if (status === "skipped") return `Skipped, as its user or OU is gone: ${text}`;
    return `${line ? `${path}:${line}: ` : ""}"${text}", but it would give ${actual}`;
  });
  return section(`Tests: ${totals.join(", ")}`, lines, lines.length);
}

/** Every such rule is named, however many there are, since each is a way in that stays open. */
function stillGrantedLines({ stillGranted }: Plan): string[] {
  const lines = stillGranted.flatMap(({ entry, rules }) =>
    rules.map(({ target, through, samePeople }) => {
      const how = [through && `through ${through}`, !samePeople && "for other people"].filter(Boolean).join(", ");
      return `${entry} by ${label(target)}${how && ` (${how})`}`;
    }),
  );
  return sectionIfAny("Withdrawn, but still granted", lines, lines.length);
}

export function planReport(plan: Plan, path: string): string {
  const { revision, changes, picks, agents, calls, lifts, undone } = plan;
  const closing = [
    ...sectionIfAny("Warnings", plan.warnings),
    ...sectionIfAny("Rules that end within two weeks", plan.ending.map(label)),
    ...testLines(plan, path),
  ];
  if (changes.length === 0) return [`No changes to revision ${revision}.`, ...closing].join("\n");
  const flow = ({ stop, start }: Plan["picks"]): string => `${figure(stop)} stop working, ${figure(start)} start`;
  const doubts = Object.entries({ pick: picks, agent: agents, call: calls }).flatMap(([noun, { cannotTell }]) =>
    cannotTell.map(({ count, message }) => `${counted(count, noun)} ${message}`),
  );
  return [
    `${counted(changes.length, "change")} to revision ${revision}`,
    ...changes.map(({ text }) => `  ${text}`),
    ...stillGrantedLines(plan),
    ...peopleLines(plan),
    ...outcomeLines(`Picks: ${flow(picks)}`, picks),
    ...outcomeLines(`Agents: ${flow(agents)}`, agents),
    ...outcomeLines(
      `Calls in the last 30 days: ${figure(calls.changed)} of ${figure(calls.total)} would have ended otherwise`,
      calls,
    ),
    ...(calls.redacted > 0 ? [`  ${counted(calls.redacted, "call")} would have had values redacted`] : []),
    ...sectionIfAny("Where the stored facts cannot tell", doubts),
    ...sectionIfAny(
      "OU restrictions that a group lifts",
      lifts.map(
        ({ group, orgUnit, key, restriction, liftedTo, count, isNew }) =>
          `${group.name} lifts ${key}: ${restriction} of ${orgUnit.name} to ${liftedTo} for ${counted(count, "person", "people")}${isNew ? " (new)" : ""}`,
      ),
    ),
    ...sectionIfAny(
      "Console edits since the last apply that this undoes",
      undone.map(({ text }) => text),
      undone.length,
    ),
    ...closing,
  ].join("\n");
}
