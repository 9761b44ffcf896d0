import { type Database, openDatabase } from "@picket/db";
import { DirectoryError } from "../../google/directory-errors.ts";
import { readEnvironment } from "../../platform/config/environment.ts";
import { databaseFault } from "../../platform/database-fault.ts";
import { createLog, describeError } from "../../platform/log.ts";
import { Failure } from "../../rules/decision/failure.ts";
import { createServices } from "../replica/start.ts";
import { checkAddress, checkDatabase, checkKeys, checkPolicy } from "./check-deployment.ts";
import { checkFile, type Read } from "./check-file.ts";
import { checkClient, checkDirectory, checkDrive, checkPicker, checkSync } from "./check-google.ts";
import { type Finding, failed, ok, type Result } from "./finding.ts";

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
    "OAuth client": () => checkClient(config),
    Picker: () => checkPicker(config),
  });

  let database: Database;
  try {
    database = await openDatabase(deployment.databaseUrl);
  } catch (error) {
    const { cause, remedy } = databaseFault(error);
    yield { check: "Database", ...failed(cause, remedy) };
    return;
  }
  const services = createServices({ config, database, log: createLog("silent") });
  try {
    yield* run({
      Database: () => checkDatabase(services),
      Encryption: () => checkKeys(services),
      Directory: () => checkDirectory(services),
      Sync: () => checkSync(services),
      "Drive API": () => checkDrive(services),
      Policy: () => checkPolicy(services),
      ...(read && { File: () => checkFile(services, read) }),
    });
  } finally {
    await services.close();
    await database.close();
  }
}

async function* run(checks: Checks): AsyncGenerator<Finding> {
  for (const [check, examine] of Object.entries(checks)) {
    try {
      yield { check, ...(await examine()) };
    } catch (error) {
      const explained = error instanceof Failure || error instanceof DirectoryError;
      yield { check, ...failed(explained ? error.message : `The check broke off: ${describeError(error).message}`) };
    }
  }
}
