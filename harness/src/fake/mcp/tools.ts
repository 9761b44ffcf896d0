import type { drive_v3 } from "googleapis/build/src/apis/drive/v3.js";
import { isNative, MIME } from "../../world/mime-types.ts";
import { searchableText } from "../content/content.ts";
import { listComments } from "../drive/comments.ts";
import { listFiles } from "../drive/list.ts";
import { exportAs, getFile, getMedia, listPermissions } from "../drive/read.ts";
import { viewAt } from "../drive/view.ts";
import { writeRoutes } from "../drive/write.ts";
import type { ApiContext, ApiRoute } from "../http/api-method.ts";
import { type Asking, ask, askFor, eligibleFile, isEligible, mcpFile, ToolError } from "./drive.ts";
import { toDriveQuery } from "./query.ts";
import type { Input, ToolName } from "./schemas.ts";

const MAX_DOWNLOAD_BYTES = 10 << 20;
/** `read_file_content` cuts a long text, and does not say so. */
const MAX_READ_CHARS = 229_000;
const MAX_READ_CELLS = 2400;

const FILE_FIELDS =
  "id,name,mimeType,description,parents,owners,driveId,size,fileExtension,createdTime,modifiedTime,webViewLink,trashed,capabilities,shortcutDetails";

export const tooLarge = (): ToolError => new ToolError("File too large for download, over limit of 10 MB.");

async function write(context: ApiContext, kind: string, asking: Asking): Promise<object> {
  const route = writeRoutes.find((each) => each.kind === `drive.files.${kind}`) as ApiRoute;
  return mcpFile(context, await askFor(context, route, asking), true);
}

async function list(context: ApiContext, input: Input<"search_files">, orderBy?: string): Promise<object> {
  const { query = "", pageSize = 10, pageToken, excludeContentSnippets } = input;
  const {
    files = [],
    nextPageToken,
    incompleteSearch,
  } = await askFor<drive_v3.Schema$FileList>(context, listFiles, {
    query: {
      q: toDriveQuery(query),
      corpora: "allDrives",
      includeItemsFromAllDrives: "true",
      fields: `nextPageToken,incompleteSearch,files(${FILE_FIELDS})`,
      orderBy,
      pageSize,
      pageToken,
    },
  });
  const eligible = files.filter(({ id }) => {
    const view = viewAt(context.store, context.account, id ?? "");
    return view && isEligible(view);
  });
  return {
    files: eligible.length > 0 ? eligible.map((file) => mcpFile(context, file, excludeContentSnippets)) : undefined,
    nextPageToken,
    omittedContent: incompleteSearch ? "Some items were left out." : undefined,
  };
}

/** The tools have no pages, so they read all of Drive's. */
async function every<Item>(context: ApiContext, route: ApiRoute, fileId: string, key: string): Promise<Item[]> {
  const items: Item[] = [];
  let pageToken: string | undefined;
  do {
    const query = { pageSize: 100, pageToken };
    const page = await askFor<Record<string, Item[]> & { nextPageToken?: string }>(context, route, { fileId, query });
    items.push(...(page[key] ?? []));
    pageToken = page.nextPageToken;
  } while (pageToken);
  return items;
}

function mediaOf({ textContent, base64Content, contentMimeType }: Omit<Input<"upload_file_revision">, "fileId">) {
  if (textContent === undefined && base64Content === undefined) return undefined;
  if (!contentMimeType || (textContent && base64Content)) throw new ToolError("Request contains an invalid argument.");
  return {
    mimeType: contentMimeType,
    bytes: base64Content ? Buffer.from(base64Content, "base64") : Buffer.from(textContent ?? ""),
  };
}

const postOf = ({ id, author, content, modifiedTime }: drive_v3.Schema$Reply): object => ({
  postId: id,
  authorName: author?.displayName,
  content,
  modifiedTime,
});

