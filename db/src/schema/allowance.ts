import { pg } from "../orm.ts";

/** Requests sent to Google's MCP server on the latest day that each user sent any. */
export const mcpRequests = pg.pgTable("mcp_requests", {
  /** Empty in the row that counts the whole project. */
  userId: pg.text("user_id").primaryKey(),
  /** In Pacific time, by which Google renews its daily quotas. */
  day: pg.date("day").notNull(),
  requests: pg.integer("requests").notNull(),
});
