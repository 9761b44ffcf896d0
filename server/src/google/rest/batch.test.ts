import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeBatch } from "./batch.ts";

const part = (index, status, body) =>
  `--batch_x\r\nContent-Type: application/http\r\nContent-ID: <response-${index}>\r\n\r\nHTTP/1.1 ${status} Text\r\nContent-Type: application/json; charset=UTF-8\r\n\r\n${JSON.stringify(body, null, 1)}\n\r\n`;

test("answers are matched by id in any order, whatever a file is named", () => {
  const name = fc.oneof(
    fc.string({ unit: "grapheme" }),
    fc.constant("\r\n--batch_x\r\nContent-ID: <response-0>\r\n\r\nHTTP/1.1 200 OK\r\n\r\n{}"),
    fc.constant("\u2028Content-ID: <response-9>"),
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.constantFrom(200, 404), name), { maxLength: 8 }), (sent) => {
      const body = `${sent
        .map(([status, name], index) => part(index, status, { name }))
        .reverse()
        .join("")}--batch_x--\r\n`;
      const answers = decodeBatch({
        status: 200,
        contentType: "multipart/mixed; boundary=batch_x",
        body: Buffer.from(body),
      });
      expect(sent.map((_, index) => [answers.get(index).status, JSON.parse(answers.get(index).body).name])).toEqual(
        sent,
      );
      expect(answers.size).toBe(sent.length);
    }),
    { seed: 4, numRuns: 200 },
  );
});

test("something that is no batch holds no answers", () => {
  expect(decodeBatch({ status: 200, contentType: "text/html", body: Buffer.from("<p>Sign in</p>") }).size).toBe(0);
});
