import type { admin_directory_v1 as sdk } from "googleapis/build/src/apis/admin/directory_v1.js";
import { domainOf } from "../../world/addresses.ts";
import { userIdOf } from "../../world/ids.ts";
import { EVERYONE } from "../../world/schema.ts";
import { ApiError } from "../http/api-error.ts";
import type { ApiContext, ApiRoute } from "../http/api-method.ts";
import { pageOf } from "../http/paging.ts";
import type { Account, Group } from "../state/state.ts";
import { customerOf, directoryMethod, listedDomain, notFound, unlessEmpty } from "./method.ts";
import { groupListMasks, groupMasks, hasMemberMasks, memberListMasks } from "./shapes.ts";

const PAGE = { parameter: "maxResults", usual: 200, most: 200 };

function groupResource({ id, email, name, aliases, members }: Group): sdk.Schema$Group {
  const directMembersCount = String(members.length);
  return { kind: "admin#directory#group", id, email, name, aliases: unlessEmpty(aliases), directMembersCount };
}

/** Undefined for a user or group that has been deleted. */
function memberResource(context: ApiContext, address: string): sdk.Schema$Member | undefined {
  const { people, state } = context.store;
  const member = { kind: "admin#directory#member", role: "MEMBER" };
  if (address === EVERYONE) return { ...member, id: customerOf(context), type: "CUSTOMER" };
  const group = people.group(address);
  if (group) return { ...member, id: group.id, email: group.email, type: "GROUP", status: "ACTIVE" };
  const user = people.account(address);
  if (user)
    return { ...member, id: user.id, email: user.email, type: "USER", status: user.suspended ? "SUSPENDED" : "ACTIVE" };
  if (state.domains.includes(domainOf(address))) return undefined;
  return { ...member, id: userIdOf(address), email: address, type: "USER" };
}

function groupAt({ store, params }: ApiContext): Group {
  const group = store.people.group(params.key?.toLowerCase() ?? "");
  if (group) return group;
  const foreign = params.key?.includes("@") && !store.state.domains.includes(domainOf(params.key.toLowerCase()));
  throw foreign ? new ApiError("forbidden") : notFound("groupKey");
}

function memberAt({ store: { people } }: ApiContext, key: string, parameter: string): Account | Group {
  const member = people.account(key.toLowerCase()) ?? people.group(key.toLowerCase());
  if (!member) throw notFound(parameter);
  return member;
}

function derivedMembers({ store }: ApiContext, group: Group): string[] {
  const found = new Set(group.members);
  for (const address of found) for (const inner of store.people.group(address)?.members ?? []) found.add(inner);
  return [...found];
}

function listedGroups(context: ApiContext): Group[] {
  const { query, store } = context;
  const userKey = query.get("userKey");
  if (userKey) {
    if (query.has("customer")) throw new ApiError("badRequest");
    // The id of a user is a key here, and the id of a group is not.
    if (store.state.groups.has(userKey)) throw new ApiError("invalid", { message: "Invalid Input: memberKey" });
    return store.people.groupsOf(memberAt(context, userKey, "userKey"), store.state.readings.userGroups === "nested");
  }
  const domain = listedDomain(context);
  return [...store.state.groups.values()].filter((group) => !domain || domainOf(group.email) === domain);
}

export const groupRoutes: ApiRoute[] = [
  directoryMethod(["group"], {
    kind: "directory.groups.list",
    path: "groups",
    parameters: "customer domain maxResults# orderBy pageToken query sortOrder userKey",
    masks: groupListMasks,
    answer(context) {
      const { items, nextPageToken } = pageOf(context, listedGroups(context), PAGE, groupResource);
      const list: sdk.Schema$Groups = { kind: "admin#directory#groups", groups: unlessEmpty(items), nextPageToken };
      return context.send(list);
    },
  }),
  directoryMethod(["group"], {
    kind: "directory.groups.get",
    path: "groups/:key",
    parameters: "",
    masks: groupMasks,
    answer: (context) => context.send(groupResource(groupAt(context))),
  }),
  directoryMethod(["group", "group.member"], {
    kind: "directory.members.list",
    path: "groups/:key/members",
    parameters: "includeDerivedMembership? maxResults# pageToken roles",
    masks: memberListMasks,
    answer(context) {
      const { query } = context;
      const group = groupAt(context);
      const all = query.get("includeDerivedMembership") === "true" ? derivedMembers(context, group) : group.members;
      const inRole = (query.get("roles") ?? "MEMBER").includes("MEMBER") ? all : [];
      const { items, nextPageToken } = pageOf(context, inRole, PAGE, (address) => memberResource(context, address));
      const list: sdk.Schema$Members = { kind: "admin#directory#members", members: unlessEmpty(items), nextPageToken };
      return context.send(list);
    },
  }),
  directoryMethod(["group", "group.member"], {
    kind: "directory.members.hasMember",
    path: "groups/:key/hasMember/:member",
    parameters: "",
    masks: hasMemberMasks,
    answer(context) {
      const group = groupAt(context);
      const member = memberAt(context, context.params.member ?? "", "memberKey");
      const isMember = context.store.people.groupsOf(member, true).includes(group);
      return context.send({ isMember } satisfies sdk.Schema$MembersHasMember);
    },
  }),
];
