import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { sql } from "@picket/db";

export const newSecret = () => `whsec_${randomBytes(32).toString("base64")}`;

/** A sink's other end, on loopback. Set `answer` to give a `[status, json]` other than a plain yes. */
export async function startReceiver(onTaken = undefined) {
  const receiver = { tries: [], taken: [], answer: undefined };
  const server = createServer(async (request, response) => {
    const body = await text(request).catch(() => undefined);
    if (body === undefined) return;
    const message = { headers: request.headers, body, json: JSON.parse(body) };
    const [status, json = {}] = receiver.answer?.(message) ?? [200];
    if (onTaken) status === 200 && onTaken(message);
    else {
      receiver.tries.push(message);
      if (status === 200) receiver.taken.push(message);
    }
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(json));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return Object.assign(receiver, {
    url: `http://127.0.0.1:${server.address().port}/in`,
    async [Symbol.asyncDispose]() {
      server.closeAllConnections();
      await once(server.close(), "close");
    },
  });
}

/** Allowed reads of a usual size. */
export const addRows = (db, count) =>
  db.execute(sql`insert into audit_events (time, event, outcome, user_id, user_email, call_id, agent_id, agent, credential_id,
      address, tool, file_id, file_level, trace, result_count, result_bytes, duration_ms, policy_revision)
    select now(), 'call', 'allowed', 'user' || n % 500, 'user' || n % 500 || '@example.com', gen_random_uuid(), gen_random_uuid(), 'key',
      gen_random_uuid(), '192.0.2.1', 'drive_read_picked_file', '1' || md5((n % 20)::text), 'content', repeat('p', 39), 1, 9000, 40, 1
    from generate_series(1, ${count}::int) as n`);
