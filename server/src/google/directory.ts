import type { admin_directory_v1 } from "googleapis/build/src/apis/admin/directory_v1.js";
import type { GoogleConfig } from "../platform/config/config.ts";
import { DirectoryError, type DirectoryErrorKind } from "./directory-errors.ts";
import { type DirectorySession, given, type Requests, requestsOf } from "./directory-requests.ts";
import { type DriveLabel, listLabels } from "./labels.ts";

export const DIRECTORY_SCOPES: readonly string[] = ["user", "orgunit", "group", "group.member", "domain"].map(
  (name) => `https://www.googleapis.com/auth/admin.directory.${name}.readonly`,
);

/** Asked for with the directory's scopes. An admin may leave it out, and labels are then known by id only. */
export const LABELS_SCOPE = "https://www.googleapis.com/auth/drive.admin.labels.readonly";

export interface DirectoryUser {
  id: string;
  email: string;
  name: string;
  /** Archived users count as suspended. */
  suspended: boolean;
  /** Google gives no OU id with a user. */
  orgUnitPath: string;
}

export interface DirectoryOrgUnit {
  id: string;
  name: string;
  path: string;
  /** Undefined for a child of the root. */
  parentId: string | undefined;
}

export interface DirectoryGroup {
  id: string;
  email: string;
  name: string;
}

export interface DirectoryMembers {
  userIds: string[];
  groupIds: string[];
  everyone: boolean;
}

/** The Admin SDK in Picket's own types. Undefined means that Google has no such thing; all else is a `DirectoryError`. */
export interface DirectoryApi {
  /** Verified ones only. */
  domains(): Promise<string[]>;
  /** Every unit but the root. */
  orgUnits(): Promise<DirectoryOrgUnit[]>;
  /** By id, because Google misreads a path that holds `+` or `#`. */
  orgUnitPath(id: string): Promise<string | undefined>;
  users(): AsyncIterable<DirectoryUser[]>;
  user(id: string): Promise<DirectoryUser | undefined>;
  /** All groups, or those that directly hold one member: a user by id, or a group by address. */
  groups(member?: string): Promise<DirectoryGroup[]>;
  members(groupId: string): Promise<DirectoryMembers | undefined>;
  /** The address of every user and group in it, at any depth. Undefined for another organisation's group, too. */
  memberAddresses(groupAddress: string): Promise<string[] | undefined>;
  hasGroup(id: string): Promise<boolean>;
  /** The published Drive labels, which need `LABELS_SCOPE`. */
  labels(): Promise<DriveLabel[]>;
}

const CUSTOMER = "my_customer";
const USER_FIELDS = "id,primaryEmail,name/fullName,suspended,archived,orgUnitPath";

/** Sessions of one grant share its access token. */
export async function openDirectory(
  google: GoogleConfig,
  refreshToken: string,
): Promise<(session: DirectorySession) => DirectoryApi> {
  const [{ admin_directory_v1: sdk }, { drivelabels_v2: labelSdk }, { oauthClient }] = await Promise.all([
    import("googleapis/build/src/apis/admin/directory_v1.js"),
    import("googleapis/build/src/apis/drivelabels/v2.js"),
    import("./oauth.ts"),
  ]);
  const auth = oauthClient(google);
  auth.setCredentials({ refresh_token: refreshToken });
  auth.forceRefreshOnFailure = true;
  const admin = new sdk.Admin({ auth, rootUrl: google.endpoints.directory, retry: false, timeout: 0 });
  const labels = new labelSdk.Drivelabels({ auth, rootUrl: google.endpoints.labels, retry: false, timeout: 0 });
  return (session) => {
    const requests = requestsOf(session);
    return { ...directoryApi(admin, requests), labels: () => listLabels(labels, requests) };
  };
}

