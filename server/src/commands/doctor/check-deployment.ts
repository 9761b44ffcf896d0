import { rowsOf, sql, workspace } from "@picket/db";
import type { Gate } from "../../gate/gate.ts";
import { type Config, mcpUrlOf } from "../../platform/config/config.ts";
import type { Core } from "../../platform/core.ts";
import { documentFailures } from "../../sign-in/oauth/document-failures.ts";
import { isLoopback } from "../../sign-in/oauth/identify-client.ts";
import { secretsUnderOldKeys } from "../../sign-in/reseal.ts";
import { failed, ok, type Result, warning } from "./finding.ts";

const OLDEST_POSTGRES = 15;
const MAX_SKEW_SECONDS = 30;
const MAX_DOCUMENTS = 20;

/** Asks for the document with which an agent's sign-in begins, by the way that agents come. */
export async function checkAddress(config: Config): Promise<Result> {
  const url = `${config.url}/.well-known/oauth-protected-resource/mcp`;
  const response = await fetch(url, { redirect: "manual", signal: AbortSignal.timeout(5000) }).catch(() => undefined);
  if (!response) {
    return warning(
      `Nothing answers at ${config.url} from this machine.`,
      "If `picket serve` is running, check DNS, the certificate and the proxy in front of it.",
    );
  }
  const document = (await response.json().catch(() => null)) as { resource?: unknown } | null;
  if (document?.resource !== mcpUrlOf(config)) {
    return failed(
      `${url} answered ${response.status}, and not with Picket's metadata for this address.`,
      "Have the proxy pass every path to Picket with its Host header, and give all replicas the same PICKET_URL.",
    );
  }
  if (isLoopback(config.url)) {
    return warning(
      `Picket answers at ${config.url}, which only agents on this machine can reach.`,
      "Hosted agents need a public HTTPS address in PICKET_URL.",
    );
  }
  if (config.trustedProxies.length === 0) {
    return warning(
      "No proxy is trusted, so network rules, sign-in limits and the audit log see the proxy as every caller.",
      "Put the proxy's address in PICKET_TRUSTED_PROXIES.",
    );
  }
  return ok(`Picket answers at ${config.url}.`);
}

export async function checkDatabase({ database, db, now }: Core): Promise<Result> {
  if (database.kind === "pglite") {
    return warning("PGlite never syncs to disk, so a power loss can lose data.", "Point DATABASE_URL at Postgres.");
  }
  const [server] = await rowsOf<{ version: number; durable: boolean; encoding: string; seconds: number }>(
    db,
    sql`select current_setting('server_version_num')::int / 10000 as version,
      current_setting('fsync') = 'on' and current_setting('synchronous_commit') <> 'off' as durable,
      current_setting('server_encoding') as encoding, extract(epoch from clock_timestamp())::float8 as seconds`,
  );
  if (!server || server.version < OLDEST_POSTGRES) return failed(`Picket needs Postgres ${OLDEST_POSTGRES} or later.`);
  if (server.encoding !== "UTF8") {
    return failed(`The database's encoding is ${server.encoding}.`, "Create it with `createdb -E UTF8 -T template0`.");
  }
  if (!server.durable) {
    return warning(
      "Commits do not wait for the disk, so a crash can lose audit rows and revocations.",
      "Turn fsync and synchronous_commit on.",
    );
  }
  const skew = Math.round(Math.abs(server.seconds - now().getTime() / 1000));
  if (skew > MAX_SKEW_SECONDS) {
    return warning(`This machine's clock is ${skew} s from the database's.`, "Keep both on time with NTP.");
  }
  return ok(`Postgres ${server.version}, migrated.`);
}

export async function checkKeys(core: Core): Promise<Result> {
  const old = await secretsUnderOldKeys(core);
  const several = core.config.encryptionKeys.length > 1;
  if (old === 0)
    return ok(`Every stored secret is under the first key.${several ? " The others can be dropped." : ""}`);
  return several
    ? warning(
        `Stored secrets that are not under the first key: ${old}.`,
        "Keep the other keys for now. The server moves secrets to the first at its start and hourly.",
      )
    : failed(
        `Stored secrets that PICKET_ENCRYPTION_KEYS does not open: ${old}.`,
        "Add the earlier key after the current one. If it is lost, those users must connect Drive again.",
      );
}

/** Some agents are known by a document on their vendor's site, which this server must be able to fetch. */
export async function checkClientDocuments({ db }: Core): Promise<Result> {
  const failures = await documentFailures(db);
  if (failures.length === 0) return ok("No client's metadata document has failed to load.");
  const details = failures.slice(0, MAX_DOCUMENTS).map(({ url, failedAt, cause, lastGoodAt }) => {
    const effect = lastGoodAt
      ? `Its agents go on with the copy of ${lastGoodAt.toISOString()}`
      : "Its agents cannot sign in";
    return [url, `${cause}, at ${failedAt.toISOString()}. ${effect}.`];
  });
  // Never a failure, since anyone can begin a sign-in that names an address which does not answer.
  const result = warning(
    `Clients' metadata documents that could not be fetched: ${failures.length}.`,
    "Let this server reach those that your agents use, or set HTTPS_PROXY.",
  );
  return { ...result, details: Object.fromEntries(details) };
}

export async function checkPolicy({ db, policies, config }: Gate): Promise<Result> {
  const [{ policyRevision = 0, pausedAt = null } = {}] = await db.select().from(workspace);
  if (pausedAt) return warning("Every agent is paused.", `A super admin can resume at ${config.url}/admin.`);
  const { orgUnits, groups } = await policies.at(policyRevision);
  const rules = [...Object.values(orgUnits), ...groups.map(({ settings }) => settings)];
  return rules.some(({ service }) => service === "on")
    ? ok(`Revision ${policyRevision} is in force.`)
    : warning("The service is off for everyone.", `Switch it on for a unit or a group at ${config.url}/admin.`);
}
