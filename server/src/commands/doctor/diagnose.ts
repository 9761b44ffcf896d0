import { readEnvironment } from "../../platform/config/environment.ts";
import { checkAddress, checkClientDocuments, checkDatabase, checkKeys, checkPolicy } from "./check-deployment.ts";
import { checkFile, type Read } from "./check-file.ts";
import { checkClient, checkDirectory, checkDrive, checkGoogleAddress, checkPicker, checkSync } from "./check-google.ts";
import { checkLabels } from "./check-labels.ts";
import { checkSinks } from "./check-sinks.ts";
import { upstreamChecks } from "./check-upstream.ts";
import { brokenOff, type Finding, failed, ok, type Result } from "./finding.ts";
import { openServices } from "./open-services.ts";

type Checks = Record<string, () => Promise<Result> | Result>;

/** Runs every check that the ones before it leave possible. */
export async function* diagnose(env: NodeJS.ProcessEnv, read?: Read): AsyncGenerator<Finding> {
  const deployment = readEnvironment(env);
  if ("mistakes" in deployment) {
    for (const mistake of deployment.mistakes) yield { check: "Configuration", ...failed(mistake) };
    return;
  }
  const { config } = deployment;
  yield* run({
    Configuration: () => ok("Every variable is valid."),
    Address: () => checkAddress(config),
    Google: () => checkGoogleAddress(config),
    "OAuth client": () => checkClient(config),
    Picker: () => checkPicker(config),
  });

  const opened = await openServices(deployment);
  if ("check" in opened) return yield opened;
  await using _opened = opened;
  const { services } = opened;
  yield* run({
    Database: () => checkDatabase(services),
    Encryption: () => checkKeys(services),
    Directory: () => checkDirectory(services),
    Sync: () => checkSync(services),
    Labels: () => checkLabels(services),
    "Drive API": () => checkDrive(services),
    ...upstreamChecks(services),
    "Agent sign-in": () => checkClientDocuments(services),
    Policy: () => checkPolicy(services),
    Sinks: () => checkSinks(services),
    ...(read && { File: () => checkFile(services, read) }),
  });
}

async function* run(checks: Checks): AsyncGenerator<Finding> {
  for (const [check, examine] of Object.entries(checks)) {
    try {
      yield { check, ...(await examine()) };
    } catch (error) {
      yield { check, ...brokenOff(error) };
    }
  }
}
