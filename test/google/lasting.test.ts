import { pickStatuses } from "@picket/server/admin/pick-status.ts";
import { pino } from "pino";
import { beforeEach, describe, expect, test } from "vitest";
import { ANA, ids, useGate } from "../gate/setup.ts";

const files = [
  { id: "one", text: "Card 4444 is due." },
  { id: "two", text: "Card 4444 is paid." },
  { id: "odd", text: "Card 4444 is lost." },
  { id: "link", shortcutTo: "odd" },
];
const world = { files, picks: { [ANA]: files.map(({ id }) => id) } };

describe.each(["rest", "mcp"])("under %s", (upstream) => {
  const logged = [];
  const log = pino({ level: "warn" }, { write: (line) => logged.push(line) });
  const gate = useGate(world, { paymentData: "redact" }, { log, config: { upstream } });
  beforeEach(() => {
    logged.length = 0;
  });

  const read = (file_id) => gate.ana.call("drive_read_picked_file", { file_id });
  const list = () => gate.ana.call("drive_list_picked_files");
  const search = (query) => gate.ana.call("drive_search_picked_files", { query });
  const find = (more) => gate.ana.call("drive_find_in_picked_files", { query: "card", ...more });

  async function expectRecorded(outcome, words) {
    const [row] = await gate.audit();
    expect(row).toMatchObject({ outcome, detail: { error: expect.stringMatching(words) } });
    expect(logged.findLast((line) => line.includes(row.callId))).toMatch(words);
  }

  test.each([
    [{ reason: "accessNotConfigured" }, "drive_refused", /Drive API is not enabled.*operator enables it/],
    [{ reason: "somethingNew" }, "drive_refused", /403 \(somethingNew\).*picket doctor/],
    [{ status: 400 }, "drive_refused", /400 \(badRequest\).*picket doctor/],
    [{ reason: "forbidden" }, "drive_refused", /forbids this request.*API controls/],
    [{ reason: "dailyLimitExceeded" }, "upstream_unavailable", /daily Drive quota.*today will not help/],
  ])("%j for every file is named to the agent, in the row and in the log", async (fault, outcome, words) => {
    gate.fake.fail({ on: ["drive.files.get", ...(upstream === "rest" ? ["drive.files.list"] : [])], ...fault });
    for (const call of [() => read("one"), list, () => search("card"), find]) {
      const answer = await call();
      expect(answer).toMatchObject({ outcome, message: expect.stringMatching(words) });
      expect(answer.message).not.toMatch(/outage|try again/i);
      await expectRecorded(outcome, words);
    }
    expect(logged.join()).not.toContain("outage");
  });

  test.each(["forbidden", "somethingNew"])("%s for one file leaves it out of a list, and says so", async (reason) => {
    gate.fake.fail({ on: "drive.files.get", file: "odd", reason });
    const words = new RegExp(reason === "forbidden" ? "forbids this request" : reason);
    const expectNote = async ({ json }) => {
      expect(json.notes.find((note) => note.includes("left out"))).toMatch(words);
      await expectRecorded("allowed", words);
    };

    const listing = await list();
    expect(ids(listing).sort()).toEqual(["link", "one", "two"]);
    await expectNote(listing);
    const found = await find();
    expect(found.json.passages.map(({ file_id }) => file_id).sort()).toEqual(["one", "two"]);
    await expectNote(found);
    if (upstream === "mcp") await expectNote(await search("card"));

    const named = await find({ file_ids: ["one", "odd"] });
    expect(named.json.skipped).toEqual([{ file_id: "odd", reason: "drive_refused" }]);
    for (const id of ["odd", "link"]) expect((await read(id)).outcome).toBe("drive_refused");
    const statuses = await pickStatuses(gate.services, { userId: gate.anaId }, ["one", "odd", "link"]);
    expect(statuses.map(({ outcome }) => outcome)).toEqual(["allowed", "drive_refused", "drive_refused"]);
  });

  test("a search whose hits cannot be checked does not pass for no match", async () => {
    gate.fake.patchFile("one", { text: "Card 4444 is overdue." });
    gate.fake.fail({ on: "drive.files.media", reason: "somethingNew" });
    expect((await search("4444")).outcome).toBe("drive_refused");
  });

  test("one hit whose content Drive forbids does not fail a search", async () => {
    gate.fake.patchFile("odd", { text: "Card 4444 is found." });
    gate.fake.fail({ on: "drive.files.media", file: "odd", reason: "forbidden" });
    expect(ids(await search("4444"))).toEqual(expect.arrayContaining(["one", "two"]));
  });
});
