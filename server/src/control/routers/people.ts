import { z } from "zod";
import { disconnect } from "../../identity/disconnect.ts";
import { revokeAgent } from "../../identity/revoke-agent.ts";
import { agentReads, listAgents, noSuchAgent } from "../../people/agents.ts";
import { connectionOf, effectivePolicy } from "../../people/detail.ts";
import { keysetSchema } from "../../people/keyset.ts";
import { personInScope } from "../../people/person.ts";
import { searchPeople } from "../../people/search.ts";
import { removePicks } from "../../picks/change.ts";
import { listPicks } from "../../picks/list.ts";
import { fileIds, id, limit, pickQuery, search } from "../inputs.ts";
import { editorProcedure, router, viewerProcedure } from "../trpc.ts";

/** For procedures about one person, who must be within the admin's scope. */
const aboutPerson = (procedure: typeof viewerProcedure) =>
  procedure
    .input(z.object({ userId: id }))
    .use(async ({ ctx: { services, admin }, input, next }) =>
      next({ ctx: { person: await personInScope(services.db, admin, input.userId) } }),
    );
const viewPerson = aboutPerson(viewerProcedure);
const editPerson = aboutPerson(editorProcedure);

const oneAgent = z.object({ agentId: z.uuid() });

/** A person's activity is `audit.list` with the `user` filter. */
export const people = router({
  search: viewerProcedure
    .input(z.object({ search, orgUnitId: id.optional(), cursor: keysetSchema.nullish(), limit }).prefault({}))
    .query(({ ctx: { services, admin }, input }) => searchPeople(services.db, admin, input)),

  get: viewPerson.query(async ({ ctx: { services, person } }) => {
    const [connection, policy] = await Promise.all([
      connectionOf(services.db, person.id),
      effectivePolicy(services, person.id),
    ]);
    return { ...person, ...connection, policy };
  }),

  picks: viewPerson
    .input(pickQuery)
    .query(({ ctx: { services, person }, input }) => listPicks(services, person.id, input)),

  agents: viewPerson.query(({ ctx: { services, person } }) => listAgents(services, person.id)),

  reads: viewPerson
    .input(oneAgent)
    .query(({ ctx: { services, person, admin }, input }) => agentReads(services, person.id, input.agentId, admin)),

  removePicks: editPerson.input(z.object({ fileIds })).mutation(async ({ ctx: { services, admin }, input }) => ({
    removed: await removePicks(services, { ...input, actor: admin.actor }),
  })),

  revokeAgent: editPerson.input(oneAgent).mutation(async ({ ctx: { services, admin }, input }) => {
    if (!(await revokeAgent(services, { ...input, actor: admin.actor }))) throw noSuchAgent();
  }),

  disconnect: editPerson.mutation(({ ctx: { services, admin }, input }) =>
    disconnect(services, { ...input, actor: admin.actor }),
  ),
});
