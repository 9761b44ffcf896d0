import type { ReactNode } from "react";
import { Notice } from "../ui/status.tsx";
import { Exact } from "./exact.tsx";
import type { Request } from "./wording.ts";

const MOST_NAMED = 10;

function People({ names }: { names: string[] }): ReactNode {
  return (
    <>
      {names.slice(0, MOST_NAMED).map((name) => (
        <Exact key={name} text={name} />
      ))}
      {names.length > MOST_NAMED && <span className="muted">and {names.length - MOST_NAMED} more</span>}
    </>
  );
}

/** Who will be able to see what is written. */
export function Audience({ audience }: Pick<Request, "audience">): ReactNode {
  if (!audience) return "Only you";
  return (
    <>
      {audience.reach === "internal" ? "You, and these people in the company:" : "You, and:"}
      <People names={audience.outside} />
      <People names={audience.inside} />
    </>
  );
}

export function OutsideWarning({ audience }: Pick<Request, "audience">): ReactNode {
  if (audience?.reach === "outside")
    return <Notice tone="warn" title="People outside the company will be able to see this" />;
  if (audience?.reach !== "unknown") return null;
  return (
    <Notice tone="warn" title="People outside the company may be able to see this">
      Picket could not learn everyone who has access.
    </Notice>
  );
}
