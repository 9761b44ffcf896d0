import { z } from "zod";
import { listAgents, noSuchAgent } from "../../records/agents/list.ts";
import { revokeAgent } from "../../records/agents/revoke.ts";
import { revokedAgents } from "../../records/agents/revoked.ts";
import { disconnect } from "../../records/connections/disconnect.ts";
import { connectionOf } from "../../records/connections/status.ts";
import { agentReads } from "../../records/disclosures/reads.ts";
import { keysetSchema } from "../../records/people/keyset.ts";
import { personInScope } from "../../records/people/person.ts";
import { searchPeople } from "../../records/people/search.ts";
import { removePicks } from "../../records/picks/change.ts";
import { listPicks } from "../../records/picks/list.ts";
import { fileIds, id, limit, pickQuery, search } from "../inputs.ts";
import { editorProcedure, router, viewerProcedure } from "../trpc.ts";

/** For procedures about one person, who must be within the admin's scope. Each then says which keys it takes. */
const aboutPerson = (procedure: typeof viewerProcedure) =>
  procedure
    .input(z.object({ userId: id }))
    .use(async ({ ctx: { services, admin }, input, next }) =>
      next({ ctx: { person: await personInScope(services.db, admin, input.userId) } }),
    );
const viewPerson = aboutPerson(viewerProcedure);
const editPerson = aboutPerson(editorProcedure);

const onePerson = z.strictObject({ userId: id });
const oneAgent = onePerson.extend({ agentId: z.guid() });

/** A person's settings are `policy.effective`, and their activity is `audit.list` with the `user` filter. */
export const people = router({
  search: viewerProcedure
    .input(z.strictObject({ search, orgUnitId: id.optional(), cursor: keysetSchema.nullish(), limit }).prefault({}))
    .query(({ ctx: { services, admin }, input }) => searchPeople(services.db, admin, input)),

  get: viewPerson.input(onePerson).query(async ({ ctx: { services, person } }) => ({
    ...person,
    ...(await connectionOf(services.db, person.id)),
    revokedAgents: await revokedAgents(services, person.id),
  })),

  picks: viewPerson
    .input(pickQuery.extend(onePerson.shape))
    .query(({ ctx: { services, person }, input }) => listPicks(services, person.id, input)),

  agents: viewPerson.input(onePerson).query(({ ctx: { services, person } }) => listAgents(services, person.id)),

  reads: viewPerson
    .input(oneAgent)
    .query(({ ctx: { services, person, admin }, input }) => agentReads(services, person.id, input.agentId, admin)),

  removePicks: editPerson
    .meta({ urgent: true })
    .input(onePerson.extend({ fileIds }))
    .mutation(async ({ ctx: { services, admin }, input }) => ({
      removed: await removePicks(services, { ...input, actor: admin.actor }),
    })),

  revokeAgent: editPerson
    .meta({ urgent: true })
    .input(oneAgent)
    .mutation(async ({ ctx: { services, admin }, input }) => {
      if (!(await revokeAgent(services, { ...input, actor: admin.actor }))) throw noSuchAgent();
    }),

  disconnect: editPerson
    .meta({ urgent: true })
    .input(onePerson)
    .mutation(({ ctx: { services, admin }, input }) => disconnect(services, { ...input, actor: admin.actor })),
});
