import postgres, { type Options, type Sql, type TransactionSql } from "postgres";
import { createLockGuard } from "./locked-tables.ts";
import { createTurns, type Turns } from "./turns.ts";

export interface PoolShape {
  connections: number;
  /** How many of them one owner may hold. */
  perOwner: number;
  /** Deadlines: for a connection, for a lock, and for one statement. */
  seconds: { wait: number; lock: number; statement: number };
  /** Postgres's own, by name. */
  settings?: Record<string, string>;
  /** For a few statements that are sent very often: each is planned once, and several share a connection. */
  named?: boolean;
  /** How many connections stay open however long they are idle. */
  keptOpen: number;
}

export interface Statement {
  text: string;
  parameters: unknown[];
  /** Rows as arrays, and not as objects. */
  asArrays?: boolean;
}

export interface Pool extends Pick<Turns, "stalledMs"> {
  driver: Sql;
  send(owner: string, statement: Statement): Promise<unknown>;
  transaction<Result>(owner: string, work: (tx: TransactionSql) => Promise<Result>): Promise<Result>;
  sendIn(tx: TransactionSql, statement: Statement): Promise<unknown>;
}

/** These two are the only startup parameters here that a stock PgBouncer accepts. */
export const OPTIONS: Options<Record<string, never>> = {
  connect_timeout: 5,
  // The default grows to 20 s, for which calls would hang after the database is back.
  backoff: () => 0.05,
  onnotice: () => {},
  connection: { application_name: "picket", TimeZone: "UTC" },
};

const SET_FOR_TRANSACTION = "select set_config(key, value, true) from json_each_text($1::text::json)";

/**
 * Straight to Postgres, each connection gets the settings once. Behind a pooler the next transaction may run on
 * another connection, so the settings go with every one, and statements have no names.
 */
export function createPool(url: string, behindPooler: boolean, shape: PoolShape): Pool {
  const { connections, perOwner, seconds, named = false } = shape;
  const settings = {
    jit: "off",
    lock_timeout: `${seconds.lock}s`,
    statement_timeout: `${seconds.statement}s`,
    // A replica that has hung in a transaction would keep its locks from the others.
    idle_in_transaction_session_timeout: "60s",
    ...shape.settings,
  };
  const settingsJson = JSON.stringify(settings);
  const driver = postgres(url, {
    ...OPTIONS,
    max: connections,
    min: shape.keptOpen,
    idle_timeout: 60,
    max_pipeline: named ? 100 : 1,
    prepare: named && !behindPooler,
    // Postgres enforces the deadlines. These are for a server that has gone silent.
    queue_timeout: seconds.wait,
    query_timeout: seconds.statement + 1,
    connection: { ...OPTIONS.connection, ...(behindPooler ? {} : (settings as object)) },
  });
  const turns = createTurns({ total: named ? Infinity : connections, perOwner, waitSeconds: seconds.wait });
  const guard = createLockGuard(named);

  function queryOn(sql: Sql | TransactionSql, { text, parameters, asArrays }: Statement): ReturnType<Sql["unsafe"]> {
    const query = sql.unsafe(text, parameters as never[], { prepare: named });
    if (asArrays) query.values();
    return query;
  }

  /** A batch is one transaction, and one round trip. */
  const sendWithSettings = async (statement: Statement): Promise<unknown> =>
    (await driver.batch([driver.unsafe(SET_FOR_TRANSACTION, [settingsJson]), queryOn(driver, statement)]))[1];

  return {
    driver,
    stalledMs: turns.stalledMs,
    send: (owner, statement) =>
      turns.take(owner, () =>
        guard(statement.text, () => (behindPooler ? sendWithSettings(statement) : queryOn(driver, statement))),
      ),
    sendIn: (tx, statement) => guard(statement.text, () => queryOn(tx, statement)),
    transaction: <Result>(owner: string, work: (tx: TransactionSql) => Promise<Result>) =>
      turns.take(owner, () =>
        driver.begin(async (tx) => {
          // As commands, since a query here would keep the transaction from choosing its isolation level.
          if (behindPooler)
            await tx.unsafe(
              Object.entries(settings)
                .map(([name, value]) => `set local ${name} = '${value}'`)
                .join(";"),
            );
          return work(tx);
        }),
      ) as Promise<Result>,
  };
}
