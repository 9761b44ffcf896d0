import type { Outputs } from "../api/client.ts";

export type Role = NonNullable<Outputs["session"]["role"]>;

export const ROLES: Record<Role, { label: string; detail: string }> = {
  super_admin: { label: "Super admin", detail: "Can see and change everything on the admin pages." },
  ou_admin: {
    label: "OU admin",
    detail:
      "Manages one organizational unit (OU) and those below it. Can approve shared drives there, and can otherwise only make the policy stricter than a super admin has set it.",
  },
  policy_editor: {
    label: "Policy editor",
    detail: "Can fetch, preview and apply the policy file, and nothing else. Use it for a deployment pipeline.",
  },
  auditor: { label: "Auditor", detail: "Can see every admin page, but cannot change anything." },
};
