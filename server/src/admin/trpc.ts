import { initTRPC, TRPCError } from "@trpc/server";
import type { Gate } from "../gate/gate.ts";
import { type Admin, ROLES } from "../records/roles/admin.ts";
import type { SignedInUser } from "../sign-in/sessions.ts";
import { inputProblems, publicError } from "./errors.ts";
import type { Guard } from "./guard.ts";
import type { Principal } from "./principal.ts";
import type { Rule } from "./rules.ts";

export interface ControlContext {
  services: Gate;
  request: Request;
  address: string | null;
  guard: Guard;
  takesInput(path: string): boolean;
  /** Read from the database once for each request, so that a lost role is lost at once. */
  principal(): Promise<Principal>;
}

const t = initTRPC
  .context<ControlContext>()
  .meta<{ rule?: Rule; urgent?: true }>()
  .create({
    isDev: false,
    errorFormatter: ({ shape, error }) => ({ ...shape, data: { ...shape.data, problems: inputProblems(error) } }),
  });

export const router = t.router;

// The rule that the role matrix reads from a procedure's meta is the very rule that is enforced, before its input.
const guarded = t.procedure.use(({ ctx, meta, path, getRawInput, next }) =>
  ctx
    .guard({ ...ctx, name: path, rule: meta?.rule, urgent: meta?.urgent }, async ({ user, admin }) => {
      // Otherwise a caller who sends a filter here would take the whole answer for a filtered one.
      const [unknown] = ctx.takesInput(path) ? [] : Object.keys((await getRawInput()) ?? {});
      if (unknown !== undefined)
        throw new TRPCError({
          code: "BAD_REQUEST",
          message: "Unrecognized key: this procedure takes no input. Send none.",
        });
      const result = await next({ ctx: { user, admin } });
      if (!result.ok) throw result.error;
      return result;
    })
    .catch((error: unknown) => Promise.reject(publicError(ctx.services.log, error))),
);

const asAdmin = guarded.use(({ ctx, next }) => next({ ctx: { admin: ctx.admin as Admin } }));

/** Anyone, signed in or not. */
export const publicProcedure = guarded.meta({ rule: "anyone" });

/** A signed-in person, about their own data. Never a token. */
export const userProcedure = guarded
  .meta({ rule: { session: true } })
  .use(({ ctx, next }) => next({ ctx: { user: ctx.user as SignedInUser } }));

/** Every role, to look. The procedure keeps an OU admin within `ctx.admin.orgUnitId`. */
export const viewerProcedure = asAdmin.meta({ rule: { roles: ROLES } });

/** Super admins and OU admins, to change something. The procedure keeps an OU admin within `ctx.admin.orgUnitId`. */
export const editorProcedure = asAdmin.meta({ rule: { roles: ["super_admin", "ou_admin"] } });

/** Super admins and auditors, to look at what concerns the whole Workspace. */
export const workspaceViewerProcedure = asAdmin.meta({ rule: { roles: ["super_admin", "auditor"] } });

export const superAdminProcedure = asAdmin.meta({ rule: { roles: ["super_admin"] } });

/** A super admin in person. Roles and tokens are made only here, so that a leaked token cannot outlive itself. */
export const superAdminSessionProcedure = asAdmin
  .meta({ rule: { roles: ["super_admin"], session: true } })
  .use(({ ctx, next }) => next({ ctx: { user: ctx.user as SignedInUser } }));
