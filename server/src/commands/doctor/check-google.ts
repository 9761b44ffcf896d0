import { and, desc, eq, grants, isNull, sql, users } from "@picket/db";
import type { Gate } from "../../gate/gate.ts";
import { openDirectory } from "../../google/directory.ts";
import { DriveRefusal } from "../../google/drive.ts";
import { refreshAccess } from "../../google/oauth.ts";
import type { Config } from "../../platform/config/config.ts";
import { googleEndpoints } from "../../platform/config/endpoints.ts";
import type { Core } from "../../platform/core.ts";
import { GRANT_STAMP } from "../../records/connections/grants.ts";
import { readLink, refreshTokenOf } from "../../records/directory/link.ts";
import { directoryStatus } from "../../records/directory/status.ts";
import { kindOf } from "../../rules/decision/plain-file.ts";
import { CALLBACK_PATH } from "../../sign-in/google/visits.ts";
import { failed, ok, type Result, warning } from "./finding.ts";

const DEADLINE_MS = 15_000;
const ACCOUNTS_TO_TRY = 3;
const SAMPLE = 20;

export const hasStandIn = ({ google }: Config): boolean => google.endpoints.drive !== googleEndpoints().drive;

export function checkGoogleAddress(config: Config): Result {
  if (!hasStandIn(config)) return ok("Requests go to Google's own hosts.");
  return warning(
    `PICKET_GOOGLE_URL is set, so ${config.google.endpoints.drive} stands in for Google, and receives the client's secret and users' tokens.`,
    "Unset it, unless this is a rehearsal.",
  );
}

/** Google judges the client before the token, so a made-up token tests the client with nobody's consent. */
export async function checkClient({ google, url }: Config): Promise<Result> {
  const answer = await refreshAccess(google, "picket-doctor").catch((error: unknown) => error);
  return answer instanceof DriveRefusal
    ? ok(`Google accepts its id and secret. Its redirect URI must be ${url}${CALLBACK_PATH}.`)
    : failed(
        (answer as Error).message?.match(/does not accept/)
          ? "Google does not accept the client's id and secret."
          : `Google did not answer at ${google.endpoints.token}.`,
        "Check GOOGLE_CLIENT_ID, GOOGLE_CLIENT_SECRET and the server's outbound network.",
      );
}

/** With the wrong project number the Picker seems to work, and grants nothing. */
export function checkPicker({ google }: Config): Result {
  const [, project = google.appId] = /^(\d+)-/.exec(google.clientId) ?? [];
  return project === google.appId
    ? ok("The project number matches the OAuth client. Only a browser can test the API key.")
    : failed(
        `The OAuth client belongs to project ${project}, so picks made for ${google.appId} would grant nothing.`,
        `Set GOOGLE_PROJECT_NUMBER to ${project}.`,
      );
}

/** Reads a little of each thing that a sync reads. */
export async function checkDirectory(core: Core): Promise<Result> {
  const { config } = core;
  const link = await readLink(core.db);
  if (!link) {
    return failed(
      "The directory is not connected, so no agent's call can succeed.",
      `Sign in at ${config.url} as ${config.firstAdmin}, and connect it.`,
    );
  }
  const directory = await openDirectory(config.google, refreshTokenOf(core, link));
  const api = directory({ signal: AbortSignal.timeout(DEADLINE_MS), patient: false });
  const domains = await api.domains();
  await Promise.all([api.user(link.userId), api.orgUnits(), api.groups(link.userId)]);
  return ok(`Read with the consent of ${link.email}. Domains: ${domains.join(", ")}.`);
}

export async function checkSync(core: Core): Promise<Result> {
  const { lastError, lastSuccess, running, stale } = await directoryStatus(core);
  if (lastError) return failed(`The sync failed at ${lastError.at.toISOString()}.`, lastError.message);
  if (!lastSuccess) return warning(running ? "The first sync is running." : "No sync has run yet.");
  const { at, users, orgUnits, groups } = lastSuccess;
  const found = `${users} users, ${orgUnits} units and ${groups} groups, as of ${at.toISOString()}.`;
  return stale ? failed(`Over a day old: ${found}`, "Start `picket serve`, which syncs every hour.") : ok(found);
}

/** Lists a few of the files that someone has chosen in the Picker. Even none shows that the app is trusted. */
export async function checkDrive({ db, drives, config }: Gate): Promise<Result> {
  const accounts = await db
    .select({ userId: users.id, email: users.email, stamp: sql<string>`${sql.raw(GRANT_STAMP)}` })
    .from(grants)
    .innerJoin(users, eq(users.id, grants.userId))
    .where(and(eq(grants.access, "picked"), isNull(grants.endedAt), eq(users.status, "active")))
    .orderBy(desc(eq(users.email, config.firstAdmin)), users.email)
    .limit(ACCOUNTS_TO_TRY);
  if (accounts.length === 0) return warning("Not tested: nobody has connected Drive.", `Do so at ${config.url}/files.`);

  for (const { email, ...grant } of accounts) {
    const session = { signal: AbortSignal.timeout(DEADLINE_MS), labels: [], spend() {} };
    const drive = drives.open({ ...grant, access: "picked" }, session);
    try {
      const { files } = await drive.find({}, { size: SAMPLE, token: undefined });
      const sample = files.filter(({ mimeType }) => kindOf(mimeType) === "file");
      const lacking = (["canAccessViaGenAi", "canDownload"] as const).find(
        (fact) => sample.length > 0 && sample.every((file) => file[fact] === null),
      );
      if (!lacking) return ok(`Drive answers for ${email}.`);
      return failed(
        `Drive leaves capabilities.${lacking} out of its answers for ${email}, so their files are unverifiable.`,
        `Run \`picket doctor --probe --user ${email}\`, and send its report to Picket's maintainers.`,
      );
    } catch (error) {
      if (!(error instanceof DriveRefusal)) throw error;
    }
  }
  return failed(
    `Drive refuses Picket for ${accounts.map(({ email }) => email).join(", ")}.`,
    "In Google's Admin console, trust the app in API controls and allow Drive apps. Then connect Drive again.",
  );
}
