import type { drive_v3 } from "googleapis/build/src/apis/drive/v3.js";
import { nameFromAddress } from "../../world/addresses.ts";
import { userIdOf } from "../../world/ids.ts";
import { ANYONE } from "../../world/schema.ts";
import type { Account } from "../state/state.ts";
import type { Store } from "../state/store.ts";
import { atLeast, type View } from "./view.ts";

export function userResource(store: Store, address: string, me: Account): drive_v3.Schema$User {
  const account = store.people.account(address);
  return {
    kind: "drive#user",
    displayName: account?.name ?? nameFromAddress(address),
    emailAddress: account?.email ?? address,
    me: account?.id === me.id,
    // Another number than the directory's id, as at Google.
    permissionId: `0${(account?.id ?? userIdOf(address)).slice(2)}`,
  };
}

function granteeOf({ store, account }: View, grantee: string): drive_v3.Schema$Permission {
  if (grantee === ANYONE) return { id: "anyoneWithLink", type: "anyone", allowFileDiscovery: false };
  const { permissionId: id, displayName, emailAddress } = userResource(store, grantee, account);
  if (!grantee.includes("@"))
    return { id, type: "domain", domain: grantee, displayName: grantee, allowFileDiscovery: false };
  const group = store.people.group(grantee);
  if (group) return { id, type: "group", displayName: group.name, emailAddress: group.email, deleted: false };
  return { id, type: "user", displayName, emailAddress, deleted: false };
}

/** One for each grantee, with the highest of their roles. */
export function permissionsOf(view: View): drive_v3.Schema$Permission[] {
  return [...Map.groupBy(view.shares, (share) => share.grantee)].map(([grantee, shares]) => ({
    kind: "drive#permission",
    ...granteeOf(view, grantee),
    role: shares.map((share) => share.role).reduce((best, role) => (atLeast(role, best) ? role : best)),
    permissionDetails: shares.map(({ role, inheritedFrom }) => ({
      permissionType: view.file.drive && inheritedFrom === view.file.drive ? "member" : "file",
      role,
      inherited: inheritedFrom !== undefined,
      inheritedFrom: view.file.drive && inheritedFrom,
    })),
  }));
}
