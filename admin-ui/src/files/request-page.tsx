import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { type Outputs, trpc } from "../api/client.ts";
import { GoogleError } from "../shell/google-error.tsx";
import { PendingCard } from "../shell/pending-card.tsx";
import { Standalone } from "../shell/standalone.tsx";
import { useUrlState } from "../shell/use-url-state.ts";
import { Button, LinkButton } from "../ui/button.tsx";
import { count } from "../words/format.ts";
import { CONNECTION_TERMS, ConnectDrive } from "./connect-drive.tsx";
import { FileLine } from "./pick-columns.tsx";
import { PickResults } from "./pick-results.tsx";
import { type Me, Standing } from "./standing.tsx";
import { usePicker } from "./use-picker.tsx";

function Request({
  request: { agent, fileId, viaShortcut, pick },
  me,
}: {
  request: Outputs["me"]["files"]["request"];
  me: Me;
}): ReactNode {
  const picking = usePicker({ agentId: agent.id, fileId });
  const name = <bdi>{agent.name}</bdi>;
  const outcome = picking.results?.[0]?.outcome;
  const file = pick && (
    <div className="card padded">
      <FileLine {...pick} detail={pick.sourceLabel ?? "Shared drive"} />
    </div>
  );
  const seen = pick && pick.expiry !== "expired" && (agent.sees === "all" || pick.agentIds.includes(agent.id));
  if (seen || outcome === "allowed")
    return (
      <Standalone title="File picked" heading={<>The file is picked for {name}</>}>
        {file}
        <p className="muted">Go back to the agent and ask it to try again.</p>
        <LinkButton href="/files">Go to My files</LinkButton>
      </Standalone>
    );

  // Google grants a file only through its Picker, which is also where the person first learns its name.
  const needsPicker = !pick || outcome === "no_access";
  const connected = me.grants.picked === "connected";
  return (
    <Standalone title="Allow a file" heading={<>Let {name} use this file?</>}>
      <GoogleError />
      <Standing me={me} />
      {file || (
        <p>
          It asked for {viaShortcut ? "a file, through a shortcut," : "a file"} that you have not picked. Google will
          show you which one, for you to confirm.
        </p>
      )}
      <p className="muted">
        {!connected && `${CONNECTION_TERMS.picked} `}
        {me.settings &&
          `The pick lasts ${count(me.settings.pickDays, "day")}, and your other agents can use the file too, unless they are limited to assigned files. `}
        Allow it only if you expected this request.
      </p>
      <PickResults results={picking.results} />
      <div className="row end wrap">
        <LinkButton href="/files">Not now</LinkButton>
        {connected ? (
          <Button
            variant="primary"
            isPending={picking.isPending}
            onPress={() => (needsPicker ? picking.open() : picking.pick([{ id: fileId }]))}
          >
            {needsPicker ? "Confirm in Google Drive" : pick.expiry === "expired" ? "Renew and allow" : "Allow"}
          </Button>
        ) : (
          <ConnectDrive access="picked" again={me.grants.picked === "ended"} />
        )}
      </div>
      {picking.picker}
    </Standalone>
  );
}

/** Where the link in a `not_picked` or `pick_expired` refusal leads. */
export default function RequestPage(): ReactNode {
  const [{ agent = "", file, target }] = useUrlState();
  const request = useQuery(trpc.me.files.request.queryOptions({ agent, file, target }));
  const me = useQuery(trpc.me.get.queryOptions());
  if (!request.data || !me.data) return <PendingCard query={request.data ? me : request} />;
  return <Request request={request.data} me={me.data} />;
}
