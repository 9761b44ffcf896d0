/** The tools of Google's Drive MCP server that Picket calls, with every argument that it sends to each. */
export const TOOL_ARGUMENTS = {
  search_files: ["query", "orderBy", "pageSize", "pageToken", "excludeContentSnippets"],
  list_recent_files: ["orderBy", "pageSize", "pageToken", "excludeContentSnippets"],
  download_file_content: ["fileId", "exportMimeType"],
  read_file_content: ["fileId", "includeComments"],
  get_file_permissions: ["fileId"],
  create_file: ["title", "parentId", "textContent", "contentMimeType", "disableConversionToGoogleType"],
  copy_file: ["fileId", "parentId", "title"],
  update_file: ["fileId", "title", "description"],
  upload_file_revision: ["fileId", "base64Content", "contentMimeType"],
} as const;

export type ToolName = keyof typeof TOOL_ARGUMENTS;

export type ArgumentsOf<Name extends ToolName> = {
  [Key in (typeof TOOL_ARGUMENTS)[Name][number]]?: string | number | boolean | undefined;
};
