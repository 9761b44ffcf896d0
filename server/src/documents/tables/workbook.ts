export { chooseTable, noTable, tablesNamed } from "./choose.ts";
export { describeTables } from "./describe.ts";
export { TABLES } from "./placed-tables.ts";
