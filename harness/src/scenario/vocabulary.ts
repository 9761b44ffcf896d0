// The public names that scenarios use. They are written out here, apart from the server's own tables, so that a
// rename in the server fails the suite.

export const MODES = ["picked", "sources"] as const;
export type Mode = (typeof MODES)[number];

export const TOOLS = {
  list: { picked: "drive_list_picked_files", sources: "drive_list_recent_files" },
  search: { picked: "drive_search_picked_files", sources: "drive_search_files" },
  get: { picked: "drive_get_picked_file", sources: "drive_get_file" },
  read: { picked: "drive_read_picked_file", sources: "drive_read_file" },
  find: { picked: "drive_find_in_picked_files", sources: "drive_find_in_files" },
  query: { picked: "drive_query_picked_table", sources: "drive_query_table" },
  download: { picked: "drive_download_picked_file", sources: "drive_download_file" },
  permissions: { picked: "drive_get_picked_permissions", sources: "drive_get_permissions" },
  update: { picked: "drive_update_picked_file", sources: "drive_update_file" },
  edit: { picked: "drive_edit_picked_file", sources: "drive_edit_file" },
  copy: { picked: "drive_copy_picked_file", sources: "drive_copy_file" },
  create: { picked: "drive_create_file", sources: "drive_create_file" },
} as const;
export type Operation = keyof typeof TOOLS;
export const OPERATIONS = Object.keys(TOOLS) as Operation[];

/** What a matrix tries unless it names its `tools`. The others need a file of some kind, or a setting of their own. */
export const USUAL_OPERATIONS = OPERATIONS.filter((operation) => !["find", "query", "edit"].includes(operation));

export const isListing = (operation: string | undefined): boolean => operation === "list" || operation === "search";
export const isWrite = (operation: string | undefined): boolean =>
  operation === "update" || operation === "edit" || operation === "copy" || operation === "create";
/** The tools that the `read` action stands for. */
export const isReading = (operation: string | undefined): boolean =>
  operation === "read" || operation === "find" || operation === "query";
export const givesContent = (operation: string | undefined): boolean =>
  isReading(operation) || operation === "download";

export const operationOf = (tool: string): Operation | undefined =>
  OPERATIONS.find((operation) => MODES.some((mode) => TOOLS[operation][mode] === tool));

export const REASONS = [
  "frozen",
  "service_off",
  "agent_not_approved",
  "context_blocked",
  "action_disabled",
  "rate_limited",
  "not_picked",
  "pick_expired",
  "reconnect_required",
  "drive_disabled",
  "no_access",
  "trashed",
  "cse",
  "irm",
  "caa",
  "flagged",
  "source_not_approved",
  "label_blocked",
  "type_blocked",
  "unverifiable",
  "destination_not_approved",
  "approval_required",
  "approval_denied",
  "sensitive_content",
] as const;

/** After the reasons come the ways to fail with no rule refusing. `unauthorized` is HTTP 401. */
export const EXPECTATIONS = [
  "allowed",
  ...REASONS,
  "invalid_arguments",
  "too_large",
  "unsupported_type",
  "no_text",
  "unreadable",
  "file_changed",
  "drive_refused",
  "upstream_unavailable",
  "internal",
  "unauthorized",
] as const;
export type Expectation = (typeof EXPECTATIONS)[number];

export const PRESETS = ["claude", "chatgpt", "cursor", "vscode", "local"];

/** The agent that holds a key, as opposed to an OAuth client. */
export const KEY = "key";

/** `legacy` is the 1.x SDK and its sessions of 2025; `modern` is the 2.x client and revision 2026-07-28. */
export const ERAS = ["legacy", "modern"] as const;
export type Era = (typeof ERAS)[number];

/** How Picket reaches Drive: through its REST API, or through Google's own MCP server. */
export const UPSTREAMS = ["rest", "mcp"] as const;
export type Upstream = (typeof UPSTREAMS)[number];
