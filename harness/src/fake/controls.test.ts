import { getResponse } from "msw";
import { expect, test, vi } from "vitest";
import { parseWorld } from "../world/load.ts";
import { createFakeGoogle } from "./fake.ts";
import { startTestFake } from "./testing.ts";

const ANA = "ana@x.com";
const world = { users: [{ email: ANA }], files: [{ id: "f", text: "First draft" }], picks: { [ANA]: ["f"] } };
const MEDIA = { alt: "media" };

const patch = (google, path, body, headers) =>
  fetch(`${google.url}/_fake/${path}`, {
    method: "PATCH",
    headers,
    body: typeof body === "string" ? body : JSON.stringify(body),
  });

test("a patch moves the markers that Drive would, and null or false clears a key", async () => {
  await using google = await startTestFake(world, { now: () => new Date("2027-01-01") });
  const ask = google.as(ANA);
  const markers = async () => (await ask("files/f", { fields: "version,md5Checksum,modifiedTime,trashed" })).json;
  const first = await markers();
  await patch(google, "files/f", { trashed: true, irm: "readers" });
  expect(await markers()).toEqual({ ...first, version: "2", trashed: true });
  await patch(google, "files/f", { trashed: false, irm: null, base64: "U2Vjb25k" });
  const edited = await markers();
  for (const key of ["version", "md5Checksum", "modifiedTime"]) expect(edited[key]).not.toBe(first[key]);
  expect([edited.trashed, google.fake.file("f").irm, (await ask("files/f", MEDIA)).text]).toEqual([
    false,
    undefined,
    "Second",
  ]);
});

test("access is replaced whole, unless an entry is null", async () => {
  const fake = createFakeGoogle(parseWorld(world));
  fake.patchFile("f", { access: { "a@y.com": "reader", "b@y.com": "reader" } });
  expect(fake.patchFile("f", { access: { "A@y.com": null } }).access).toEqual({ "b@y.com": "reader" });
  expect(fake.patchFile("f", { access: {} }).access).toEqual({});
});

test.each(["{", "[]", { trashd: false }, { irm: "all" }, { id: "g" }, { parent: "gone" }, { path: "package.json" }])(
  "the body %j is a 400, and changes nothing",
  async (body) => {
    await using google = await startTestFake(world);
    const before = google.fake.file("f");
    expect((await patch(google, "files/f", body)).status).toBe(400);
    expect(google.fake.file("f")).toBe(before);
  },
);

test("a web page cannot use the controls", async () => {
  await using google = await startTestFake(world);
  expect((await patch(google, "files/f", { trashed: true }, { origin: "https://other.example" })).status).toBe(403);
});

test("the log holds Google's requests, answered or not, and not its own", async () => {
  await using google = await startTestFake(world);
  expect((await google.as(ANA)("changes")).status).toBe(501);
  await patch(google, "files/f", {});
  expect(await (await fetch(`${google.url}/_fake/requests`)).json()).toEqual([
    { method: "GET", url: `${google.url}/drive/v3/changes?` },
  ]);
});

test("faults strike the requests that they name, as often as they say", async () => {
  await using google = await startTestFake(world);
  const { fake } = google;
  const ask = google.as(ANA);
  fake.fail({ on: "drive.files.media", reason: "userRateLimitExceeded", skip: 1, times: 1 });
  const statuses = [];
  for (const query of [MEDIA, {}, MEDIA, MEDIA]) statuses.push((await ask("files/f", query)).status);
  expect(statuses).toEqual([200, 200, 403, 200]);

  fake.fail({ effect: "malformed", times: 1 });
  await expect(ask("files/f")).rejects.toThrow(SyntaxError);
  fake.fail({ effect: "die", times: 1 });
  await expect(ask("files/f", MEDIA)).rejects.toThrow("terminated");
  const mend = fake.fail({ effect: "stall" });
  await expect(ask("files/f", {}, { signal: AbortSignal.timeout(50) })).rejects.toThrow("timeout");
  mend();
  expect((await ask("files/f")).outcome).toBe("ok");
  expect(() => fake.fail({ on: "files.get" })).toThrow("drive.files.get");
});

test("an endless body has no length, and stops when its reader does", async () => {
  await using google = await startTestFake(world);
  google.fake.fail({ effect: "endless" });
  const response = await fetch(
    `${google.url}/drive/v3/files/f?alt=media&access_token=${google.fake.connect(ANA).accessToken}`,
  );
  let size = 0;
  for await (const chunk of response.body) {
    size += chunk.length;
    if (size > 2e7) break;
  }
  expect([response.status, response.headers.get("content-length"), size > 2e7]).toEqual([200, null, true]);
});

test("quota is counted in Drive's units, and refills each minute", async () => {
  let time = 0;
  await using google = await startTestFake(world, { now: () => new Date(time), quota: { perUser: 205 } });
  const ask = google.as(ANA);
  const outcomes = [await ask("files/f", MEDIA), await ask("files/f"), await ask("files/f")].map(
    (answer) => answer.outcome,
  );
  expect(outcomes).toEqual(["ok", "ok", "userRateLimitExceeded"]);
  time += 60_000;
  expect((await ask("files")).outcome).toBe("ok");
  expect(google.fake.quotaUsed()).toEqual({ total: 305, byUser: { [ANA]: 305 } });
});

test("a fake resumes from a snapshot with its tokens, grants and changed files", async () => {
  const onChange = vi.fn(async () => {});
  await using first = await startTestFake(world, { onChange });
  const headers = { authorization: `Bearer ${first.fake.connect(ANA).accessToken}` };
  first.fake.grant(ANA, ["new"]);
  await patch(first, "files/new", { text: "Added" });
  expect(onChange).toHaveBeenCalledOnce();

  await using second = await startTestFake(world, { resumeFrom: first.fake.snapshot() });
  expect(await (await fetch(`${second.url}/drive/v3/files/new?alt=media`, { headers })).text()).toBe("Added");
  expect(second.fake.files()).toEqual(first.fake.files());
});

test("the MSW handlers answer on Google's hosts, and leave other requests alone", async () => {
  const fake = createFakeGoogle(parseWorld(world));
  const headers = { authorization: `Bearer ${fake.connect(ANA).accessToken}` };
  // MSW resolves these against the handlers in memory: nothing is sent.
  const resolve = (url) => getResponse(fake.handlers, new Request(url, { headers }));
  expect(await (await resolve("https://www.googleapis.com/drive/v3/files/f?alt=media")).text()).toBe("First draft");
  expect((await resolve("https://slides.googleapis.com/v1/presentations/a")).status).toBe(501);
  expect(await resolve("http://127.0.0.1/mcp")).toBeUndefined();
});
