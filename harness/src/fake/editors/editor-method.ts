import { MIME } from "../../world/mime-types.ts";
import { isPackaged } from "../content/content.ts";
import { mimeTypeOf } from "../drive/file-resource.ts";
import { reach } from "../drive/reach.ts";
import { capabilitiesOf, restrictionsOf } from "../drive/restrictions.ts";
import type { View } from "../drive/view.ts";
import { ApiError } from "../http/api-error.ts";
import { type ApiContext, type ApiMethod, type ApiRoute, apiMethod } from "../http/api-method.ts";
import type { Reply } from "../http/route.ts";
import { invalidArgument, withStatusErrors } from "../http/status-errors.ts";

interface EditorMethod extends Omit<ApiMethod, "scopes" | "answer"> {
  /** `open` gives the file as it is at that moment, or throws what Google would. */
  answer(context: ApiContext, open: () => View): Reply | Promise<Reply>;
}

/** A method of the Docs or Sheets API, on a file of `mimeType`. A POST needs the right to edit. */
export function editorMethod(mimeType: string, api: EditorMethod): ApiRoute {
  const writes = api.method === "POST";

  function open(context: ApiContext): View {
    const view = reach(context, { use: writes ? "write" : "read", anyDrive: true });
    const { file } = view;
    if (mimeTypeOf(context.store, file) !== mimeType)
      throw invalidArgument("This operation is not supported for this document");
    const may = writes ? capabilitiesOf(view).canModifyContent : restrictionsOf(view).downloadable;
    if (!may || context.account.driveDisabled)
      throw new ApiError("forbidden", { message: "The caller does not have permission" });
    if ([MIME.docx, MIME.xlsx, MIME.pdf].some((format) => isPackaged(file, format)))
      throw new ApiError("notImplemented", { message: "The fake Google cannot look inside a file given as bytes." });
    return view;
  }

  const scopes = ["drive.file", "drive", ...(writes ? [] : ["drive.readonly"])];
  return withStatusErrors(apiMethod({ ...api, scopes, answer: (context) => api.answer(context, () => open(context)) }));
}
