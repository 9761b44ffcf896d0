import { abusiveFiles, type Database, type Db, eq } from "@picket/db";
import { dayOf } from "../../platform/time.ts";
import { frozenSql } from "../freezes/frozen.ts";
import { millis } from "./caller.ts";

/** What Picket holds about one file for one user and agent. */
export interface FileState {
  pick: { pickedAt: number; resourceKey: string | null; assigned: boolean } | null;
  /** The mark of content that Drive has refused as abusive. */
  abusiveMark: string | null;
  /** Changes with each edit that an agent makes. */
  editMark: string | null;
  releasedToday: boolean;
  frozen?: boolean;
}

/** Each is an SQL expression. */
interface Scope {
  user: string;
  agent: string;
  day: string;
  file: string;
}

export const fileStateJson = ({ user, agent, day, file }: Scope): string => `json_build_object(
  'pick', (
    select json_build_object(
      'pickedAt', ${millis("p.picked_at")},
      'resourceKey', p.resource_key,
      'assigned', (select true from assignments where agent_id = ${agent} and file_id = p.file_id) is not null)
    from picks p where p.user_id = ${user} and p.file_id = ${file}),
  'frozen', ${frozenSql("file", file)},
  'abusiveMark', (select content_mark from abusive_files where file_id = ${file}),
  'editMark', (select call_id from file_edits where file_id = ${file}),
  'releasedToday', (select true from released_files where user_id = ${user} and day = ${day} and file_id = ${file}) is not null)`;

interface Asker {
  person: { id: string };
  agent: { id: string };
  now: Date;
}

const ASKER = { user: "$1::text", agent: "$2::text::uuid", day: "$3::text::int" };
const parametersOf = ({ person, agent, now }: Asker): string[] => [person.id, agent.id, String(dayOf(now))];

const STATES = `
  select ${fileStateJson({ ...ASKER, file: "asked.id" })} as state
  from json_array_elements_text($4::text::json) with ordinality as asked (id, n) order by n`;

/** In the order asked for. */
export async function findFileStates(database: Database, asker: Asker, files: { id: string }[]): Promise<FileState[]> {
  if (files.length === 0) return [];
  const fileIds = files.map(({ id }) => id);
  const rows = await database.prepared<{ state: FileState }>(STATES, [...parametersOf(asker), JSON.stringify(fileIds)]);
  return rows.map(({ state }) => state);
}

/** Metadata need not show that Drive refuses a file's content, and lists have only metadata to go by. */
export async function rememberAbusive(
  db: Db,
  { id: fileId, contentMark }: { id: string; contentMark: string },
): Promise<void> {
  await db
    .insert(abusiveFiles)
    .values({ fileId, contentMark })
    .onConflictDoUpdate({ target: abusiveFiles.fileId, set: { contentMark } });
}

export async function forgetAbusive(db: Db, fileId: string): Promise<void> {
  await db.delete(abusiveFiles).where(eq(abusiveFiles.fileId, fileId));
}

export type PickOrder = "picked" | "name";

/** A pick's place in an order. */
export type PickPlace = [key: string, fileId: string];

const pickPage = (key: string, type: string, direction: "asc" | "desc"): string => `
  select id, key::text, ${fileStateJson({ ...ASKER, file: "page.id" })} as state
  from (
    select file_id as id, ${key} as key from picks
    where user_id = $1::text and picked_at > $4::text::timestamptz
      and (not $5::text::boolean or exists (select from assignments where agent_id = ${ASKER.agent} and file_id = picks.file_id))
      and (${key}, file_id) ${direction === "asc" ? ">=" : "<="} ($6::text::${type}, $7::text)
    order by 2 ${direction}, 1 ${direction} limit $8::text::int
  ) as page order by page.key ${direction}, id ${direction}`;

const PICK_PAGES: Record<PickOrder, { statement: string; start: PickPlace }> = {
  picked: { statement: pickPage("picked_at", "timestamptz", "desc"), start: ["infinity", ""] },
  name: { statement: pickPage("left(lower(name), 60)", "text", "asc"), start: ["", ""] },
};

/** The picks made after `since`, from a place in an order on. */
export async function findPicks(
  database: Database,
  asker: Asker,
  page: { order: PickOrder; from: PickPlace | undefined; limit: number; since: Date; assignedOnly: boolean },
): Promise<{ id: string; key: string; state: FileState }[]> {
  const { statement, start } = PICK_PAGES[page.order];
  return database.prepared(statement, [
    ...parametersOf(asker),
    page.since.toISOString(),
    String(page.assignedOnly),
    ...(page.from ?? start),
    String(page.limit),
  ]);
}
