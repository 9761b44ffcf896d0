import { pg } from "../orm.ts";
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
