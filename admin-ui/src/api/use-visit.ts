import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { useEffect, useRef } from "react";
import { useLocation } from "wouter";
import { checkSessionSoon, type Outputs, refreshScreen, trpc } from "./client.ts";

const POLL_MS = 5000;

/**
 * Who is signed in, kept up to date while the tab is in view. This one small question is all that is polled often:
 * when it shows that the account, role, pause, freeze, policy or Drive connection has changed, the rest is asked again.
 */
export function useVisit(): UseQueryResult<Outputs["session"], unknown> {
  const visit = useQuery(trpc.session.queryOptions(undefined, { staleTime: 0, refetchInterval: POLL_MS }));
  const { user, role, orgUnit, paused, frozen, policyRevision, grants } = visit.data ?? {};
  const state = visit.data && JSON.stringify([user?.id, role, orgUnit, paused, frozen, policyRevision, grants]);
  const [path] = useLocation();
  const seen = useRef({ state, path });
  useEffect(() => {
    if (seen.current.state && seen.current.state !== state) refreshScreen();
    else if (seen.current.path !== path) checkSessionSoon();
    seen.current = { state, path };
  }, [state, path]);
  return visit;
}
