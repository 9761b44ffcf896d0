import type { AppRouter } from "@picket/server/admin/router.ts";
import { hashKey, MutationCache, QueryCache, QueryClient, type QueryKey } from "@tanstack/react-query";
import { createTRPCClient, httpLink } from "@trpc/client";
import type { inferRouterInputs, inferRouterOutputs } from "@trpc/server";
import { createTRPCOptionsProxy } from "@trpc/tanstack-react-query";
import { toast } from "../ui/toast.tsx";
import { codeOf, messageOf } from "./errors.ts";

export type Inputs = inferRouterInputs<AppRouter>;
export type Outputs = inferRouterOutputs<AppRouter>;

// Unbatched, so that a question for Drive holds up no other; by POST, so that search words stay out of proxies' logs.
export const api = createTRPCClient<AppRouter>({ links: [httpLink({ url: "/trpc", methodOverride: "POST" })] });

/** Asking again who is signed in brings up the sign-in page in place. */
function noticeSignOut(error: unknown): void {
  if (codeOf(error) === "UNAUTHORIZED") void queryClient.invalidateQueries(trpc.session.pathFilter());
}

const matchesSession = (key: QueryKey): boolean => hashKey(key) === hashKey(trpc.session.queryKey());

let sessionCheck: number | undefined;

/** Asks once for a whole burst of reasons to ask. */
export function checkSessionSoon(): void {
  clearTimeout(sessionCheck);
  sessionCheck = window.setTimeout(() => queryClient.invalidateQueries(trpc.session.pathFilter()), 200);
}

/** Asks again for all that is on screen, and marks the rest as out of date. */
export function refreshScreen(): void {
  void queryClient.invalidateQueries({ predicate: (query) => !query.meta?.onlyOnRequest });
}

export const queryClient: QueryClient = new QueryClient({
  defaultOptions: {
    // A browser's idea of being offline would hold a change back silently, to send it at some later time.
    queries: { staleTime: 5000, networkMode: "always", retry: (failures, error) => failures < 1 && !codeOf(error) },
    mutations: { networkMode: "always" },
  },
  queryCache: new QueryCache({
    onError: noticeSignOut,
    // An answer may be the first sign of a change, or its cause: asking Drive is how an ended connection is found.
    onSuccess: (_data, { queryKey }) => matchesSession(queryKey) || checkSessionSoon(),
  }),
  mutationCache: new MutationCache({
    // Almost any change shows on several pages, so every change refreshes all that is on screen.
    onSettled: (_data, _error, _input, _result, { meta }) => {
      if (!meta?.changesNothing) refreshScreen();
    },
    onError: (error, _input, _result, { meta }) => {
      noticeSignOut(error);
      if (!meta?.shownInPlace) toast(messageOf(error), "bad");
    },
  }),
});

export const trpc = createTRPCOptionsProxy<AppRouter>({ client: api, queryClient });
