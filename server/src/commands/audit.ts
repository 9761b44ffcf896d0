import { readFile, rename, writeFile } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { setTimeout } from "node:timers/promises";
import { type Command, Option } from "commander";
import { cutShortLine } from "../admin/audit/cut-short.ts";
import { MINUTE_MS } from "../platform/time.ts";
import { answerError, CommandError, type ControlTarget, noAnswerError, withControl } from "./client.ts";
import { refuseRepeats } from "./refuse-repeats.ts";

type Query = Record<string, string | undefined>;

async function get(target: ControlTarget, path: string, query: Query): Promise<Response> {
  const given = Object.entries(query).filter((entry): entry is [string, string] => entry[1] !== undefined);
  const response = await fetch(`${target.url}/api/audit/${path}?${new URLSearchParams(given)}`, {
    headers: target.headers,
  }).catch(() => Promise.reject(noAnswerError(target)));
  // Some other site at that address may answer anything with a page.
  if (response.ok && !response.headers.get("content-type")?.includes("html")) return response;
  const answer = (await response.json().catch(() => null)) as { error?: { message?: string } } | null;
  throw answer?.error?.message ? answerError(response.status, answer.error.message) : noAnswerError(target);
}

async function print(source: AsyncIterable<Uint8Array>, format: string | undefined): Promise<void> {
  await pipeline(source, process.stdout, { end: false }).catch(async (error: NodeJS.ErrnoException) => {
    // Whoever reads the output, such as `head`, has seen enough.
    if (error.code === "EPIPE") return;
    // A broken connection drops what was still buffered, which can be half a row and the server's own last line.
    await new Promise((written) => process.stdout.write(`\n${cutShortLine(format)}`, written));
    throw new CommandError(1, `The output is incomplete: ${error.message}. Do not rely on it; run the command again.`);
  });
}

async function exportRows(query: Query): Promise<void> {
  await withControl(async (client, target) => {
    if (query.format === "xlsx" && process.stdout.isTTY)
      throw new CommandError(2, "A spreadsheet cannot be shown in a terminal. Add > audit.xlsx to the command.");
    const { body } = await get(target, "export", query);
    if (query.file) for (const gap of await client.audit.unknown.query()) console.error(gap);
    const { agent, actor } = query;
    // The total checks these names, and has nothing to count in an empty period. A script may ask for one that is yet to come.
    if (agent || actor)
      await client.audit.total
        .query({ filter: { agent, actor, to: "1970-01-01" } })
        .catch(({ message }: Error) => console.error(message));
    if (body) await print(body, query.format);
  });
}

const POLL_MS = 1000;
const RECENT_MS = 10 * MINUTE_MS;

async function savedCursor(path: string): Promise<string | undefined> {
  const text = await readFile(path, "utf8").catch((error: NodeJS.ErrnoException) =>
    error.code === "ENOENT" ? "" : Promise.reject(cannotKeep(error)),
  );
  return text.trim() || undefined;
}

/** By renaming, so that a crash leaves the old cursor and never half of one. */
async function saveCursor(path: string, cursor: string): Promise<void> {
  await writeFile(`${path}.new`, `${cursor}\n`)
    .then(() => rename(`${path}.new`, path))
    .catch((error: Error) => Promise.reject(cannotKeep(error)));
}

const cannotKeep = ({ message }: Error): CommandError =>
  new CommandError(2, `The cursor file cannot be used: ${message}. Name one in a folder that you can write to.`);

/** Prints the feed until it is stopped. Once it has had an answer, it waits out any outage. */
async function follow({ from, cursorFile }: Query): Promise<void> {
  await withControl(async (_, target) => {
    const start = from ?? new Date(Date.now() - RECENT_MS).toISOString();
    let cursor = cursorFile && (await savedCursor(cursorFile));
    let state: "starting" | "following" | "waiting" = "starting";
    // Each write reports its own failure.
    process.stdout.on("error", () => {});
    for (;;) {
      let page: { rows: object[]; cursor: string; more: boolean };
      try {
        page = (await (await get(target, "feed", cursor ? { cursor } : { from: start })).json()) as typeof page;
        state = "following";
      } catch (error) {
        if (state === "starting" || (error instanceof CommandError && error.exitCode === 2)) throw error;
        if (state === "following") console.error("Picket is not answering. Waiting for it; no row will be missed.");
        state = "waiting";
        await setTimeout(POLL_MS);
        continue;
      }
      const lines = page.rows.map((row) => `${JSON.stringify(row)}\n`).join("");
      const failure =
        lines &&
        (await new Promise<NodeJS.ErrnoException | null | undefined>((done) => process.stdout.write(lines, done)));
      if (failure && failure.code === "EPIPE") return;
      if (failure)
        throw new CommandError(1, `The rows could not be written: ${failure.message}. Correct that and run it again.`);
      if (cursorFile && page.cursor !== cursor) await saveCursor(cursorFile, page.cursor);
      cursor = page.cursor;
      if (!page.more) await setTimeout(POLL_MS);
    }
  });
}

export function registerAudit(program: Command): void {
  const audit = program.command("audit").description("read the audit log, through PICKET_URL with PICKET_TOKEN");
  audit
    .command("follow")
    .description("print rows as JSON Lines as they come, until stopped")
    .option("--from <time>", "where to start, such as 2027-01-31 (default: ten minutes ago)")
    .option("--cursor-file <file>", "keep the place in this file, and go on from there next time")
    .action(follow);
  refuseRepeats(audit.command("export"), ["event", "outcome", "user", "org-unit", "agent", "tool", "file", "actor"])
    .description("print audit rows, oldest first")
    .addOption(
      new Option("--format <format>", "JSON Lines, CSV for programs, or xlsx for spreadsheets")
        .choices(["jsonl", "csv", "xlsx"])
        .default("jsonl"),
    )
    .option("--from <time>", "such as 2027-01-31 or 2027-01-31T09:00:00Z")
    .option("--to <time>", "up to this time, which is not included")
    .option("--event <event>", "call, sign_in, pick and so on")
    .option("--outcome <outcome>", "allowed, a reason, a failure, refused (any reason) or failed (any failure)")
    .option("--user <address>", "whom the row concerns")
    .option("--org-unit <path>", "this OU and those below it")
    .option("--agent <client>", "a client id, a preset such as claude, or key")
    .option("--tool <name>", "such as drive_read_picked_file")
    .option("--file <id>", "a file's id or link: rows about it, and calls that disclosed it")
    .option("--actor <address>", "the admin who acted, or token:<name>")
    .action(exportRows);
}
