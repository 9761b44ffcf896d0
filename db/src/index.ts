export * from "./database.ts";
export * from "./open.ts";
export * from "./orm.ts";
export { isDatabaseOutage } from "./outage.ts";
export * from "./schema/index.ts";
