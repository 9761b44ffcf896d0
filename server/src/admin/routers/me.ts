import { fileURLToPath } from "node:url";
import { TRPCError } from "@trpc/server";
import { z } from "zod";
import { nextCaller } from "../../gate/caller.ts";
import { listAgents, noSuchAgent } from "../../records/agents/list.ts";
import { revokeAgent } from "../../records/agents/revoke.ts";
import { revokedAgents } from "../../records/agents/revoked.ts";
import { setSees } from "../../records/agents/set-sees.ts";
import { disconnect } from "../../records/connections/disconnect.ts";
import { connectionOf } from "../../records/connections/status.ts";
import { agentReads } from "../../records/disclosures/reads.ts";
import { storedSettings } from "../../records/people/person.ts";
import { ACTIONS, type Settings } from "../../rules/policy/settings.ts";
import { createKey } from "../../sign-in/keys.ts";
import { label } from "../inputs.ts";
import { router, userProcedure } from "../trpc.ts";
import { approvals } from "./me-approvals.ts";
import { files } from "./me-files.ts";

const MAX_KEYS = 100;
const USUAL_KEY_DAYS = 90;

const oneAgent = z.strictObject({ agentId: z.guid() });

/** The server's own paths serve only someone at the same computer, and are nobody else's business. */
function stdioCommand(url: string): { command: string; args: string[]; placeholder: boolean } {
  const here = ["localhost", "127.0.0.1", "[::1]"].includes(new URL(url).hostname);
  return {
    command: here ? process.execPath : "/absolute/path/to/node",
    args: [
      here ? fileURLToPath(new URL("../../cli.ts", import.meta.url)) : "/absolute/path/to/picket/server/src/cli.ts",
      "stdio",
    ],
    placeholder: !here,
  };
}

/** What a person's own pages need. Networks, labels and approved lists are for admins. */
const SHOWN = [...ACTIONS, "service", "access", "accessReason", "apiKeys", "pickDays", "maxPicks", "keyDays"] as const;

type Shown = Pick<Settings, (typeof SHOWN)[number]>;

const shownToUser = (settings: Settings): Shown =>
  Object.fromEntries(SHOWN.map((key) => [key, settings[key]])) as Shown;

const agents = router({
  list: userProcedure.query(({ ctx: { services, user } }) => listAgents(services, user.id)),

  revoked: userProcedure.query(({ ctx: { services, user } }) => revokedAgents(services, user.id)),

  reads: userProcedure
    .input(oneAgent)
    .query(({ ctx: { services, user }, input }) => agentReads(services, user.id, input.agentId)),

  createKey: userProcedure
    .input(
      z.strictObject({ name: label, sees: z.enum(["all", "assigned"]), days: z.int().min(1).max(36_500).optional() }),
    )
    .mutation(async ({ ctx: { services, user }, input }) => {
      const { settings } = await nextCaller(services, { userId: user.id });
      if (settings.apiKeys === "off")
        throw new TRPCError({
          code: "PRECONDITION_FAILED",
          message: "Keys are off for your account. Connect the agent by signing in, or ask an admin to turn keys on.",
        });
      if ((await listAgents(services, user.id)).filter(({ kind }) => kind === "key").length >= MAX_KEYS)
        throw new TRPCError({ code: "PRECONDITION_FAILED", message: `You have ${MAX_KEYS} keys. Revoke one first.` });
      const { keyDays } = settings;
      const days = input.days ?? Math.min(USUAL_KEY_DAYS, keyDays);
      if (days > keyDays)
        throw new TRPCError({
          code: "BAD_REQUEST",
          message: `Your keys may last at most ${keyDays} days. Choose an earlier expiry.`,
        });
      return createKey(services, { ...input, days, userId: user.id });
    }),

  setSees: userProcedure
    .input(oneAgent.extend({ sees: z.enum(["all", "assigned"]) }))
    .mutation(({ ctx: { services, user }, input }) => setSees(services, { ...input, userId: user.id })),

  revoke: userProcedure.input(oneAgent).mutation(async ({ ctx: { services, user }, input }) => {
    if (!(await revokeAgent(services, { ...input, userId: user.id }))) throw noSuchAgent();
  }),
});

/** A person's own data. No procedure here takes a user's id. */
export const me = router({
  get: userProcedure.query(async ({ ctx: { services, user } }) => {
    const [connection, stored] = await Promise.all([
      connectionOf(services.db, user.id),
      storedSettings(services, user.id),
    ]);
    return {
      ...connection,
      /** Null while the person's OU is unknown. */
      settings: stored ? shownToUser(stored.settings) : null,
      stdio: stdioCommand(services.config.url),
    };
  }),

  disconnect: userProcedure.mutation(({ ctx: { services, user } }) => disconnect(services, { userId: user.id })),

  files,
  agents,
  approvals,
});
