import type { ReactNode } from "react";
import { codeOf, messageOf } from "../api/errors.ts";
import { LinkButton } from "../ui/button.tsx";
import { Loading, Problem } from "../ui/states.tsx";
import { Standalone } from "./standalone.tsx";

/** A page reached by a link, until it knows what the link asks for. */
export function PendingCard({ query: { error } }: { query: { error: unknown } }): ReactNode {
  const code = codeOf(error);
  if (code === "NOT_FOUND" || code === "BAD_REQUEST")
    return (
      <Standalone title="This link does not work">
        <p className="muted">
          {code === "NOT_FOUND" ? messageOf(error) : "Part of it is missing or changed. Ask the agent for a new one."}
        </p>
        <LinkButton href="/files">Go to My files</LinkButton>
      </Standalone>
    );
  return (
    <Standalone title={error ? "Something went wrong" : "One moment"}>
      {error ? <Problem error={error} retry /> : <Loading />}
    </Standalone>
  );
}
