import { once } from "node:events";
import { constants, createServer } from "node:http2";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { createClient } from "./client.ts";
import { changedNothing } from "./errors.ts";
import { createHttp } from "./http.ts";
import { openDrive } from "./open-drive.ts";

const session = { token: async () => "token", spend() {}, labels: [], signal: new AbortController().signal };
const file = { name: "Notes", mimeType: "text/plain", content: { mimeType: "text/plain", text: "Net 30." } };

/** An HTTP/2 Drive that makes a file for every request that `turnAway` leaves to it. */
async function startDrive(turnAway) {
  const made = [];
  let requests = 0;
  const server = createServer().on("stream", async (stream) => {
    stream.on("error", () => {});
    if (turnAway(stream, ++requests)) return;
    made.push(await text(stream.iterator({ destroyOnReturn: false })));
    stream.respond({ ":status": 200 });
    stream.end(JSON.stringify({ id: "new", ...file }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const http = createHttp(5000, { useH2c: true });
  onTestFinished(() => http.close().then(() => void server.close()));
  const drive = openDrive(createClient(http, { drive: `http://127.0.0.1:${server.address().port}` }), session);
  return { made, server, create: () => drive.create({ id: "root" }, file) };
}

test("a write that a GOAWAY turned away is sent again, and happens once", async () => {
  const { made, create } = await startDrive((stream, number) => {
    // It names the stream before this one as the last that will be served.
    if (number === 2) stream.session.goaway(constants.NGHTTP2_NO_ERROR, stream.id - 2);
    return number === 2;
  });
  await create();
  expect(await create()).toMatchObject({ id: "new" });
  expect(made).toEqual([expect.stringContaining("Net 30."), expect.stringContaining("Net 30.")]);
});

test("a write that never left is known not to have happened", async () => {
  const refusing = await startDrive((stream) => stream.close(constants.NGHTTP2_REFUSED_STREAM) ?? true);
  const closed = await startDrive(() => true);
  closed.server.close();
  const errors = await Promise.all([refusing, closed].map(({ create }) => create().catch((error) => error)));
  expect(errors.map(changedNothing)).toEqual([true, true]);
});

test("a write that broke off after it was taken is in doubt, and is not sent again", async () => {
  let taken = 0;
  const { create } = await startDrive((stream) => stream.session.destroy() ?? ++taken);
  expect([changedNothing(await create().catch((error) => error)), taken]).toEqual([false, 1]);
});
