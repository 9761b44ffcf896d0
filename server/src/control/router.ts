import { clients } from "./routers/clients.ts";
import { consent } from "./routers/consent.ts";
import { session } from "./routers/session.ts";
import { router } from "./trpc.ts";

export const appRouter = router({
  session,
  consent,
  clients,
});

export type AppRouter = typeof appRouter;
