import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import { afterAll, beforeAll, expect, test } from "vitest";
import { createHttp } from "./http.ts";

const http = createHttp(5000);
const answers = {
  "/zipped": (response) => response.writeHead(200, { "content-encoding": "gzip" }).end(gzipSync("x".repeat(100_000))),
  "/random": (response) => response.writeHead(200, { "content-encoding": "gzip" }).end(gzipSync(randomBytes(100_000))),
  "/plain": (response) => response.end("x".repeat(1000)),
  "/cut": (response) =>
    response.writeHead(200, { "content-encoding": "gzip" }).end(gzipSync("x".repeat(100_000)).subarray(0, 60)),
  "/here": (response) => response.writeHead(302, { location: "/who" }).end(),
  "/away": (response) => response.writeHead(302, { location: `${origins[1]}/who` }).end(),
  "/who": (response) => response.end(response.req.headers.authorization ?? "nobody"),
};
const servers = [0, 1].map(() => createServer((request, response) => answers[request.url](response)));
const origins = [];
const get = (path, maxBytes) =>
  http.send({
    method: "GET",
    url: new URL(path, origins[0]),
    headers: { authorization: "secret" },
    maxBytes,
    signal: new AbortController().signal,
  });

beforeAll(async () => {
  for (const server of servers) {
    await once(server.listen(0, "127.0.0.1"), "listening");
    origins.push(`http://127.0.0.1:${server.address().port}`);
  }
});
afterAll(async () => {
  await http.close();
  for (const server of servers) server.close();
});

test("the limit applies to the unzipped size, and half an archive is an outage", async () => {
  expect((await get("/zipped", 100_000)).body.length).toBe(100_000);
  await expect(get("/zipped", 99_999)).rejects.toMatchObject({ code: "too_large" });
  await expect(get("/cut")).rejects.toMatchObject({ code: "upstream_unavailable" });
});

test.each([
  ["/random", 100_000],
  ["/plain", 1000],
])("%s is given whole at the limit, and never in part over it", async (path, size) => {
  expect((await get(path, size)).body.length).toBe(size);
  await expect(get(path, size - 1)).rejects.toMatchObject({ code: "too_large" });
});

test("a redirect to another origin gets no token", async () => {
  expect(String((await get("/here")).body)).toBe("secret");
  expect(String((await get("/away")).body)).toBe("nobody");
});
