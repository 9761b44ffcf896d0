import { pg, sql } from "../orm.ts";
import { instant } from "./columns.ts";
import { users } from "./directory.ts";

/** One user's consent to one OAuth client, or one key. */
export const agents = pg.pgTable(
  "agents",
  {
    id: pg.uuid("id").primaryKey().defaultRandom(),
    userId: pg
      .text("user_id")
      .notNull()
      .references(() => users.id),
    /** A label. It is self-declared, so no rule reads it. */
    name: pg.text("name").notNull(),
    /** Null for a key. */
    clientId: pg.text("client_id"),
    /** The presets of the `agents` setting that the client matches. */
    presets: pg.text("presets").array().notNull().default([]),
    sees: pg.text("sees", { enum: ["all", "assigned"] }).notNull(),
    createdAt: instant("created_at").notNull(),
    /** Right to the minute. */
    lastUsedAt: instant("last_used_at"),
    revokedAt: instant("revoked_at"),
  },
  (table) => [
    pg.index("agents_user").on(table.userId),
    pg.index("agents_client").on(table.clientId),
    // The audit log's filter finds a preset's clients here. With `presets` in it, Postgres need not read the table.
    pg.index("agents_preset").on(sql`(presets[1])`, table.clientId, table.presets),
  ],
);

/** Everything that `/mcp` accepts as a bearer, keys and OAuth access tokens alike. Deleting a row revokes it. */
export const credentials = pg.pgTable(
  "credentials",
  {
    hash: pg.text("hash").primaryKey(),
    id: pg.uuid("id").notNull().defaultRandom(),
    agentId: pg
      .uuid("agent_id")
      .notNull()
      .references(() => agents.id, { onDelete: "cascade" }),
    /** The MCP URL that an access token was minted for. Null for a key. */
    audience: pg.text("audience"),
    /** The OAuth grant of an access token. */
    grantId: pg.text("grant_id"),
    expiresAt: instant("expires_at").notNull(),
  },
  (table) => [pg.index("credentials_agent").on(table.agentId), pg.index("credentials_grant").on(table.grantId)],
);
