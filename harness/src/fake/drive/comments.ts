import type { drive_v3 } from "googleapis/build/src/apis/drive/v3.js";
import { html } from "hono/html";
import { ApiError } from "../http/api-error.ts";
import { pageOf } from "../http/paging.ts";
import { driveMethod, reach, requireFields } from "./reach.ts";
import { commentListMasks } from "./shapes.ts";
import { userResource } from "./sharing.ts";
import { atLeast, type View } from "./view.ts";

/** What comments and replies share. Drive names their authors, but gives no address. */
function remarkOf(
  { store, account, file }: View,
  id: string,
  remark: { text: string; author?: string; created?: string },
): drive_v3.Schema$Reply {
  const author = remark.author ?? file.owner ?? account.email;
  const { kind, displayName, me } = userResource(store, author, account);
  const createdTime = new Date(remark.created ?? file.createdTime).toISOString();
  return {
    id,
    author: { kind, displayName: author.includes("@") ? displayName : author, me },
    content: remark.text,
    htmlContent: String(html`${remark.text}`),
    createdTime,
    modifiedTime: createdTime,
    deleted: false,
  };
}

export const listComments = driveMethod("read", {
  kind: "drive.comments.list",
  method: "GET",
  path: "/drive/v3/files/:fileId/comments",
  parameters: "includeDeleted? pageSize# pageToken startModifiedTime",
  masks: commentListMasks,
  answer(context) {
    requireFields(context);
    const view = reach(context, { use: "read", anyDrive: true });
    if (context.store.state.readings.comments === "commenters" && !atLeast(view.role, "commenter")) {
      throw new ApiError("insufficientFilePermissions");
    }
    const all = [...(view.file.comments ?? []).entries()];
    const size = { parameter: "pageSize", usual: 20, most: 100 };
    const { items, nextPageToken } = pageOf(
      context,
      all,
      size,
      ([index, comment]): drive_v3.Schema$Comment => ({
        kind: "drive#comment",
        ...remarkOf(view, `AAAA${index}`, comment),
        resolved: comment.resolved === true,
        quotedFileContent:
          comment.about === undefined ? undefined : { mimeType: "text/html", value: String(html`${comment.about}`) },
        replies: (comment.replies ?? []).map((reply, at) => ({
          kind: "drive#reply",
          ...remarkOf(view, `AAAA${index}r${at}`, reply),
        })),
      }),
    );
    return context.send({
      kind: "drive#commentList",
      comments: items,
      nextPageToken,
    } satisfies drive_v3.Schema$CommentList);
  },
});
