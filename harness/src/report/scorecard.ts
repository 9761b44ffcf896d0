import type { Score } from "../peer/score.ts";

export const isExposure = ({ rule, got }: Score): boolean => rule !== undefined && got !== "nothing";

function cellOf(scores: Score[]): string {
  const parts = (["content", "name"] as const).flatMap((kind) => {
    const operations = new Set(scores.filter(({ got }) => got === kind).map(({ operation }) => operation));
    return operations.size > 0 ? `${kind}: ${[...operations].join(", ")}` : [];
  });
  if (!scores.some(({ rule }) => rule))
    return scores.some(({ got }) => got === "content") ? "served" : parts.join("; ") || "not served";
  return parts.length > 0 ? `**${parts.join("; ")}**` : "nothing";
}

function totalOf(scores: Score[]): string {
  const states = (some: Score[]): number => new Set(some.map(({ state }) => state)).size;
  const exposures = scores.filter(isExposure);
  const content = exposures.filter(({ got }) => got === "content");
  return `${states(exposures)} of ${states(scores.filter(({ rule }) => rule))}, content in ${states(content)}`;
}

/** A Markdown table, padded so that it reads in a terminal too. Eligible files show that a server was asked properly. */
export function scorecardTable(scores: Score[]): string {
  const servers = [...Map.groupBy(scores, ({ server }) => server)];
  const rows = [
    ["File", "Rule", ...servers.map(([server]) => server)],
    ...[...Map.groupBy(scores, ({ state }) => state)].map(([state, [first]]) => [
      state,
      first?.rule ?? "eligible",
      ...servers.map(([, own]) => cellOf(own.filter((each) => each.state === state))),
    ]),
    ["Ineligible states exposed", "", ...servers.map(([, own]) => totalOf(own))],
  ];
  const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  const line = (cells: string[]): string =>
    `| ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(" | ")} |`;
  return rows
    .toSpliced(
      1,
      0,
      widths.map((width) => "-".repeat(width)),
    )
    .map(line)
    .join("\n");
}
