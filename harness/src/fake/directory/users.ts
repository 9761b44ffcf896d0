import type { admin_directory_v1 as sdk } from "googleapis/build/src/apis/admin/directory_v1.js";
import { domainOf } from "../../world/addresses.ts";
import { ApiError } from "../http/api-error.ts";
import type { ApiRoute } from "../http/api-method.ts";
import { pageOf } from "../http/paging.ts";
import type { Account } from "../state/state.ts";
import type { Store } from "../state/store.ts";
import { customerOf, directoryMethod, listedDomain, notFound, unlessEmpty } from "./method.ts";
import { userListMasks, userMasks } from "./shapes.ts";

function userResource({ people }: Store, customerId: string, account: Account): sdk.Schema$User {
  const [givenName, ...family] = account.name.split(" ");
  return {
    kind: "admin#directory#user",
    id: account.id,
    primaryEmail: account.email,
    name: { givenName, familyName: family.join(" "), fullName: account.name },
    aliases: unlessEmpty(account.aliases),
    isAdmin: account.admin === true,
    isDelegatedAdmin: false,
    suspended: account.suspended === true,
    archived: account.archived === true,
    customerId,
    orgUnitPath: people.pathOf(account.orgUnitId ?? ""),
  };
}

export const userRoutes: ApiRoute[] = [
  directoryMethod(["user"], {
    kind: "directory.users.list",
    path: "users",
    parameters:
      "customFieldMask customer domain event maxResults# orderBy pageToken projection query showDeleted sortOrder viewType",
    masks: userListMasks,
    answer(context) {
      const { store, query } = context;
      const [domain, customerId] = [listedDomain(context), customerOf(context)];
      const deleted = query.get("showDeleted") === "true";
      const all = deleted ? [...store.state.accounts.values()].filter((user) => user.deleted) : store.people.users();
      const { items, nextPageToken } = pageOf(
        context,
        all,
        { parameter: "maxResults", usual: 100, most: 500 },
        (user) => (!domain || domainOf(user.email) === domain ? userResource(store, customerId, user) : undefined),
      );
      const list: sdk.Schema$Users = { kind: "admin#directory#users", users: unlessEmpty(items), nextPageToken };
      return context.send(list);
    },
  }),
  directoryMethod(["user"], {
    kind: "directory.users.get",
    path: "users/:key",
    parameters: "customFieldMask projection viewType",
    masks: userMasks,
    answer(context) {
      const account = context.store.people.account(context.params.key?.toLowerCase() ?? "");
      const { goneUser } = context.store.state.readings;
      if (!account?.orgUnitId) throw goneUser === "notFound" ? notFound("userKey") : new ApiError(goneUser);
      return context.send(userResource(context.store, customerOf(context), account));
    },
  }),
];
