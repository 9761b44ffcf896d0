import { callCounts } from "@picket/db";
import { minuteOf } from "@picket/server/platform/time.ts";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { ANA, BO, FILES, worldWith } from "../faults/world.ts";
import { createOAuthClient } from "../identity/oauth-client.ts";
import { startProxy } from "../identity/proxy.ts";
import { codeOf, controlClient, signedIn } from "../support/control.ts";
import { openDeployment, type Replica, type Site } from "../support/deployment.ts";
import { rawCall, readFile, tally } from "../support/load.ts";
import { connectAgent, ERAS } from "../support/mcp.ts";
import { lacksPostgres } from "../support/postgres.ts";
import { createVisitor } from "../support/sign-in.ts";

const [HASTY, GREEDY] = ["hasty@example.com", "greedy@example.com"];
const LONG = Array.from({ length: 20_000 }, (_, line) => `Line ${line}`).join("\n");

describe.skipIf(lacksPostgres())("two replicas, with requests alternating between them", () => {
  let site: Site;
  let replicas: Replica[];
  let balancer: { close(): void };
  beforeAll(async () => {
    const world = worldWith({ create: "ask" });
    world.orgUnits = ["/Hasty", "/Greedy"];
    world.users.push({ email: HASTY, orgUnit: "/Hasty" }, { email: GREEDY, orgUnit: "/Greedy" });
    for (const file of world.files) file.access = { "example.com": "reader" };
    world.files.push({ id: "long", text: LONG, owner: BO });
    Object.assign(world.picks, { [BO]: [...FILES, "long"], [HASTY]: FILES, [GREEDY]: FILES });
    Object.assign(world.policy.orgUnits, { "/Hasty": { callsPerMinute: 25 }, "/Greedy": { filesPerDay: 5 } });
    site = await openDeployment(world);
    replicas = await Promise.all([site.serve(), site.serve()]);
    let turn = 0;
    balancer = await startProxy(() => new URL(replicas[turn++ % 2].url).port, {}, site.port);
  });
  afterAll(async () => {
    balancer?.close();
    await site?.close();
  });

  test("an agent registers, its user signs in and consents, and its tokens refresh and end on both", async () => {
    const ana = createVisitor(site);
    const client = await createOAuthClient(site);
    const first = await client.connect(ana, { email: ANA });
    const second = await client.refresh(first.refresh_token);
    const onBoth = async (token) =>
      tally(await Promise.all(replicas.map((replica) => readFile(replica, token, FILES[0]))));
    expect(await onBoth(second.access_token)).toEqual({ allowed: 2 });
    await client.revoke(second.refresh_token);
    expect(await onBoth(second.access_token)).toEqual({ http_401: 2 });

    const headers = { cookie: await ana.jar.getCookieString(site.url), origin: site.url };
    const sessions = () =>
      Promise.all(replicas.map((replica) => codeOf(controlClient(replica, headers).me.get.query())));
    expect(await sessions()).toEqual(["OK", "OK"]);
    await fetch(`${site.url}/auth/sign-out`, { method: "POST", headers });
    expect(await sessions()).toEqual(["UNAUTHORIZED", "UNAUTHORIZED"]);
  });

  test.each(ERAS)("a %s client's cursors carry a list and a long read from one to the other", async (era) => {
    await using agent = await connectAgent(`${site.url}/mcp`, site.keys[BO], { era });
    const pagesOf = async (tool, args) => {
      const pages = [await agent.call(tool, args)];
      while (pages.at(-1).json.next_cursor)
        pages.push(await agent.call(tool, { ...args, cursor: pages.at(-1).json.next_cursor }));
      expect(pages.length).toBeGreaterThan(3);
      return pages;
    };
    const listed = (await pagesOf("drive_list_picked_files", { page_size: 3 })).flatMap(({ json }) => json.files);
    expect(listed.map(({ file_id }) => file_id).sort()).toEqual([...FILES, "long"].sort());
    expect((await pagesOf("drive_read_picked_file", { file_id: "long" })).map(({ text }) => text).join("")).toBe(LONG);
  });

  test("an approval asked on one is spent on either, and the write happens once", async () => {
    const create = (replica) =>
      rawCall(replica.mcpUrl, site.keys[ANA], "drive_create_file", { name: "Minutes", text: "Agreed." });
    expect(await create(replicas[0])).toMatchObject({ outcome: "approval_required" });
    expect(await create(replicas[1])).toMatchObject({ outcome: "approval_required" });
    const { approvals } = (await signedIn(site, ANA)).me;
    const pending = await approvals.list.query();
    expect(pending).toHaveLength(1);
    await approvals.answer.mutate({ id: pending[0].id, answer: "once" });

    const answers = await Promise.all([...replicas, ...replicas, ...replicas].map(create));
    expect(tally(answers).allowed).toBeGreaterThanOrEqual(1);
    expect(site.fake.files().filter(({ name }) => name === "Minutes")).toHaveLength(1);
  });

  test("calls a minute are counted over both", async () => {
    // The replicas are on the real clock, so a burst during which the minute turned is made again.
    async function burst() {
      await site.services.db.delete(callCounts);
      const minute = minuteOf(new Date());
      const calls = Array.from({ length: 60 }, (_, call) => readFile(replicas[call % 2], site.keys[HASTY], FILES[0]));
      const answers = await Promise.all(calls);
      return minuteOf(new Date()) === minute ? answers : burst();
    }
    expect(tally(await burst())).toEqual({ allowed: 25, rate_limited: 35 });
  });

  test("so are files a day", async () => {
    const calls = FILES.map((id, call) => readFile(replicas[call % 2], site.keys[GREEDY], id));
    expect(tally(await Promise.all(calls))).toEqual({ allowed: 5, rate_limited: FILES.length - 5 });
  });
});
