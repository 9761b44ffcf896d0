import { alerts, auditEvents, sinks, sql } from "@picket/db";
import { raiseAlerts } from "@picket/server/admin/alerts/raise.ts";
import { startSinks } from "@picket/server/admin/sinks/run.ts";
import { checkSinks } from "@picket/server/commands/doctor/check-sinks.ts";
import { readEnvironment } from "@picket/server/platform/config/environment.ts";
import { DAY_MS } from "@picket/server/platform/time.ts";
import { expireAudit } from "@picket/server/records/audit/expire.ts";
import { Webhook } from "standardwebhooks";
import { afterAll, beforeEach, expect, test } from "vitest";
import { controlClient } from "../support/control.ts";
import { environmentFor, openDeployment } from "../support/deployment.ts";
import { lacksPostgres } from "../support/postgres.ts";
import { startTestStack } from "../support/stack.ts";
import { BO, handOut, WORLD } from "./handbook.ts";
import { addRows, newSecret, startReceiver } from "./receiver.ts";

const stack = await startTestStack(WORLD);
afterAll(() => stack.close());
await handOut(stack);
const { services } = stack;
const { db } = services;
const admin = controlClient(stack);
const secret = newSecret();
beforeEach(() => db.delete(sinks).then(() => {}));

const eventually = (read) => expect.poll(read, { timeout: 45_000 });
const configured = (variables) =>
  readEnvironment({ ...environmentFor({ databaseUrl: "pglite:memory", url: stack.url }), ...variables });
const webhook = ({ url }) => ({ PICKET_WEBHOOK_URL: url, PICKET_WEBHOOK_SECRET: secret });
const idsIn = ({ taken }) => taken.flatMap(({ json }) => json.rows.map(({ id }) => id));
const loggedIds = async (database = db) =>
  (await database.select().from(auditEvents).orderBy(auditEvents.xid, auditEvents.id)).map(({ id }) => id);

/** What one replica with these variables runs. */
function sending(variables) {
  const { stop } = startSinks({ ...services, config: configured(variables).config });
  return { [Symbol.asyncDispose]: stop };
}

test("a mistake in a sink's variables stops the start, and no secret is echoed", () => {
  const mistakes = (variables) => configured(variables).mistakes?.join(" ");
  expect(mistakes({ PICKET_WEBHOOK_URL: "https://siem.example/in" })).toContain("PICKET_WEBHOOK_SECRET is not set");
  expect(mistakes({ PICKET_WEBHOOK_SECRET: "hunter2" })).toMatch(/^PICKET_WEBHOOK_SECRET is not valid(?!.*hunter2)/);
  expect(mistakes({ OTEL_EXPORTER_OTLP_LOGS_HEADERS: "Bearer abc" })).toContain("HEADERS is not valid");
  expect(mistakes({ PICKET_ALERT_WEBHOOK_URL: "chat.example/hook" })).toContain("WEBHOOK_URL is not valid");
});

test("two replicas send every row once, in order and signed, in batches that the receiver can take", async () => {
  await addRows(db, 700);
  await using receiver = await startReceiver();
  receiver.answer = ({ json }) => [json.rows.length > 200 ? 413 : 200];
  await using _one = sending(webhook(receiver));
  await using _two = sending(webhook(receiver));
  await eventually(() => idsIn(receiver)).toEqual(await loggedIds());
  for (const { body, headers } of receiver.taken)
    expect(new Webhook(secret).verify(body, headers)).toHaveProperty("rows");
});

test("batches grow again once the receiver takes large ones", async () => {
  await using receiver = await startReceiver();
  receiver.answer = () => [receiver.tries.length < 6 ? 413 : 200];
  await using _ = sending(webhook(receiver));
  await eventually(() => idsIn(receiver)).toEqual(await loggedIds());
  const sizes = receiver.taken.map(({ json }) => json.rows.length);
  expect(Math.max(...sizes)).toBeGreaterThan(sizes[0]);
});

