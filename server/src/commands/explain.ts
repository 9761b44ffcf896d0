import type { inferRouterOutputs } from "@trpc/server";
import type { Command } from "commander";
import type { AppRouter } from "../admin/router.ts";
import { entryText } from "../rules/policy/entry-text.ts";
import { label } from "../rules/policy/word-changes.ts";
import { withControl } from "./client.ts";
import { printable } from "./terminal.ts";

type Explanation = inferRouterOutputs<AppRouter>["explain"]["file"];

interface Options {
  user: string;
  file: string;
  folder?: string;
  agent?: string;
  tool?: string;
  address?: string;
  json?: boolean;
}

const RESULTS = {
  passed: "passed",
  failed: "FAILED",
  not_applicable: "does not apply",
  not_evaluated: "not evaluated",
};

// A ceiling's label says what it is.
const ORIGINS = { orgUnit: "OU ", group: "group ", user: "exception for ", orgUnitCeiling: "", agentCeiling: "" };

/** Pads each column but the last to its widest cell, up to a width. */
function table(rows: string[][]): string[] {
  const width = (column: number): number => Math.min(40, Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  return rows.map((row) => `  ${row.map((cell, column) => cell.padEnd(width(column))).join("  ")}`.trimEnd());
}

function report(explanation: Explanation): string {
  const { reason, cause, remedy, redaction, user, tool, file, revision, paused, checks, settings } = explanation;
  const about = printable([file.name, file.mimeType, file.source].filter(Boolean).join(", "));
  const from = (origins: Explanation["settings"][number]["origins"]): string =>
    origins.map((origin) => ORIGINS[origin.kind] + label(origin)).join(", ") || "default";
  return [
    reason === "allowed" ? "allowed" : `${reason}: ${cause} ${remedy ?? ""}`.trimEnd(),
    ...(redaction ? [redaction] : []),
    "",
    ...table([
      ["User", `${user.email} in ${user.orgUnit}`],
      ["Tool", tool],
      ["File", `${file.id}${about && ` (${about})`}${file.viaShortcut ? "; a shortcut, judged by its target" : ""}`],
      ["Policy", `revision ${revision}${paused ? "; the whole Workspace is paused" : ""}`],
    ]),
    "",
    "Checks",
    ...table(checks.map(({ result, check, title }) => [RESULTS[result], check, title])),
    "",
    "Settings",
    ...table(
      settings.map(({ key, value, origins }) => [
        key,
        [value]
          .flat()
          .map((part) => (typeof part === "number" ? part : entryText(part)))
          .join(", ") || "none",
        from(origins),
      ]),
    ),
  ].join("\n");
}

export function registerExplain(program: Command): void {
  program
    .command("explain")
    .description("Show why a user's agents can or cannot use a file: every check, and where each setting came from")
    .requiredOption("--user <email>", "whose agent asks")
    .requiredOption("--file <id>", "a Drive file's id or link")
    .option("--agent <id>", "one of the user's agents (default: any approved one)")
    .option("--tool <name>", "a tool's name, or an operation such as download (default: read)")
    .option("--folder <id>", "where a copy would go (default: the top of My Drive)")
    .option("--address <ip>", "where the call comes from (default: any allowed address)")
    .option("--json", "print it as JSON")
    .action(({ agent, json, ...question }: Options) =>
      withControl(async (client) => {
        const explanation = await client.explain.file.query({ ...question, agentId: agent });
        console.log(json ? JSON.stringify(explanation) : report(explanation));
      }),
    );
}