async function read(context: ApiContext, { fileId, includeComments }: Input<"read_file_content">): Promise<object> {
  const { file } = eligibleFile(context, fileId);
  const whole = searchableText(file);
  const cells = file.mimeType === MIME.sheet ? whole.split(/(?<=[,\t\n])/).slice(0, MAX_READ_CELLS) : [whole];
  let fileContent = cells.join("").slice(0, MAX_READ_CHARS);
  if (!includeComments) return { fileContent };
  if (![MIME.doc, MIME.sheet, MIME.slides].some((type) => type === file.mimeType))
    return { fileContent, commentsNotSupported: true };

  const comments = await every<drive_v3.Schema$Comment>(context, listComments, fileId, "comments");
  const threads = comments.map((comment, index) => {
    const about = file.comments?.[index]?.about;
    const { id } = comment;
    const anchored = about !== undefined && fileContent.includes(about);
    if (anchored)
      fileContent = fileContent.replace(about, () => `<comment_start id=${id}>${about}<comment_end id=${id}>`);
    const status = comment.resolved ? "RESOLVED" : "OPEN";
    return {
      anchored,
      thread: { commentId: id, status, headPost: postOf(comment), replies: comment.replies?.map(postOf) },
    };
  });
  const those = (wanted?: boolean): object[] =>
    threads.filter(({ anchored }) => anchored === (wanted ?? anchored)).map(({ thread }) => thread);
  return context.conditions.mcp.comments === "threads"
    ? { fileContent, commentThreads: those() }
    : { fileContent, contentAnchoredComments: those(true), unanchoredComments: those(false) };
}

/** What each tool gives. A field that is empty is left out, as Google's servers do. */
export const TOOLS: { [Name in ToolName]: (context: ApiContext, input: Input<Name>) => Promise<object> } = {
  search_files(context, input) {
    const isSorted = input.orderBy === "lastModified" && context.conditions.mcp.order === "honoured";
    // Drive sorts a search of the text by relevance, whatever is asked. Any other order is not promised.
    const usual = input.query?.includes("fullText contains") ? undefined : "createdTime";
    return list(context, input, usual && (isSorted ? "modifiedTime desc" : usual));
  },

  list_recent_files: (context, input) => list(context, input, "modifiedTime desc"),

  async get_file_metadata(context, { fileId, excludeContentSnippets }) {
    eligibleFile(context, fileId);
    return mcpFile(context, await askFor(context, getFile, { fileId }), excludeContentSnippets);
  },

  async get_file_permissions(context, { fileId }) {
    eligibleFile(context, fileId);
    const all = await every<drive_v3.Schema$Permission>(context, listPermissions, fileId, "permissions");
    return {
      permissions: all.map(({ type, role, emailAddress, displayName }) => ({ type, role, emailAddress, displayName })),
    };
  },

  read_file_content: read,

  async download_file_content(context, { fileId, exportMimeType }) {
    const { file } = eligibleFile(context, fileId);
    const format = exportMimeType ?? (file.mimeType === MIME.sheet ? "text/csv" : "text/plain");
    const { body = "", headers } = await (isNative(file.mimeType)
      ? ask(context, exportAs, { fileId, query: { mimeType: format } })
      : ask(context, getMedia, { fileId }));
    const bytes = Buffer.from(body as Uint8Array);
    if (Math.max(bytes.length, file.size ?? 0) > MAX_DOWNLOAD_BYTES) throw tooLarge();
    return {
      id: fileId,
      title: file.name,
      mimeType: headers["content-type"],
      content: bytes.toString("base64") || undefined,
    };
  },

  create_file(context, input) {
    const { title, parentId, contentMimeType, disableConversionToGoogleType } = input;
    const conversions = new Map<string | undefined, string>([
      ["text/plain", MIME.doc],
      ["text/html", MIME.doc],
      ["text/csv", MIME.sheet],
      ["text/tab-separated-values", MIME.sheet],
    ]);
    if (context.conditions.mcp.markdown === "converted") conversions.set("text/markdown", MIME.doc);
    const mimeType = (!disableConversionToGoogleType && conversions.get(contentMimeType)) || contentMimeType;
    const metadata = { name: title, mimeType, parents: parentId ? [parentId] : undefined };
    return write(context, "create", { metadata, media: mediaOf(input) });
  },

  copy_file(context, { fileId, parentId, title }) {
    eligibleFile(context, fileId);
    return write(context, "copy", { fileId, metadata: { name: title, parents: parentId ? [parentId] : undefined } });
  },

  update_file(context, { fileId, title, description }) {
    eligibleFile(context, fileId);
    const isIgnored = description === "" && context.conditions.mcp.emptyText === "ignored";
    return write(context, "update", {
      fileId,
      metadata: { name: title, description: isIgnored ? undefined : description },
    });
  },

  async upload_file_revision(context, input) {
    const { file } = eligibleFile(context, input.fileId);
    if (isNative(file.mimeType)) throw new ToolError("Precondition check failed.");
    await write(context, "update", { fileId: file.id, media: mediaOf(input) });
    return { id: `0B${file.revision + 1}r${file.id}` };
  },
};
