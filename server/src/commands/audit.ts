import { pipeline } from "node:stream/promises";
import { type Command, Option } from "commander";
import { cutShortLine } from "../admin/audit/cut-short.ts";
import { answerError, CommandError, type ControlTarget, noAnswerError, withControl } from "./client.ts";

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
  await withControl(async (_, target) => {
    const { body } = await get(target, "export", query);
    if (body) await print(body, query.format);
  });
}

export function registerAudit(program: Command): void {
  program
    .command("audit")
    .description("read the audit log, through PICKET_URL with PICKET_TOKEN")
    .command("export")
    .description("print audit rows, oldest first")
    .addOption(new Option("--format <format>", "JSON Lines or CSV").choices(["jsonl", "csv"]).default("jsonl"))
    .option("--from <time>", "such as 2027-01-31 or 2027-01-31T09:00:00Z")
    .option("--to <time>", "up to this time, which is not included")
    .option("--event <event>", "call, sign_in, pick and so on")
    .option("--outcome <outcome>", "allowed, a reason, a failure, refused (any reason) or failed (any failure)")
    .option("--user <address>", "whom the row concerns")
    .option("--org-unit <path>", "this OU and those below it")
    .option("--agent <client>", "a client id, a preset such as claude, or key")
    .option("--tool <name>", "such as drive_read_picked_file")
    .option("--file <id>", "a file's id or link")
    .option("--actor <address>", "the admin who acted, or token:<name>")
    .action(exportRows);
}
