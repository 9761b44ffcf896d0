import { useMutation, useQuery } from "@tanstack/react-query";
import { Check, Hand, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { type Sees, SeesChoice } from "../agents/sees-choice.tsx";
import { api, type Outputs, queryClient, trpc } from "../api/client.ts";
import { AccessReason, CONNECTION_TERMS, ConnectDrive } from "../files/connect-drive.tsx";
import { PickResults } from "../files/pick-results.tsx";
import { usePicker } from "../files/use-picker.tsx";
import { GoogleError } from "../shell/google-error.tsx";
import { PendingCard } from "../shell/pending-card.tsx";
import { Standalone } from "../shell/standalone.tsx";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/status.tsx";
import { count } from "../words/format.ts";

type Request = Outputs["consent"]["get"];

const ABILITIES: Record<keyof Request["actions"], string> = {
  read: "Search and read them",
  download: "Download them",
  permissions: "See whom they are shared with",
  create: "Copy them, and create new files",
  update: "Change their names and descriptions",
  edit: "Edit their text and cells",
};

function Identity({ client: { verified, local, redirectHost } }: { client: Request["client"] }): ReactNode {
  const host = (
    <strong>
      <bdi>{redirectHost}</bdi>
    </strong>
  );
  if (verified)
    return (
      <Notice tone="good">Picket has verified which agent this is. If you allow it, access will go to {host}.</Notice>
    );
  return (
    <Notice tone="warn" title="Picket cannot verify this agent’s name">
      If you allow it, access will go to {local ? <>a program on this computer ({host})</> : host}. Continue only if you
      have just started connecting it yourself.
    </Notice>
  );
}

function Ask({ uid, request }: { uid: string; request: Request }): ReactNode {
  const { client, refusal, access, actions, editFiles } = request;
  const abilities =
    editFiles === "own" ? { ...ABILITIES, edit: "Edit the files that it has created itself" } : ABILITIES;
  const [sees, setSees] = useState<Sees>(request.sees ?? "all");
  const allow = useMutation({
    async mutationFn() {
      await api.consent.allow.mutate({ uid, sees });
      await queryClient.invalidateQueries(trpc.consent.pathFilter());
    },
  });
  const deny = useMutation({
    mutationFn: () => api.consent.deny.mutate({ uid }),
    meta: { changesNothing: true },
    onSuccess: ({ returnUrl }) => location.assign(returnUrl),
  });
  const name = <bdi>{client.name}</bdi>;
  const decline = (
    <Button isPending={deny.isPending} onPress={() => deny.mutate()}>
      {refusal ? "Return to the agent" : "Deny"}
    </Button>
  );
  if (refusal)
    return (
      <Standalone title="Cannot connect" heading={<>{name} cannot be connected yet</>}>
        <Notice tone="warn" title={refusal.cause}>
          {refusal.remedy} {refusal.reason === "agent_not_approved" && "Your admins can see that you asked for it."}{" "}
          <a href="/requests">Tell an admin why you need it</a>.
        </Notice>
        {decline}
      </Standalone>
    );
  return (
    <Standalone title="Connect an agent" heading={<>Let {name} use your Drive files?</>}>
      <Identity client={client} />
      <SeesChoice access={access} value={sees} onChange={setSees} />
      <div className="field small">
        <span className="label">With those files it can</span>
        <ul className="stack tight">
          {[
            ["See their names and details", "allow"],
            ...Object.entries(abilities).map(([action, words]) => [words, actions[action as keyof typeof actions]]),
          ]
            .filter(([, permission]) => permission !== "deny")
            .map(([words, permission]) => (
              <li key={words} className="row">
                {permission === "ask" ? <Hand className="muted" /> : <Check className="toned tone-good" />}
                {permission === "ask" ? `${words}, once you approve` : words}
              </li>
            ))}
        </ul>
      </div>
      <div className="row end">
        {decline}
        <Button variant="primary" isPending={allow.isPending} onPress={() => allow.mutate()}>
          Allow
        </Button>
      </div>
    </Standalone>
  );
}

/** Leads on to Drive and to picking, so that the agent's first call finds files. */
function Prepare({ request, agentId }: { request: Request; agentId: string }): ReactNode {
  const { client, connect, picks, usable, morePicks, returnUrl } = request;
  const picking = usePicker({ agentId });
  const name = <bdi>{client.name}</bdi>;
  const wide = request.access === "sources" && request.sees === "all";
  const ready = !connect && (wide || usable > 0);
  const finish = (
    <Button
      variant={ready ? "primary" : "secondary"}
      isDisabled={picking.isPending}
      onPress={() => location.assign(returnUrl)}
    >
      {ready ? "Finish" : "Skip for now"}
    </Button>
  );
  if (connect)
    return (
      <Standalone title="Connect Drive">
        <GoogleError />
        <p>
          {name} is allowed. {CONNECTION_TERMS[connect]}
          {connect === "sources" && <AccessReason reason={request.accessReason} />}
        </p>
        <div className="row end wrap">
          {finish}
          <ConnectDrive access={connect} />
        </div>
      </Standalone>
    );
  if (wide)
    return (
      <Standalone title="Ready" heading={<>{name} is ready</>}>
        <p>
          It can search and read the files that your admin’s policy allows, even if you have not picked them. You can
          disconnect it at any time under My agents.
        </p>
        {finish}
      </Standalone>
    );
  return (
    <Standalone title="Pick files" heading={<>Pick files for {name}</>}>
      <p>
        {picks > 0
          ? `It can use ${usable === picks ? "" : `${usable} of `}${morePicks ? "your latest " : ""}${count(picks, "picked file")} so far.`
          : "It can use only the files that you pick, and has none yet."}{" "}
        {usable < picks
          ? "The My files page says why it cannot use the others."
          : "You can change this at any time under My files."}
      </p>
      <GoogleError />
      <PickResults results={picking.results} />
      <div className="row end wrap">
        {!ready && finish}
        <Button
          variant={ready ? "secondary" : "primary"}
          icon={Plus}
          isPending={picking.isPending}
          onPress={picking.open}
        >
          Pick files
        </Button>
        {ready && finish}
      </div>
      {picking.picker}
    </Standalone>
  );
}

export default function ConsentPage({ uid }: { uid: string }): ReactNode {
  const query = useQuery(trpc.consent.get.queryOptions({ uid }));
  const request = query.data;
  if (!request || query.error) return <PendingCard query={query} />;
  return request.agentId && !request.refusal ? (
    <Prepare request={request} agentId={request.agentId} />
  ) : (
    <Ask uid={uid} request={request} />
  );
}
