import type { drivelabels_v2 as api } from "googleapis/build/src/apis/drivelabels/v2.js";
import { allLabels, type WorldLabel } from "../../world/labels.ts";
import { unlessEmpty } from "../directory/method.ts";
import { ApiError } from "../http/api-error.ts";
import { type ApiContext, type ApiMethod, type ApiRoute, apiMethod } from "../http/api-method.ts";
import { pageOf } from "../http/paging.ts";
import { withStatusErrors } from "../http/status-errors.ts";
import { mayRead } from "./applied.ts";

const ADMIN_SCOPES = ["drive.admin.labels", "drive.admin.labels.readonly"];
const PAGE = { parameter: "pageSize", usual: 50, most: 200, clamp: true };

const labelsMethod = (method: Omit<ApiMethod, "scopes" | "method">): ApiRoute =>
  withStatusErrors(
    apiMethod({ ...method, method: "GET", scopes: [...ADMIN_SCOPES, "drive.labels", "drive.labels.readonly"] }),
  );

/** All of the Workspace's for an admin who asks as one, and otherwise those that the caller may read. */
function visibleLabels({ store, account, scopes, query }: ApiContext): WorldLabel[] {
  const labels = allLabels(store.state.labels, store.state.files.values());
  if (query.get("useAdminAccess") !== "true") return labels.filter((label) => mayRead(store, account, label));
  if (!ADMIN_SCOPES.some((scope) => scopes.includes(scope))) throw new ApiError("insufficientPermissions");
  if (!account.admin) throw new ApiError("forbidden");
  return labels;
}

function labelResource({ id, name, fields }: WorldLabel, full: boolean): api.Schema$GoogleAppsDriveLabelsV2Label {
  const basic = { name: `labels/${id}@1`, id, revisionId: "1", labelType: "ADMIN", properties: { title: name ?? id } };
  if (!full) return basic;
  const named = (each: { id: string; name?: string }): { id: string; properties: { displayName: string } } => ({
    id: each.id,
    properties: { displayName: each.name ?? each.id },
  });
  return {
    ...basic,
    lifecycle: { state: "PUBLISHED" },
    fields: fields?.map((field) => ({ ...named(field), selectionOptions: { choices: field.choices.map(named) } })),
  };
}

function permissionsOf({ store }: ApiContext, label: WorldLabel): api.Schema$GoogleAppsDriveLabelsV2LabelPermission[] {
  const principals = label.readers?.map((email) => {
    const group = store.people.group(email);
    return group
      ? { email, group: `groups/${group.id}` }
      : { email, person: `people/${store.people.account(email)?.id}` };
  });
  return (principals ?? [{ audience: "audiences/default" }]).map((principal) => ({ ...principal, role: "APPLIER" }));
}

export const labelRoutes: ApiRoute[] = [
  labelsMethod({
    kind: "labels.labels.list",
    path: "/v2/labels",
    parameters: "customer languageCode minimumRole pageSize# pageToken publishedOnly? useAdminAccess? view",
    answer(context) {
      const full = context.query.get("view") === "LABEL_VIEW_FULL";
      const page = pageOf(context, visibleLabels(context), PAGE, (label) => labelResource(label, full));
      return context.send({
        labels: unlessEmpty(page.items),
        nextPageToken: page.nextPageToken,
      } satisfies api.Schema$GoogleAppsDriveLabelsV2ListLabelsResponse);
    },
  }),
  labelsMethod({
    kind: "labels.permissions.list",
    path: "/v2/labels/:label/permissions",
    parameters: "pageSize# pageToken useAdminAccess?",
    answer(context) {
      const label = visibleLabels(context).find(({ id }) => id === context.params.label);
      if (!label) throw new ApiError("notFound");
      const page = pageOf(context, permissionsOf(context, label), PAGE, (permission) => permission);
      return context.send({
        labelPermissions: unlessEmpty(page.items),
        nextPageToken: page.nextPageToken,
      } satisfies api.Schema$GoogleAppsDriveLabelsV2ListLabelPermissionsResponse);
    },
  }),
];
