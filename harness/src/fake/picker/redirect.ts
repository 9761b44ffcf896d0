import { html } from "hono/html";
import { BadInput } from "../../input/bad-input.ts";
import { MIME } from "../../world/mime-types.ts";
import { parentOf, type View, viewAt } from "../drive/view.ts";
import type { AuthorizationRequest } from "../oauth/authorize.ts";
import type { Account } from "../state/state.ts";
import type { Store } from "../state/store.ts";

const MAX_ROWS = 500;

/** Google's rules for an authorization request that opens the Picker on Google's own page. */
export function checkPickerRequest({ scope, prompt }: AuthorizationRequest): void {
  if (scope.join() !== "drive.file") throw new BadInput("The Picker takes the drive.file scope, and no other.");
  if (prompt !== "consent") throw new BadInput("The Picker needs prompt=consent.");
}

/** What the person may choose from. A folder among `file_ids` can be opened, so its files are offered too. */
export function offeredFiles(store: Store, account: Account, request: AuthorizationRequest): View[] {
  const named = request.file_ids?.split(",");
  return [...store.state.files.keys()]
    .flatMap((id) => viewAt(store, account, id) ?? [])
    .filter((view) => !view.trashed && !view.file.spam)
    .filter(({ file }) => file.mimeType !== MIME.folder || request.allow_folder_selection === "true")
    .filter((view) => !named || named.includes(view.file.id) || named.includes(parentOf(view) ?? ""));
}

export function pickerForm(store: Store, account: Account, request: AuthorizationRequest): ReturnType<typeof html> {
  const type = request.allow_multiple === "true" ? "checkbox" : "radio";
  const rows = offeredFiles(store, account, request)
    .slice(0, MAX_ROWS)
    .map(({ file }) => html`<label><input type="${type}" name="file" value="${file.id}"> ${file.name}</label>`);
  return html`<form method="post">
    <input type="hidden" name="account" value="${account.email}"><input type="hidden" name="scope" value="drive.file">
    <fieldset><legend>Files that ${account.email} can open</legend>${rows}</fieldset>
    <div class="actions">
      <button name="cancel" value="yes">Cancel</button><button name="select" value="yes" class="primary">Select</button>
    </div>
  </form>`;
}