test("an outage shows as lag and raises one alert, and then the same message is sent again", async () => {
  await using receiver = await startReceiver();
  receiver.answer = () => [503];
  await using _ = sending(webhook(receiver));
  await eventually(() => admin.incidents.sinks.query()).toMatchObject([{ error: "The receiver answered 503." }]);
  stack.advance(30_000);
  await eventually(() => raiseAlerts(services).then(() => db.select().from(alerts))).toMatchObject([
    { kind: "sink_failing" },
  ]);
  expect((await admin.incidents.sinks.query())[0].lagSeconds).toBeGreaterThanOrEqual(30);
  expect(await checkSinks(services)).toMatchObject({ status: "failed" });

  receiver.answer = undefined;
  await eventually(() => receiver.taken.at(-1)?.json.rows.at(-1).event).toBe("sink_recovered");
  expect(idsIn(receiver)).toEqual(await loggedIds());
  expect(receiver.taken[0].headers["webhook-id"]).toBe(receiver.tries[0].headers["webhook-id"]);
  expect(await checkSinks(services)).toMatchObject({ status: "ok" });
});

test("OTLP logs carry each row and the given headers, and a partial success is counted and not sent again", async () => {
  await using receiver = await startReceiver();
  receiver.answer = () => [200, { partialSuccess: { rejectedLogRecords: "1" } }];
  await using _ = sending({
    OTEL_EXPORTER_OTLP_LOGS_ENDPOINT: receiver.url,
    OTEL_EXPORTER_OTLP_LOGS_HEADERS: "Authorization=Basic%20YQ==, x-team=sec",
  });
  const records = () => receiver.taken.flatMap(({ json }) => json.resourceLogs[0].scopeLogs[0].logRecords);
  await eventually(() => records().map(({ body }) => JSON.parse(body.stringValue).id)).toEqual(await loggedIds());
  expect(records()[0].timeUnixNano).toMatch(/^\d{19}$/);
  expect(receiver.taken[0].headers).toMatchObject({ authorization: "Basic YQ==", "x-team": "sec" });
  await eventually(() => admin.incidents.sinks.query()).toMatchObject([{ rejected: receiver.taken.length }]);
});

test("the alert webhook gets each alert as text, whoever raised it", async () => {
  await admin.freezes.freeze.mutate({ user: BO });
  await using receiver = await startReceiver();
  await using _ = sending({ PICKET_ALERT_WEBHOOK_URL: receiver.url });
  await eventually(() => raiseAlerts(services).then(() => receiver.taken.map(({ json }) => json))).toEqual([
    { text: expect.stringContaining("The audit webhook is failing") },
    { text: `Picket: ${BO} was frozen by an admin token. See ${stack.url}/admin/alerts` },
  ]);
});

test("retention waits 30 days for a sink that lags, and no longer", async () => {
  const aged = (days) => ({
    event: "sign_in",
    outcome: "allowed",
    actor: `${days}`,
    time: new Date(Date.now() - days * DAY_MS),
  });
  await db.insert(auditEvents).values([aged(400), aged(380)]);
  await db.insert(sinks).values({ name: "webhook", xid: 0, id: 0, leaseUntil: sql`now()` });
  expect(await expireAudit(services)).toBe(1);
  await db.update(sinks).set({ xid: Number.MAX_SAFE_INTEGER });
  expect(await expireAudit(services)).toBe(1);
});

test.skipIf(lacksPostgres())("a replica that is killed in the middle of a batch loses no row", async () => {
  await using site = await openDeployment(WORLD);
  await using receiver = await startReceiver();
  await addRows(site.services.db, 2000);
  const logged = await loggedIds(site.services.db);
  const midway = Promise.withResolvers();
  receiver.answer = () => (receiver.taken.length === 0 ? [200] : midway.resolve() || [503]);
  const [first] = await Promise.all([site.serve(webhook(receiver)), midway.promise]);
  await first.stop("SIGKILL");
  receiver.answer = undefined;
  // The dead replica's lease would run out by itself, in seconds that a test need not wait.
  await site.services.db.update(sinks).set({ leaseUntil: sql`now()` });
  await site.serve(webhook(receiver));
  await eventually(() => [...new Set(idsIn(receiver))].slice(0, logged.length)).toEqual(logged);
});
