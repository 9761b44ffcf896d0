import { hash } from "node:crypto";

// Ids have Google's shapes and follow from the name that a thing is created with. A rename keeps them.

const digest = (kind: string, name: string): string => hash("sha256", `${kind}:${name.toLowerCase()}`, "hex");

/** The directory id, which is also the `sub` of ID tokens. */
export const userIdOf = (email: string): string =>
  `1${BigInt(`0x${digest("user", email).slice(0, 16)}`)
    .toString()
    .padStart(20, "0")}`;

export const orgUnitIdOf = (path: string): string => `id:03${digest("unit", path).slice(0, 13)}`;
export const groupIdOf = (email: string): string => `0${digest("group", email).slice(0, 14)}`;
export const customerIdOf = (domain: string): string => `C0${digest("customer", domain).slice(0, 7)}`;

/** The id behind the alias `root`. */
export const rootFolderIdOf = (userId: string): string => `0A${userId}Uk9PVA`;
