import { session } from "./routers/session.ts";
import { router } from "./trpc.ts";

export const appRouter = router({
  session,
});

export type AppRouter = typeof appRouter;
