import { sqlState } from "@picket/db";

const REMEDIES: [RegExp, string][] = [
  [/^NEWER_DATABASE$/, "Run that release, or restore the backup from before the upgrade. Nothing was changed."],
  [/^55P03$/, "Another program holds a lock that the upgrade needs, as a backup does. Start again once it has ended."],
  [/^28/, "Check the user and password in DATABASE_URL, and add ?sslmode=verify-full if the server requires TLS."],
  [/^3D000$/, "Create the database, or correct its name in DATABASE_URL."],
  [/^42501$/, "Make the user in DATABASE_URL the owner of the database, so that it can create tables."],
  [/^42P07$/, "Give Picket a database of its own: this one holds another program's tables."],
  [
    /^(E(?!RR_SQLITE)[A-Z]|CONNECT|QUE|08|57P)/,
    "Check the host and port in DATABASE_URL, and that Postgres is running.",
  ],
];

/** Why a database could not be opened, and what to do about it. */
export function databaseFault(error: unknown): { cause: string; remedy: string } {
  // Drizzle wraps the driver's error in one that quotes the whole migration.
  const inner = error instanceof Error && "params" in error ? error.cause : error;
  const code = sqlState(inner) ?? "";
  const said = (inner instanceof Error && inner.message.replace(/\.$/, "")) || code;
  return {
    cause: `The database could not be opened: ${said}.`,
    remedy: REMEDIES.find(([pattern]) => pattern.test(code))?.[1] ?? "Check DATABASE_URL.",
  };
}
