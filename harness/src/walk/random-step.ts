import { canAnswer } from "../model/approvals.ts";
import { roleOn } from "../model/drive.ts";
import { rulesOf, type SettingName } from "../model/policy.ts";
import { clientOf, type Model, personOf, policyFor } from "../model/state.ts";
import { ERAS, MODES, TOOLS } from "../scenario/vocabulary.ts";
import type { WrittenStep } from "../team/probes.ts";
import { isContainer, MIME } from "../world/mime-types.ts";
import type { WorldFile } from "../world/schema.ts";
import type { Random } from "./random.ts";
import {
  AGENTS,
  FOLDER_STATES,
  GROUPS,
  GUESSES,
  ORG_UNITS,
  randomCeiling,
  randomSetting,
  randomText,
  STATES,
  spiked,
  USERS,
  WORDS,
} from "./random-world.ts";

export interface Walker {
  random: Random;
  model: Model;
  /** The world's own files. Those made on the way have ids that would differ on a replay. */
  fileIds: string[];
  /** The names that `as` has given to files made on the way. */
  made: string[];
  lastCall: WrittenStep | undefined;
  /** The last step answered a request for approval. */
  answered?: boolean;
}

function fileFor({ random, model, fileIds }: Walker, user: string): WorldFile {
  const files = fileIds.map((id) => model.files.get(id) as WorldFile);
  const reachable = files.filter((file) => roleOn(model, personOf(model, user), file));
  const picked = reachable.filter(({ id }) => personOf(model, user).picks.has(id));
  const likely = random.one([files, reachable, picked, picked, picked, picked]);
  return random.one(likely.length > 0 ? likely : files);
}

function randomCall(walker: Walker): WrittenStep {
  const { random, model, fileIds, made } = walker;
  const user = random.one(USERS);
  const id = made.length > 0 && random.chance(10) ? random.one(made) : fileFor(walker, user).id;
  const folders = fileIds.filter((other) => model.files.get(other)?.mimeType === MIME.folder);
  const folder = fileFor({ ...walker, fileIds: folders }, user).id;
  const into = random.chance(50) ? { folder_id: folder } : {};
  const paged = { page_size: random.one([2, 5, 50]) };
  const as = `made${made.length}`;
  const call = random.one<WrittenStep>([
    { list: "all", with: { ...paged, ...(random.chance(50) && { order: random.one(["name", "recent"]) }) } },
    { list: folder },
    { search: random.one(random.chance(30) ? GUESSES : WORDS), with: paged },
    { get: id },
    { read: id },
    { read: id },
    { read: id },
    { find: random.one(WORDS), with: random.one([{}, { folder_id: folder }]) },
    { find: random.one(WORDS), with: { file_ids: [id, fileFor(walker, user).id] } },
    { query: id },
    { download: id },
    { permissions: id },
    { update: id, with: random.one([{ name: spiked(random, random.one(WORDS)) }, { description: random.one(WORDS) }]) },
    { agentEdit: id, with: { ...random.one([{}, { old_text: "plan" }]), new_text: spiked(random, "draft") } },
    { copy: id, with: into, as },
    {
      create: random.one(WORDS),
      with: { ...into, text: spiked(random, "New text"), mime_type: random.one(["text/plain", "text/csv"]) },
      as,
    },
    random.one([{ tools: null }, { call: TOOLS.read[random.one(MODES)], with: { file_id: id } }]),
  ]);
  const address = random.chance(85)
    ? random.one(["203.0.113.7", "203.0.113.7", "203.0.113.7", "2001:db8::1", "203.0.114.7"])
    : undefined;
  return { ...call, user, agent: random.chance(75) ? "key" : random.one(AGENTS), address, client: random.one(ERAS) };
}

function randomFileChange({ random, model }: Walker, file: WorldFile, user: string): WrittenStep {
  if (model.frozen.file.has(file.id)) return { unfreeze: { file: file.id } };
  const states = isContainer(file.mimeType) ? FOLDER_STATES : STATES;
  const present = [...new Set(states.flatMap(Object.keys))].filter((key) => key in file);
  if (present.length > 0) return { change: file.id, to: Object.fromEntries(present.map((key) => [key, null])) };
  return random.one([
    { change: file.id, to: random.one(states) },
    { change: file.id, to: random.one(states) },
    { change: file.id, to: { name: random.one(WORDS) } },
    { unshare: file.id, user },
    { share: file.id, user, role: random.one(["reader", "writer"]) },
    isContainer(file.mimeType) ? { trash: file.id } : { edit: file.id, text: randomText(random) },
  ]);
}

