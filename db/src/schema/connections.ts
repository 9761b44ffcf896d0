import { pg } from "../orm.ts";
import { instant } from "./columns.ts";
import { users } from "./directory.ts";

/** A user's link to Drive. Deleting it takes along everything that Picket learned from Drive. */
export const connections = pg.pgTable("connections", {
  userId: pg
    .text("user_id")
    .primaryKey()
    .references(() => users.id),
  /** New with each connection, so that nothing cached under an earlier one can be reached. */
  id: pg.uuid("id").notNull().defaultRandom(),
  createdAt: instant("created_at").notNull(),
});

/** Google's tokens, encrypted. The wide grant of `sources` access never stands in for the narrow one. */
export const grants = pg.pgTable(
  "grants",
  {
    userId: pg
      .text("user_id")
      .notNull()
      .references(() => connections.userId, { onDelete: "cascade" }),
    access: pg.text("access", { enum: ["picked", "sources"] }).notNull(),
    refreshToken: pg.text("refresh_token").notNull(),
    accessToken: pg.text("access_token"),
    accessTokenExpiresAt: instant("access_token_expires_at"),
    /** Set once Google has ended the grant. */
    endedAt: instant("ended_at"),
  },
  (table) => [pg.primaryKey({ columns: [table.userId, table.access] })],
);
