import type { Access, Action } from "../policy/settings.ts";

/** `find` never asks a person; `content` counts toward `filesPerDay`; `write` needs a pick in both modes. */
type Effect = "find" | "inspect" | "content" | "write";

export interface OperationRule<Kind extends Effect = Effect> {
  /** The tool's name in each access mode. */
  names: Record<Access, string>;
  /** The settings that must not deny it. */
  actions: readonly Action[];
  effect: Kind;
  /** Whether it takes a shortcut for its target, as all do that use a file's content. */
  follows: boolean;
}

function operation<Kind extends Effect>(
  picked: string,
  sources: string,
  actions: Action[],
  effect: Kind,
): OperationRule<Kind> {
  return { names: { picked, sources }, actions, effect, follows: actions.includes("read") || effect === "content" };
}

/** What an agent can do, as far as policy cares. */
export const OPERATIONS = {
  list: operation("drive_list_picked_files", "drive_list_recent_files", [], "find"),
  search: operation("drive_search_picked_files", "drive_search_files", ["read"], "find"),
  get: operation("drive_get_picked_file", "drive_get_file", [], "inspect"),
  read: operation("drive_read_picked_file", "drive_read_file", ["read"], "content"),
  find: operation("drive_find_in_picked_files", "drive_find_in_files", ["read"], "content"),
  query: operation("drive_query_picked_table", "drive_query_table", ["read"], "content"),
  download: operation("drive_download_picked_file", "drive_download_file", ["download"], "content"),
  permissions: operation("drive_get_picked_permissions", "drive_get_permissions", ["permissions"], "inspect"),
  update: operation("drive_update_picked_file", "drive_update_file", ["update"], "write"),
  edit: operation("drive_edit_picked_file", "drive_edit_file", ["edit", "read"], "write"),
  copy: operation("drive_copy_picked_file", "drive_copy_file", ["create", "read"], "write"),
  create: operation("drive_create_file", "drive_create_file", ["create"], "write"),
};

export type Operation = keyof typeof OPERATIONS;
export type ContentOperation = {
  [Op in Operation]: (typeof OPERATIONS)[Op]["effect"] extends "content" ? Op : never;
}[Operation];
export const OPERATION_KEYS = Object.keys(OPERATIONS) as Operation[];

export interface ToolIdentity {
  operation: Operation;
  /** The access mode that the name belongs to; null where it serves both. */
  toolAccess: Access | null;
}

export function toolNamed(name: string): ToolIdentity | undefined {
  for (const operation of OPERATION_KEYS) {
    const { picked, sources } = OPERATIONS[operation].names;
    if (name === picked) return { operation, toolAccess: picked === sources ? null : "picked" };
    if (name === sources) return { operation, toolAccess: "sources" };
  }
  return undefined;
}
