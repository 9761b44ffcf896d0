import { hash } from "node:crypto";
import { acknowledgeAlerts, DAY_MS, openAlerts, raiseAlerts, rollUpAudit } from "@picket/server";
import { seedPicks, syncNow } from "../../stack/seed.ts";
import type { Stack } from "../../stack/stack.ts";
import { MIME } from "../../world/mime-types.ts";
import type { World } from "../../world/schema.ts";
import { person } from "../company.ts";
import { callTool } from "../tool-call.ts";
import { type Agent, connectAgent } from "./agents.ts";
import { ARRIVALS } from "./calendar.ts";
import type { Clock } from "./clock.ts";
import { EVENTS } from "./events.ts";
import { playIncident } from "./incident.ts";

type Caller = Pick<Agent, "email" | "bearer">;

/** Gives a whole number below `limit`, the same ones on every run. */
type Dice = (limit: number) => number;

/** Which of the last day's hourly sittings the incident comes before. */
const INCIDENT_SITTING = 10;

const SEARCHES = ["battery", "leave", "freight", "drift", "renews", "pilot"];

/** Reading these would start the extractor's processes, which a demo that nobody has used yet does not need. */
const isLight = (mimeType: string): boolean => mimeType === MIME.doc || /^text\/|json$/.test(mimeType);

/** One sitting with an agent: it looks for files, and then opens a few. */
async function sitting(stack: Stack, world: World, { email, bearer }: Caller, roll: Dice): Promise<void> {
  const wide = email.endsWith("labs.example");
  const call = (picked: string, sources: string, input: object): Promise<void> =>
    callTool(stack.mcpUrl, bearer, wide ? sources : picked, input);
  if (roll(3) > 0) await call("drive_list_picked_files", "drive_list_recent_files", {});
  else await call("drive_search_picked_files", "drive_search_files", { query: SEARCHES[roll(SEARCHES.length)] });

  // Meeting blocked content raises an alert, which is left for whoever tries the demo.
  const picks = (world.picks[email] ?? []).filter((id) => id !== "new-starters");
  for (let opened = roll(3); opened >= 0; opened--) {
    const id = roll(25) === 0 ? "laptop-policy" : (picks[roll(picks.length)] ?? "handbook");
    if (isLight(stack.fake.file(id)?.mimeType ?? ""))
      await call("drive_read_picked_file", "drive_read_file", { file_id: id });
    else await call("drive_get_picked_file", "drive_get_file", { file_id: id });
  }
}

/** Ana has seen the month's true alerts, about the two new admins. */
async function acknowledgeAll({ services }: Stack): Promise<void> {
  const { alerts } = await openAlerts(services.db, { orgUnitId: null });
  if (alerts.length > 0)
    await acknowledgeAlerts(
      services,
      alerts.map(({ id }) => id),
      person("ana"),
    );
}

/** Gives the built-in company its past by living it, so that each audit row is a real call's. Yields the days left. */
export async function* playHistory(stack: Stack, world: World, clock: Clock, days: number): AsyncGenerator<number> {
  let rolls = 0;
  const roll: Dice = (limit) => hash("sha1", String(rolls++), "buffer").readUInt32BE() % limit;
  const callers: Caller[] = [];

  // One of Ana's picks has run out, and another soon will.
  for (const [id, daysAgo] of [
    ["on-call-notes", 94],
    ["network-diagram", 86],
  ] as const) {
    clock.setDaysAgo(daysAgo);
    await seedPicks(stack, world, person("ana"), [id], ["restricted"]);
  }

  for (let daysAgo = days; daysAgo > 0; daysAgo--) {
    clock.setDaysAgo(daysAgo);
    await syncNow(stack.services);
    const arrivals = ARRIVALS.filter(([day]) => day === daysAgo || (daysAgo === days && day > days));
    for (const [, name, client] of arrivals) {
      const email = name.includes("@") ? name : person(name);
      const agent =
        client === "key" ? { email, bearer: stack.keys[email] ?? "" } : await connectAgent(stack, email, client);
      if (agent) callers.push(agent);
    }
    await EVENTS[daysAgo]?.(stack);

    // The last day is the first thing that an admin sees, so it is a working one whatever the calendar says.
    const weekend = daysAgo > 1 && [0, 6].includes(new Date(Date.now() - (daysAgo - 0.5) * DAY_MS).getDay());
    const sittings = daysAgo === 1 ? 24 : Math.ceil(callers.length * (weekend ? 0.08 : 0.35 + roll(20) / 100));
    for (let done = 0; done < sittings; done++) {
      if (daysAgo === 1 && done === INCIDENT_SITTING) await playIncident(stack, clock, daysAgo - done / sittings);
      clock.setDaysAgo(daysAgo - (done + 0.1 + roll(80) / 100) / sittings);
      await sitting(stack, world, callers[roll(callers.length)] as Caller, roll);
    }
    await raiseAlerts(stack.services, { since: new Date(0) });
    if (daysAgo === 2) await acknowledgeAll(stack);
    if (daysAgo > 1) yield daysAgo - 1;
  }

  clock.setDaysAgo(0);
  await syncNow(stack.services);
  await EVENTS[0]?.(stack);
  await rollUpAudit(stack.services);
  yield 0;
}
