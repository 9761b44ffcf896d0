import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeBatch, encodeBatch } from "./batch.ts";
import { getFiles } from "./get-files.ts";
import { resourceKeys } from "./parameters.ts";

const RUNS = { seed: 12, numRuns: Number(process.env.PICKET_FUZZ_RUNS ?? 300) };
const session = { token: async () => "", spend() {}, labels: [], signal: new AbortController().signal };
const TYPE = "multipart/mixed; boundary=batch_x";

/** Pieces of the framing itself, which random text would never hit upon. */
const PIECES = [
  "\r\n",
  "\n",
  "\r\n\r\n",
  "--batch_x",
  "--",
  "Content-ID: <response-0>",
  "HTTP/1.1 200 OK",
  "{}",
  "\u2028",
];
const noise = fc
  .array(fc.oneof(fc.constantFrom(...PIECES), fc.string({ unit: "binary", maxLength: 4 })))
  .map((parts) => parts.join(""));

/** Answers in any order, and in each of the ways that the framing may be written. */
const batch = fc
  .record({
    sent: fc.array(fc.record({ status: fc.constantFrom(200, 404, 503), name: noise }), { maxLength: 6 }),
    newline: fc.constantFrom("\r\n", "\n"),
    preamble: fc.constantFrom("", "\r\n"),
    header: fc.constantFrom("Content-ID: <response-N>", "content-id:response-N", "Content-ID: response-<N>"),
    turn: fc.nat(),
  })
  .map(({ sent, newline, preamble, header, turn }) => {
    const parts = sent.map(({ status, name }, index) =>
      [
        "--batch_x",
        header.replace("N", index),
        "Content-Type: application/http",
        "",
        `HTTP/1.1 ${status} Text`,
        "Vary: Origin",
        "",
        JSON.stringify({ name }, null, 1),
        "",
      ].join(newline),
    );
    const cut = turn % (parts.length || 1);
    return {
      sent,
      body: Buffer.from(`${preamble}${[...parts.slice(cut), ...parts.slice(0, cut)].join("")}--batch_x--`),
    };
  });

const decode = (body, contentType = TYPE) => decodeBatch({ status: 200, contentType, body: Buffer.from(body) });
const read = ({ status, body }) => ({ status, name: JSON.parse(body).name });

test("every answer reaches its own request, whatever a file is named", () => {
  fc.assert(
    fc.property(batch, ({ sent, body }) => {
      const answers = decode(body);
      expect([answers.size, ...sent.map((_, index) => read(answers.get(index)))]).toEqual([sent.length, ...sent]);
    }),
    RUNS,
  );
});

test("a batch that is cut short loses answers, and changes none", () => {
  fc.assert(
    fc.property(batch, fc.nat(), ({ sent, body }, at) => {
      for (const [index, answer] of decode(body.subarray(0, at % body.length)))
        expect(read(answer)).toEqual(sent[index]);
    }),
    RUNS,
  );
});

test("no body and no content type makes the reader throw, or find more answers than parts", () => {
  const type = fc.oneof(
    fc.constant(TYPE),
    noise.map((text) => `multipart/${text}`),
  );
  fc.assert(
    fc.property(noise, type, (body, contentType) => {
      expect(decode(body, contentType).size).toBeLessThan(body.split("--").length);
    }),
    RUNS,
  );
});

test("a huge part that is all headers is passed over", () => {
  expect(decode(`--batch_x\r\n${"Content-ID: <response-1>\r\n\r\n".repeat(200_000)}\r\n--batch_x--`).size).toBe(0);
});

test("no id or resource key adds a request or a header to a batch", async () => {
  const wellFormed = noise.map((text) => text.toWellFormed());
  const refs = fc.array(fc.record({ id: wellFormed, resourceKey: wellFormed }), { minLength: 2, maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(refs, async (files) => {
      const post = (_, { body }) => Promise.reject(new Error(body));
      const { message: body } = await getFiles({ post }, session, files).catch((error) => error);
      const tame = files.map(({ resourceKey }) => ({
        path: "/",
        headers: resourceKeys({ id: "a", resourceKey: resourceKey && "k" }),
      }));
      expect(body.split(/[\r\n]/).length).toBe(encodeBatch(tame).body.split(/[\r\n]/).length);
    }),
    RUNS,
  );
});

test("an answer about another file is never taken for the one that was asked about", async () => {
  const part = (index) =>
    `--batch_x\r\nContent-ID: <response-${index}>\r\n\r\nHTTP/1.1 200 OK\r\n\r\n{"id":"a","name":"","mimeType":""}\r\n`;
  const post = async () => ({ contentType: TYPE, body: Buffer.from(`${part(0)}${part(1)}--batch_x--`) });
  await expect(getFiles({ post }, session, [{ id: "a" }, { id: "b" }])).rejects.toMatchObject({
    code: "upstream_unavailable",
  });
});
