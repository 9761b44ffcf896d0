import { auditEvents, eq } from "@picket/db";
import { expect, test } from "vitest";
import { bearer, controlClient } from "../support/control.ts";
import { openDeployment } from "../support/deployment.ts";
import { readFile } from "../support/load.ts";
import { lacksPostgres } from "../support/postgres.ts";
import { BO, WORLD } from "./handbook.ts";
import { startReceiver } from "./receiver.ts";

test.skipIf(lacksPostgres())(
  "a freeze on one replica holds on the other at once, and is one alert in the chat",
  async () => {
    await using site = await openDeployment(WORLD);
    await using chat = await startReceiver();
    const [one, other] = await Promise.all([site.serve(), site.serve({ PICKET_ALERT_WEBHOOK_URL: chat.url })]);
    const read = async () => (await readFile(other, site.keys[BO], "handbook")).outcome;
    expect(await read()).toBe("allowed");
    await controlClient(one, bearer(site.adminToken)).freezes.freeze.mutate({ user: BO });
    expect(await read()).toBe("frozen");

    await expect
      .poll(() => chat.taken, { timeout: 45_000 })
      .toMatchObject([{ json: { text: expect.stringContaining(BO) } }]);
    expect(await site.services.db.$count(auditEvents, eq(auditEvents.event, "alert"))).toBe(1);
  },
);
