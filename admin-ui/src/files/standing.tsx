import type { ReactNode } from "react";
import type { Outputs } from "../api/client.ts";
import { useSession } from "../shell/session.ts";
import { LinkButton } from "../ui/button.tsx";
import { Notice } from "../ui/status.tsx";

export type Me = Outputs["me"]["get"];

/** Whatever stops all of this person's agents at once. */
export function Standing({ me }: { me: Me }): ReactNode {
  const { paused } = useSession();
  if (paused)
    return (
      <Notice tone="warn" title="All agents are paused">
        An admin has paused Picket for the whole Workspace. Your picks and agents are kept.
      </Notice>
    );
  if (!me.settings)
    return (
      <Notice tone="warn" title="Picket does not know your organizational unit yet">
        Your agents cannot work until an admin has synced Picket with Google’s directory.
      </Notice>
    );
  if (me.settings.service === "on") return null;
  return (
    <Notice
      tone="warn"
      title="Agents are switched off for your account"
      action={<LinkButton href="/requests">Ask an admin</LinkButton>}
    >
      No agent can use your files until a Workspace admin turns the service on for you.
    </Notice>
  );
}
