import { agents, sources } from "./routers/approved.ts";
import { audit } from "./routers/audit.ts";
import { clients } from "./routers/clients.ts";
import { consent } from "./routers/consent.ts";
import { directory } from "./routers/directory.ts";
import { explain } from "./routers/explain.ts";
import { alerts, freezes, incidents } from "./routers/incidents.ts";
import { me } from "./routers/me.ts";
import { overview } from "./routers/overview.ts";
import { people } from "./routers/people.ts";
import { policy } from "./routers/policy.ts";
import { requests } from "./routers/requests.ts";
import { roles, tokens } from "./routers/roles.ts";
import { session } from "./routers/session.ts";
import { router } from "./trpc.ts";

export const appRouter = router({
  session,
  me,
  overview,
  policy,
  explain,
  people,
  requests,
  sources,
  agents,
  directory,
  roles,
  tokens,
  audit,
  alerts,
  freezes,
  incidents,
  consent,
  clients,
});

export type AppRouter = typeof appRouter;
