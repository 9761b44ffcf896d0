import type { Abilities } from "../../google/drive.ts";
import type { Operation } from "../../rules/decision/operations.ts";
import type { Access } from "../../rules/policy/settings.ts";
import type { Tool } from "../tool.ts";
import { copy } from "./copy.ts";
import { create } from "./create.ts";
import { download } from "./download.ts";
import { edit } from "./edit.ts";
import { find } from "./find.ts";
import { get } from "./get.ts";
import { list } from "./list.ts";
import { permissions } from "./permissions.ts";
import { query } from "./query.ts";
import { read } from "./read.ts";
import { search } from "./search.ts";
import { update } from "./update.ts";

/** What policy knows of each tool, its names included, is in the operations table. */
export const TOOLS: Record<Operation, (access: Access, abilities: Abilities) => Tool> = {
  list,
  search,
  get,
  read,
  find,
  query,
  download,
  permissions,
  update,
  edit,
  copy,
  create,
};
