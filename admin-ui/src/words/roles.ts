import type { Outputs } from "../api/client.ts";

export type Role = NonNullable<Outputs["session"]["role"]>;

export const ROLES: Record<Role, { label: string; detail: string }> = {
  super_admin: { label: "Super admin", detail: "Sees and changes everything." },
  ou_admin: {
    label: "OU admin",
    detail: "Sees one OU and those below it. May approve shared drives there, and otherwise only tighten.",
  },
  policy_editor: {
    label: "Policy editor",
    detail: "For CI. Gets, plans and applies the policy file, and nothing else.",
  },
  auditor: { label: "Auditor", detail: "Sees everything and changes nothing." },
};
