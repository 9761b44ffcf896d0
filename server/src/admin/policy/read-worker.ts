import { parentPort, workerData } from "node:worker_threads";
import { PolicyError } from "../../rules/policy/error.ts";
import { readPolicyFile } from "../../rules/policy-file/read.ts";

try {
  const { file, lines } = readPolicyFile(workerData as string);
  parentPort?.postMessage({ file, lines });
} catch (error) {
  if (!(error instanceof PolicyError)) throw error;
  parentPort?.postMessage({ problems: error.problems.slice(0, 1000) });
}
