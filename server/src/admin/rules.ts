import { TRPCError } from "@trpc/server";
import { ROLE_NAMES, type Role } from "../records/roles/admin.ts";
import type { Principal } from "./principal.ts";

/** Who may call a procedure. `session` shuts out admin tokens. */
export type Rule = "anyone" | { roles?: readonly Role[]; session?: true };

export function enforce(rule: Rule | undefined, { user, admin, problem }: Principal): void {
  if (rule === "anyone") return;
  const forbid = (message: string): never => {
    throw new TRPCError({ code: "FORBIDDEN", message });
  };
  if (problem) throw problem;
  if (!rule) forbid("This procedure names no role that may call it.");
  else if (rule.roles && !(admin && rule.roles.includes(admin.role))) {
    const needed = new Intl.ListFormat("en", { type: "disjunction" }).format(
      rule.roles.map((role) => ROLE_NAMES[role]),
    );
    forbid(`Only ${needed} may do this. A super admin can give you that role under Settings.`);
  } else if (rule.session && !user) forbid("An admin token cannot do this. Sign in to the console and do it there.");
}
