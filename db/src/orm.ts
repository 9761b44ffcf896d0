import { createRequire } from "node:module";

// Drizzle is loaded here and nowhere else, as CommonJS: its ES module build takes five times as long to load and
// four times the memory, and two copies of it would not recognise each other's objects.
const require = createRequire(import.meta.url);
const orm: typeof import("drizzle-orm") = require("drizzle-orm");

export const pg: typeof import("drizzle-orm/pg-core") = require("drizzle-orm/pg-core");

export const {
  and,
  arrayContains,
  arrayOverlaps,
  asc,
  count,
  countDistinct,
  desc,
  eq,
  exists,
  getTableColumns,
  gt,
  gte,
  ilike,
  inArray,
  isNotNull,
  isNull,
  like,
  lt,
  lte,
  max,
  min,
  ne,
  not,
  notExists,
  notInArray,
  or,
  sql,
} = orm;

export type { SQL } from "drizzle-orm";
