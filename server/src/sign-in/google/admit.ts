import { eq, users, workspace } from "@picket/db";
import type { GoogleAccount } from "../../google/sign-in.ts";
import { recordEvent } from "../../records/audit/record-event.ts";
import { readLink } from "../../records/directory/link.ts";
import { grantRole, servingSuperAdmins } from "../../records/roles/grant.ts";
import type { SignInServices } from "../services.ts";
import { type SignInError, SignInRefused } from "../sign-in-error.ts";

async function statusOf({ db }: SignInServices, id: string): Promise<string | undefined> {
  const [user] = await db.select({ status: users.status }).from(users).where(eq(users.id, id));
  return user?.status;
}

async function refusalOf(services: SignInServices, account: GoogleAccount): Promise<SignInError | undefined> {
  const { db, config } = services;
  const { id, email, name, domain } = account;
  const [{ domains = [] } = {}] = await db.select({ domains: workspace.domains }).from(workspace);
  if (!domain || (domains.length > 0 && !domains.includes(domain))) return "other_workspace";

  const status = await statusOf(services, id);
  if (status === "active") return undefined;
  if (!status && email === config.firstAdmin) {
    // Without the directory, which only they can connect. No call succeeds until it has placed them.
    await db.insert(users).values({ id, email, name }).onConflictDoNothing();
    return undefined;
  }
  if (!(await readLink(db))) return status ? "inactive" : "not_set_up";

  // They may have been hired or restored since the last sync.
  await services.directory.lookUp(id);
  const found = await statusOf(services, id);
  if (found === "active") return undefined;
  return found ? "inactive" : "other_workspace";
}

/** Only while nobody else can run Picket, so that the setting cannot undo what admins have decided since. */
async function appointFirstAdmin(services: SignInServices, { id, email }: GoogleAccount): Promise<void> {
  if (email !== services.config.firstAdmin) return;
  if ((await servingSuperAdmins(services.db)).length === 0)
    await grantRole(services, { userId: id, role: "super_admin" });
}

/** Lets in an active user of this Workspace and nobody else, and records it either way. */
export async function admit(services: SignInServices, account: GoogleAccount, address: string | null): Promise<void> {
  const refusal = await refusalOf(services, account);
  const event = { time: services.now(), event: "sign_in", address };
  if (refusal) {
    const who = refusal === "inactive" ? { userId: account.id } : { detail: { domain: account.domain ?? null } };
    await recordEvent(services.db, { ...event, ...who, outcome: refusal });
    throw new SignInRefused(refusal);
  }
  await appointFirstAdmin(services, account);
  await services.db.update(users).set({ lastSignInAt: event.time }).where(eq(users.id, account.id));
  await recordEvent(services.db, { ...event, userId: account.id });
}
