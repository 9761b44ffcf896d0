export * from "./database.ts";
export * from "./open.ts";
export * from "./orm.ts";
export * from "./schema/index.ts";
