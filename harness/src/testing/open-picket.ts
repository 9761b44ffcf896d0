import { type Db, openDatabase, rowsOf, sql } from "@picket/db";
import { answerApproval, listApprovals, pickFiles } from "@picket/server";
import { BadInput } from "../input/bad-input.ts";
import { approvedClient, createModel, type Model, type Person } from "../model/state.ts";
import { saveTables } from "../run/database.ts";
import { type Credential, seedClient } from "../stack/credentials.ts";
import { type OpenStack, openStack, startStack } from "../stack/stack.ts";
import { userIdOf } from "../world/ids.ts";
import { worldFor } from "./load-options.ts";
import type { Picket, PicketOptions, RecordedCall } from "./picket.ts";

const portOf = (url: string): number => Number(new URL(url).port);

function personAt({ people }: Model, email: string): Person {
  const person = people.get(email.trim().toLowerCase());
  if (!person) throw new BadInput(`The world has no user ${email}. Add them to its \`users\`, or check the spelling.`);
  return person;
}

async function recordedCalls(db: Db): Promise<RecordedCall[]> {
  const rows = await rowsOf<RecordedCall>(
    db,
    sql`select time, user_email as user, agent, tool, file_id as "fileId", outcome
      from audit_events where event = 'call' order by id`,
  );
  return rows.map((row) => ({ ...row, time: new Date(row.time) }));
}

async function pick({ fake, services }: OpenStack, email: string, fileIds: string[]): ReturnType<Picket["pick"]> {
  const refs = fileIds.map((id) => {
    const file = fake.file(id);
    if (!file) throw new BadInput(`The world has no file ${id}. Add it to its \`files\`, or check the spelling.`);
    return { id, resourceKey: file.resourceKey };
  });
  fake.grant(email, fileIds);
  return (await pickFiles(services, userIdOf(email), refs)).map(({ fileId, outcome }) => ({ fileId, outcome }));
}

export async function openPicket(options: PicketOptions): Promise<Picket> {
  const world = await worldFor(options);
  const model = createModel({ world, agents: {} });
  await using undo = new AsyncDisposableStack();
  const database = undo.adopt(await openDatabase("pglite:memory"), (opened) => opened.close());
  let stack: OpenStack = await startStack({ world, database });
  undo.defer(() => stack.close());

  const { url, mcpUrl, googleUrl } = stack;
  const { encryptionKeys } = stack.services.config;
  const resumeFrom = stack.fake.snapshot();
  const restoreTables = await saveTables(database.db);
  const clients = new Map<string, { email: string; client: string; credential: Promise<Credential> }>();
  const connect = (email: string, client: string, known?: Credential): Promise<Credential> =>
    seedClient(stack.services, email, { name: client, client, sees: "all" }, known);

  /** The server starts again too, because its caches would otherwise outlive the data that they came from. */
  async function restart(): Promise<void> {
    await stack.close();
    await restoreTables();
    const ports = { port: portOf(url), googlePort: portOf(googleUrl) };
    stack = await openStack({ world, database, ...ports, fake: { resumeFrom }, config: { encryptionKeys } });
    for (const { email, client, credential } of clients.values()) await connect(email, client, await credential);
  }

  const running = undo.move();
  let resetting = Promise.resolve();
  const close = (): Promise<void> => resetting.finally(() => running.disposeAsync());
  return {
    url,
    mcpUrl,
    get google() {
      return stack.fake;
    },
    async tokenFor(address, chosen) {
      const person = personAt(model, address);
      const client = chosen ?? approvedClient(model, person);
      if (!client) throw new BadInput(`The policy approves no agent for ${address}. Add one to \`agents\`.`);
      const key = `${person.email} ${client}`;
      const known = clients.get(key) ?? { email: person.email, client, credential: connect(person.email, client) };
      clients.set(key, known);
      return (await known.credential).secret;
    },
    pick: async (email, fileIds) => pick(stack, personAt(model, email).email, fileIds),
    async approve(email, answer = "once") {
      const userId = userIdOf(personAt(model, email).email);
      const waiting = (await listApprovals(stack.services, userId)).filter(({ state }) => state === "pending");
      for (const { id } of waiting) await answerApproval(stack.services, userId, id, answer);
      return waiting.length;
    },
    calls: () => recordedCalls(database.db),
    async reset() {
      if (running.disposed) throw new Error("This Picket has been closed. Call startPicket for a new one.");
      resetting = resetting.then(restart);
      await resetting;
    },
    close,
    [Symbol.asyncDispose]: close,
  };
}
