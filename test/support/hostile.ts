// Callers that misuse Picket's own endpoint over raw sockets, for the test and the benchmark that stand beside them.
import { once } from "node:events";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import sharp from "sharp";

export const call = (id, name, args, more = {}) => ({
  jsonrpc: "2.0",
  id,
  method: "tools/call",
  params: { name, arguments: args, ...more },
});
export const read = (id, file_id) => call(id, "drive_read_picked_file", { file_id });
export const cancel = (requestId) => ({ jsonrpc: "2.0", method: "notifications/cancelled", params: { requestId } });

/** Noise does not compress, so this is 3.3 MB. */
export const largePicture = () =>
  sharp({ create: { width: 1050, height: 1050, channels: 3, noise: { type: "gaussian", mean: 128, sigma: 70 } } })
    .png()
    .toBuffer();

export function head(url, key, length) {
  const size = length === undefined ? "transfer-encoding: chunked" : `content-length: ${length}`;
  const lines = ["POST /mcp HTTP/1.1", `host: ${new URL(url).host}`, `authorization: Bearer ${key}`, size];
  return `${[...lines, "content-type: application/json", "accept: application/json, text/event-stream"].join("\r\n")}\r\n\r\n`;
}

export function post(url, key, message, padding = 0) {
  const body = JSON.stringify(message) + " ".repeat(padding);
  return head(url, key, Buffer.byteLength(body)) + body;
}

/** Sends these bytes and reads nothing. Disposing of it hangs up. */
export async function sendOnly(url, bytes) {
  const { hostname, port } = new URL(url);
  const socket = connect(Number(port), hostname).on("error", () => {});
  await once(socket, "connect");
  socket.pause().write(bytes);
  return socket;
}

const reads = (count, file) => Array.from({ length: count }, (_, id) => read(id, file));

/** What each kind sends, given `{url, key, random}`. The world needs picked files `small` and `picture`. */
export const MISUSES = {
  "a call and its cancellation in one batch": ({ url, key }) => post(url, key, [read(1, "small"), cancel(1)], 100_000),
  "a batch whose ids repeat": ({ url, key }) => post(url, key, [read(1, "small"), read(1, "small"), { id: 1 }]),
  "headers alone from a stranger": ({ url }) => head(url, "made-up", 4 << 20),
  "headers alone": ({ url, key }) => head(url, key, 4 << 20),
  "a body with no end": ({ url, key }) => `${head(url, key)}5\r\n{"a":\r\n`,
  "a request cut anywhere": ({ url, key, random }) => {
    const whole = post(url, key, read(1, "small"), random(2) * 40_000);
    return whole.slice(0, random(whole.length));
  },
  "a picture left unread": ({ url, key }) => post(url, key, read(1, "picture")),
  "a download left unread": ({ url, key }) =>
    post(url, key, call(1, "drive_download_picked_file", { file_id: "picture" })),
  "a batch of pictures left unread": ({ url, key }) => post(url, key, reads(100, "picture")),
  "pipelined pictures left unread": ({ url, key }) => post(url, key, read(1, "picture")).repeat(10),
  "progress that nobody hears": ({ url, key }) =>
    post(url, key, call(1, "drive_read_picked_file", { file_id: "small" }, { _meta: { progressToken: 1 } })),
};

/** One misuse, chosen by `random(n)`, which gives a whole number under n. It hangs up at once, soon or late. */
export async function misuse(url, keys, random, longestMs) {
  const kinds = Object.values(MISUSES);
  const socket = await sendOnly(url, kinds[random(kinds.length)]({ url, key: keys[random(keys.length)], random }));
  await sleep([0, 1, 5, 20, longestMs][random(5)]);
  if (random(2)) socket.destroy();
  else socket.resetAndDestroy();
}

export function seeded(seed) {
  let state = seed;
  return (below) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}
