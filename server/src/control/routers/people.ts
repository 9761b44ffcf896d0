import { z } from "zod";
import { disconnect } from "../../identity/disconnect.ts";
import { revokeAgent } from "../../identity/revoke-agent.ts";
import { agentReads, listAgents, noSuchAgent } from "../../people/agents.ts";
import { connectionOf } from "../../people/connection.ts";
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

const oneAgent = z.object({ agentId: z.guid() });

/** A person's settings are `policy.effective`, and their activity is `audit.list` with the `user` filter. */
export const people = router({
  search: viewerProcedure
    .input(z.object({ search, orgUnitId: id.optional(), cursor: keysetSchema.nullish(), limit }).prefault({}))
    .query(({ ctx: { services, admin }, input }) => searchPeople(services.db, admin, input)),

  get: viewPerson.query(async ({ ctx: { services, person } }) => ({
    ...person,
    ...(await connectionOf(services.db, person.id)),
  })),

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
