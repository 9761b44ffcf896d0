import { auditEvents, inArray, type SQL, sql, textArray } from "@picket/db";
import { OPERATIONS } from "../../rules/decision/operations.ts";

export type Level = "name" | "content";

/** The files that one call's answer told of. A file whose content went is not listed under `name` too. */
export type Disclosed = Record<Level, string[]>;

const { event, outcome, tool, fileId, fileLevel, namedIds, contentIds } = auditEvents;

const toolsOf = (...operations: (keyof typeof OPERATIONS)[]): string[] =>
  operations.flatMap((operation) => Object.values(OPERATIONS[operation].names));

export const IS_COPY: SQL = inArray(tool, toolsOf("copy"));

/** What a row's call disclosed of its `file_id`. A row from before disclosures were recorded shows it by its tool. */
const OWN_LEVEL: SQL = sql`coalesce(${fileLevel}, case
  when ${event} <> 'call' or ${outcome} <> 'allowed' or ${inArray(tool, toolsOf("create"))} then 'none'
  when ${inArray(tool, toolsOf("read", "download", "copy"))} then 'content'
  else 'name' end)`;

/** The ids that a row's call disclosed at one level, or null. */
export const idsAt = (level: Level): SQL<string[] | null> =>
  sql`(case when ${fileId} is not null and ${OWN_LEVEL} = ${level} then array[${fileId}] end
    || ${level === "name" ? namedIds : contentIds})`;

/** Null on other events, and on calls that are too old to say. */
export const DISCLOSED: SQL<Disclosed | null> = sql`case when ${fileLevel} is not null then json_build_object(
  'name', case when ${fileLevel} = 'name' then array[${fileId}] else '{}' end || ${namedIds},
  'content', case when ${fileLevel} = 'content' then array[${fileId}] else '{}' end || ${contentIds}) end`;

/** Rows whose `file_id` is this file. Their index is in time order. */
export const isAbout = (id: string): SQL => sql`${fileId} = ${id}`;

/** The other rows whose call disclosed the file. Their indexes are in no order. */
export const lists = (id: string): SQL =>
  sql`((${namedIds} @> ${textArray([id])} or ${contentIds} @> ${textArray([id])}) and ${fileId} is distinct from ${id})`;

export const mentions = (id: string): SQL => sql`(${isAbout(id)} or ${lists(id)})`;

/** What a row that `mentions` a file disclosed of it: a level, or `none`. */
export const levelOf = (id: string): SQL =>
  sql`case when ${fileId} = ${id} then ${OWN_LEVEL} when ${id} = any (${contentIds}) then 'content' else 'name' end`;
