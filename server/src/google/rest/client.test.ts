import { expect, test } from "vitest";
import { createClient } from "./client.ts";

const signal = new AbortController().signal;

/** A client whose every request is answered with `body`, and kept in `sent`. */
function clientAnswering(body, status = 200) {
  const sent = [];
  const send = async (request) => sent.push(request) && { status, body: Buffer.from(body) };
  return { ...createClient({ send }, { drive: "http://127.0.0.1:1" }), sent };
}

test("Google's client hands its request over whole, with the user's token and signal", async () => {
  const { api, via, sent } = clientAnswering('{"id":"a"}');
  const options = via({ token: "ana", signal, headers: { "x-goog-drive-resource-keys": "a/k" } });
  const { data } = await api.files.update({ fileId: "a", fields: "id,name", requestBody: { name: "Né" } }, options);
  expect(data).toEqual({ id: "a" });
  expect(sent).toHaveLength(1);
  expect(sent[0].url.href).toBe("http://127.0.0.1:1/drive/v3/files/a?fields=id%2Cname");
  expect(sent[0].signal).toBe(signal);
  expect(sent[0]).toMatchObject({
    method: "PATCH",
    body: '{"name":"Né"}',
    headers: { authorization: "Bearer ana", "content-type": "application/json", "x-goog-drive-resource-keys": "a/k" },
  });
});

test("an upload goes to the configured address, and content comes back as bytes", async () => {
  const { api, via, sent } = clientAnswering("{}");
  await api.files.create({ requestBody: { name: "a" }, media: { body: "Net 30." } }, via({ token: "ana", signal }));
  expect(sent[0].url.href).toBe("http://127.0.0.1:1/upload/drive/v3/files?uploadType=multipart");
  expect(String(sent[0].body)).toContain("Net 30.");

  const { data } = await api.files.get({ fileId: "a", alt: "media" }, via({ token: "bo", signal, maxBytes: 9 }));
  expect(data).toEqual(Buffer.from("{}"));
  expect(sent[1]).toMatchObject({ maxBytes: 9, headers: { authorization: "Bearer bo" } });
});

test("Google's client adds no retries of its own", async () => {
  const { api, via, sent } = clientAnswering("", 503);
  const answer = api.files.get({ fileId: "a" }, via({ token: "ana", signal }));
  await expect(answer).rejects.toMatchObject({ code: "upstream_unavailable" });
  expect(sent).toHaveLength(1);
});