function directoryApi(admin: admin_directory_v1.Admin, { send, pages }: Requests): Omit<DirectoryApi, "labels"> {
  /**
   * Google says 400 or 403 of some who have left or belong elsewhere. It says the same when the admin has lost their
   * rights, so such an answer counts as "not here" only if it comes again after a request that needs those rights.
   */
  async function orGone<Data>(request: () => Promise<Data>): Promise<Data | undefined> {
    try {
      return await orMissing(request());
    } catch (error) {
      if (!(error instanceof DirectoryError && error.kind === "denied")) throw error;
      await send((options) => admin.users.list({ customer: CUSTOMER, maxResults: 1, fields: "users/id" }, options));
      return orMissing(request(), "denied");
    }
  }

  return {
    async domains() {
      const { domains = [] } = await send((options) => admin.domains.list({ customer: CUSTOMER }, options));
      return domains.filter(({ verified }) => verified).map((domain) => given(domain.domainName).toLowerCase());
    },
    async orgUnits() {
      const fields = "organizationUnits(orgUnitId,name,orgUnitPath,parentOrgUnitId,parentOrgUnitPath)";
      const { organizationUnits = [] } = await send((options) =>
        admin.orgunits.list({ customerId: CUSTOMER, type: "all", fields }, options),
      );
      return organizationUnits.map((unit) => ({
        id: given(unit.orgUnitId),
        name: given(unit.name),
        path: given(unit.orgUnitPath),
        parentId: unit.parentOrgUnitPath === "/" ? undefined : given(unit.parentOrgUnitId),
      }));
    },
    async orgUnitPath(id) {
      const query = { customerId: CUSTOMER, orgUnitPath: id, fields: "orgUnitPath" };
      const unit = await orMissing(send((options) => admin.orgunits.get(query, options)));
      return unit && given(unit.orgUnitPath);
    },
    async *users() {
      const query = { customer: CUSTOMER, maxResults: 500, fields: `nextPageToken,users(${USER_FIELDS})` };
      for await (const { users = [] } of pages(
        (page) => (options) => admin.users.list({ ...query, ...page }, options),
      )) {
        yield users.map(toUser);
      }
    },
    async user(userKey) {
      const user = await orGone(() => send((options) => admin.users.get({ userKey, fields: USER_FIELDS }, options)));
      return user && toUser(user);
    },
    async groups(userKey) {
      const whose = userKey ? { userKey } : { customer: CUSTOMER };
      const query = { ...whose, maxResults: 200, fields: "nextPageToken,groups(id,email,name)" };
      const all = await Array.fromAsync(
        pages((page) => (options) => admin.groups.list({ ...query, ...page }, options)),
      );
      return all
        .flatMap(({ groups = [] }) => groups)
        .map(({ id, email, name }) => ({ id: given(id), email: given(email).toLowerCase(), name: name ?? "" }));
    },
    async members(groupKey) {
      const query = { groupKey, maxResults: 200, fields: "nextPageToken,members(id,type)" };
      const all = await orMissing(
        Array.fromAsync(pages((page) => (options) => admin.members.list({ ...query, ...page }, options))),
      );
      if (!all) return undefined;
      const members = all.flatMap((page) => page.members ?? []);
      const idsOf = (kind: string): string[] => members.flatMap(({ id, type }) => (type === kind && id ? id : []));
      return {
        userIds: idsOf("USER"),
        groupIds: idsOf("GROUP"),
        everyone: members.some(({ type }) => type === "CUSTOMER"),
      };
    },
    async memberAddresses(groupKey) {
      const fields = "nextPageToken,members(email,type)";
      const query = { groupKey, includeDerivedMembership: true, maxResults: 200, fields };
      const all = await orGone(() =>
        Array.fromAsync(pages((page) => (options) => admin.members.list({ ...query, ...page }, options))),
      );
      return all
        ?.flatMap(({ members = [] }) => members)
        .flatMap(({ email, type }) => (type === "CUSTOMER" ? [] : given(email).toLowerCase()));
    },
    hasGroup: async (groupKey) =>
      (await orMissing(send((options) => admin.groups.get({ groupKey, fields: "id" }, options)))) !== undefined,
  };
}

function toUser(user: admin_directory_v1.Schema$User): DirectoryUser {
  const email = given(user.primaryEmail).toLowerCase();
  return {
    id: given(user.id),
    email,
    name: user.name?.fullName || email,
    suspended: Boolean(user.suspended || user.archived),
    orgUnitPath: given(user.orgUnitPath),
  };
}

function orMissing<Result>(result: Promise<Result>, also?: DirectoryErrorKind): Promise<Result | undefined> {
  return result.catch((error: unknown) => {
    if (error instanceof DirectoryError && (error.kind === "missing" || error.kind === also)) return undefined;
    throw error;
  });
}
