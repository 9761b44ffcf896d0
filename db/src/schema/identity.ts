import { pg } from "../orm.ts";
import { agents } from "./agents.ts";
import { instant } from "./columns.ts";
import { users } from "./directory.ts";

export const sessions = pg.pgTable(
  "sessions",
  {
    hash: pg.text("hash").primaryKey(),
    userId: pg
      .text("user_id")
      .notNull()
      .references(() => users.id),
    expiresAt: instant("expires_at").notNull(),
  },
  (table) => [pg.index("sessions_user").on(table.userId)],
);

/** A visit to Google's sign-in or consent page that has not come back yet. */
export const googleVisits = pg.pgTable("google_visits", {
  /** Of the `state` together with the browser's cookie, so that neither is of use alone. */
  hash: pg.text("hash").primaryKey(),
  /** Encrypted: it holds the PKCE verifier. */
  visit: pg.text("visit").notNull(),
  expiresAt: instant("expires_at").notNull(),
});

/** Registered OAuth clients. One that is known by its metadata URL has no row. */
export const oauthClients = pg.pgTable("oauth_clients", {
  id: pg.text("id").primaryKey(),
  /** As in RFC 7591, without the secret. */
  metadata: pg.json("metadata").$type<Record<string, unknown>>().notNull(),
  /** Encrypted. */
  secret: pg.text("secret"),
  /** The admin who registered it by hand. Null if it registered itself. */
  registeredBy: pg.text("registered_by"),
  createdAt: instant("created_at").notNull(),
  /** Null once somebody has consented to it. */
  expiresAt: instant("expires_at"),
});

/** The last good copy of a client's metadata document or keys, and the latest failure to fetch it since. */
export const clientDocuments = pg.pgTable(
  "client_documents",
  {
    clientId: pg.text("client_id").notNull(),
    kind: pg.text("kind").$type<"metadata" | "keys">().notNull(),
    url: pg.text("url").notNull(),
    body: pg.text("body"),
    fetchedAt: instant("fetched_at"),
    failedAt: instant("failed_at"),
    cause: pg.text("cause"),
  },
  (table) => [pg.primaryKey({ columns: [table.clientId, table.kind] })],
);

/** The authorization server's codes, tokens, grants and requests in progress, each under the hash of its id. */
export const oauthRecords = pg.pgTable(
  "oauth_records",
  {
    kind: pg.text("kind").notNull(),
    hash: pg.text("hash").notNull(),
    payload: pg.json("payload").$type<Record<string, unknown>>().notNull(),
    agentId: pg.uuid("agent_id").references(() => agents.id, { onDelete: "cascade" }),
    grantId: pg.text("grant_id"),
    consumedAt: instant("consumed_at"),
    expiresAt: instant("expires_at").notNull(),
  },
  (table) => [
    pg.primaryKey({ columns: [table.kind, table.hash] }),
    pg.index("oauth_records_agent").on(table.agentId),
    pg.index("oauth_records_grant").on(table.grantId),
  ],
);

/** A client's request for access, tied to the person who was signed in to the browser that brought it. */
export const consentRequests = pg.pgTable("consent_requests", {
  uid: pg.text("uid").primaryKey(),
  userId: pg
    .text("user_id")
    .notNull()
    .references(() => users.id),
  clientId: pg.text("client_id").notNull(),
  clientName: pg.text("client_name").notNull(),
  redirectUri: pg.text("redirect_uri").notNull(),
  presets: pg.text("presets").array().notNull(),
  verified: pg.boolean("verified").notNull(),
  /** Set once the person has allowed it. */
  agentId: pg.uuid("agent_id").references(() => agents.id, { onDelete: "cascade" }),
  expiresAt: instant("expires_at").notNull(),
});

/** How often each address has lately done something that needs no sign-in and stores a row. */
export const anonymousRequests = pg.pgTable(
  "anonymous_requests",
  {
    kind: pg.text("kind").notNull(),
    address: pg.text("address").notNull(),
    /** The end of the window that is being counted. */
    expiresAt: instant("expires_at").notNull(),
    requests: pg.integer("requests").notNull(),
  },
  (table) => [pg.primaryKey({ columns: [table.kind, table.address, table.expiresAt] })],
);
