import { z } from "zod";

const text = z.string().optional();
const flag = z.boolean().optional();
const file = { fileId: z.string() };

const snippets = {
  excludeContentSnippets: flag,
  snippetVerbosity: z.enum(["UNSPECIFIED", "BRIEF", "MEDIUM", "DETAILED", "MAX_ALLOWED"]).optional(),
  includeExternalityState: flag,
};
const list = { ...snippets, orderBy: text, pageSize: z.int32().optional(), pageToken: text };
const upload = { textContent: text, base64Content: text, contentMimeType: text };

/** Each tool's arguments, as Google's server listed them in November 2026. Those of `update_file` are only reported. */
export const INPUTS = {
  search_files: z.strictObject({ ...list, query: text, includeRichMetadata: flag }),
  list_recent_files: z.strictObject(list),
  get_file_metadata: z.strictObject({ ...file, ...snippets, includeRichMetadata: flag }),
  get_file_permissions: z.strictObject(file),
  read_file_content: z.strictObject({ ...file, includeComments: flag }),
  download_file_content: z.strictObject({ ...file, exportMimeType: text, revisionId: text }),
  create_file: z.strictObject({ ...upload, title: z.string(), parentId: text, disableConversionToGoogleType: flag }),
  copy_file: z.strictObject({ ...file, parentId: text, title: text }),
  update_file: z.strictObject({ ...file, title: text, description: text }),
  upload_file_revision: z.strictObject({ ...file, ...upload, etag: text }),
};

export type ToolName = keyof typeof INPUTS;
export type Input<Name extends ToolName> = z.output<(typeof INPUTS)[Name]>;

export const isToolName = (name: string): name is ToolName => Object.hasOwn(INPUTS, name);

/** The answer to `tools/list`, without what has been `dropped`. */
export function listedTools(dropped: string[]): object[] {
  return Object.entries(INPUTS)
    .filter(([name]) => !dropped.includes(name))
    .map(([name, input]) => {
      const { properties = {}, required } = z.toJSONSchema(input);
      const kept = Object.entries(properties).filter(([argument]) => !dropped.includes(`${name}.${argument}`));
      return { name, inputSchema: { type: "object", properties: Object.fromEntries(kept), required } };
    });
}
