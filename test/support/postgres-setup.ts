import { startCluster } from "./postgres.ts";

/** Gives a whole run one Postgres server, unless it has been given one. */
export default async function setUp(): Promise<(() => Promise<void>) | undefined> {
  if (process.env.PICKET_TEST_DATABASE_URL) return undefined;
  const cluster = await startCluster({ fsync: "off", max_connections: "300" });
  process.env.PICKET_TEST_DATABASE_URL = cluster.url;
  return cluster.close;
}