/** The keys by which a step names a rule of `rulesOf`. */
function ruleAt(unit: string): WrittenStep {
  if (unit.startsWith("ceiling:")) return { ceiling: unit.replace(/^ceiling:(agent:)?/, "") };
  if (unit.startsWith("user:")) return { person: unit.slice("user:".length) };
  return unit.startsWith("/") ? { orgUnit: unit } : { group: unit };
}

function randomPolicyChange({ random, model }: Walker): WrittenStep {
  const [unit, rule] = random.one(rulesOf(model.policy).filter(([path]) => path !== "/"));
  const removal = Object.fromEntries(Object.keys(rule).map((key) => [key, null]));
  return {
    policy: random.chance(35) ? removal : (unit.startsWith("ceiling:") ? randomCeiling : randomSetting)(random),
    ...ruleAt(unit),
  };
}

/** What refuses every call is soon undone, so that most of a walk reaches the later rules. */
function remedy({ model }: Walker, user: string): WrittenStep | undefined {
  const person = personOf(model, user);
  const lacking = (["picked", policyFor(model, person).settings.access] as const).find(
    (mode) => !person.grants.has(mode),
  );
  const { settings, origins } = policyFor(model, person, "key");
  const [setting] = [
    settings.service === "off" && "service",
    settings.apiKeys === "off" && "apiKeys",
    settings.keyDays < 365 && "keyDays",
    settings.blockedTypes.includes("text/*") && "blockedTypes",
    !settings.sources.includes("my-drive") && "sources",
  ].filter(Boolean) as SettingName[];
  const unit = setting && origins[setting]?.at(-1);
  if (unit) return { policy: { [setting]: null }, ...ruleAt(unit) };
  const [client] = model.frozen.agent;
  if (client) return { unfreeze: { agent: AGENTS.find((name) => clientOf(model, name) === client) } };
  if (model.frozen.user.has(user)) return { unfreeze: { user } };
  if (model.fault) return { drive: "ok" };
  if (model.paused) return { pause: false };
  if (person.driveDisabled) return { account: { driveDisabled: false }, user };
  return lacking && { connect: lacking, user };
}

export function randomStep(walker: Walker): WrittenStep {
  const { random, model, lastCall } = walker;
  const user = random.one(USERS);
  const answer = random.one(["once", "once", "once", "always", "deny", "withdraw"]);
  if (
    lastCall &&
    canAnswer(model, personOf(model, lastCall.user as string), answer) &&
    random.chance(answer === "withdraw" ? 10 : 70)
  )
    return { approval: answer, user: lastCall.user };
  const mend = random.chance(30) && remedy(walker, user);
  if (mend) return mend;
  // The same call again is what shows a stale cache, a spent approval or a repeated write.
  if (lastCall && random.chance(walker.answered ? 80 : 25)) {
    const pages = model.cursor?.text !== undefined && "read" in lastCall && random.chance(50);
    return { ...lastCall, page: pages ? "next" : undefined };
  }
  if (random.chance(62)) return randomCall(walker);

  const about = lastCall && walker.fileIds.find((id) => Object.values(lastCall).includes(id));
  const file = about && random.chance(50) ? (model.files.get(about) as WorldFile) : fileFor(walker, user);
  if (random.chance(8))
    return random.one([
      { pause: true },
      { freeze: random.one([{ user }, { agent: random.one(AGENTS) }]) },
      { freeze: { file: file.id } },
      { drive: "out-of-quota" },
      { disconnect: random.one(["google", "google", "picket"]), user },
      { account: { driveDisabled: true }, user },
      { revoke: random.one(AGENTS.slice(1)), user },
      { advance: "31d" },
    ]);
  return random.one([
    randomFileChange(walker, file, user),
    randomFileChange(walker, file, user),
    randomPolicyChange(walker),
    { pick: file.id, user, agent: random.one(["key", "narrow"]) },
    { pick: file.id, user, agent: "narrow" },
    { unpick: file.id, user },
    random.one([
      { move: user, to: random.one(ORG_UNITS) },
      { [random.one(["join", "leave"])]: random.one(GROUPS), user },
    ]),
    { advance: random.one(["30s", "1m", "10m", "15m", "2h", "1d"]) },
  ]);
}
