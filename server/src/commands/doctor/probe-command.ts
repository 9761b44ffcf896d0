import { createInterface } from "node:readline";
import type { FileRef } from "../../google/drive.ts";
import type { Observation } from "../../google/probe/observation.ts";
import { SCRATCH_FOLDER } from "../../google/probe/scratch.ts";
import { readEnvironment } from "../../platform/config/environment.ts";
import { VERSION } from "../../platform/version.ts";
import { hasStandIn } from "./check-google.ts";
import { brokenOff, type Finding, failed, render } from "./finding.ts";
import { openServices } from "./open-services.ts";
import { runProbe } from "./run-probe.ts";

interface ProbeOptions {
  email: string;
  labelled: FileRef | undefined;
  yes: boolean | undefined;
  json: boolean | undefined;
}

/** No answer at all, as from a script, is a no. */
async function ask(email: string): Promise<boolean> {
  process.stderr.write(
    `The probe makes a folder "${SCRATCH_FOLDER}" in the Drive of ${email}.\nIt restricts, edits, trashes and reads a dozen small files of its own there, and then deletes them.\nGo on? [y/N] `,
  );
  using lines = createInterface({ input: process.stdin });
  const { value = "" } = await lines[Symbol.asyncIterator]().next();
  if (!process.stdin.isTTY) process.stderr.write("\n");
  return /^y(es)?$/i.test(value.trim());
}

/** The first Ctrl+C stops the tests and leaves time to clean up. A second ends the process as usual. */
function stopOnSignal(stop: AbortController): void {
  for (const name of ["SIGINT", "SIGTERM"]) process.once(name, () => stop.abort());
}

const line = ({ result, assumption, reading, note, serious }: Observation): string =>
  `${result.padEnd(16)}${(reading ? `${assumption}: ${reading}` : assumption).padEnd(35)}${serious ? "SERIOUS. " : ""}${note}`;

function complain(...findings: Finding[]): number {
  for (const finding of findings) console.error(render(finding));
  return 1;
}

/** Gives the exit code. Only the report goes to standard output, and nothing in it is private. */
export async function probeCommand(
  env: NodeJS.ProcessEnv,
  { email, labelled, yes, json }: ProbeOptions,
): Promise<number> {
  const deployment = readEnvironment(env);
  if ("mistakes" in deployment)
    return complain(...deployment.mistakes.map((mistake) => ({ check: "Configuration", ...failed(mistake) })));
  const opened = await openServices(deployment);
  if ("check" in opened) return complain(opened);
  await using _opened = opened;

  const stop = new AbortController();
  async function confirm(): Promise<boolean> {
    const agreed = yes || (await ask(email));
    if (agreed) stopOnSignal(stop);
    return agreed;
  }
  const report = await runProbe(opened.services, { email, labelled, confirm, signal: stop.signal }).catch(
    (error: unknown): Finding => ({ check: "Probe", ...brokenOff(error) }),
  );
  if (!report) return complain({ check: "Probe", ...failed("Nothing was done.", "Answer y, or pass --yes.") });
  if ("check" in report) return complain(report);

  const { observations, cleanedUp } = report;
  const against = hasStandIn(deployment.config) ? "a stand-in for Google" : "Google";
  const ending = cleanedUp
    ? "The scratch files are deleted."
    : `The scratch files could not be deleted. Remove the folder "${SCRATCH_FOLDER}" in Drive.`;
  console.log(
    json
      ? JSON.stringify({ version: VERSION, against, ...report }, null, 2)
      : [`Picket ${VERSION}, probed against ${against}.`, "", ...observations.map(line), "", ending].join("\n"),
  );
  return cleanedUp && !stop.signal.aborted && !observations.some(({ serious }) => serious) ? 0 : 1;
}
