import { createContext, use } from "react";
import type { Outputs } from "../api/client.ts";

type Visit = Outputs["session"];

export interface Session extends Visit {
  user: NonNullable<Visit["user"]>;
  /** What to offer. The server decides what is allowed. */
  can: { edit: boolean; seeWorkspace: boolean; manageWorkspace: boolean };
}

export function sessionOf({ user, ...visit }: Visit): Session | null {
  const { role } = visit;
  const can = {
    edit: role === "super_admin" || role === "ou_admin",
    seeWorkspace: role === "super_admin" || role === "auditor",
    manageWorkspace: role === "super_admin",
  };
  return user ? { ...visit, user, can } : null;
}

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  const session = use(SessionContext);
  if (!session) throw new Error("This page needs someone to be signed in.");
  return session;
}
