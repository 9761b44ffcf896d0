import { useQuery } from "@tanstack/react-query";
import { KeyRound } from "lucide-react";
import type { ReactNode } from "react";
import { api, trpc } from "../api/client.ts";
import { Standing } from "../files/standing.tsx";
import { Button } from "../ui/button.tsx";
import { Page, Section } from "../ui/page.tsx";
import { Loaded } from "../ui/states.tsx";
import { useDialog } from "../ui/use-dialog.ts";
import { AgentList } from "./agent-list.tsx";
import { ConnectGuide } from "./connect-guide.tsx";
import { KeyDialog } from "./key-dialog.tsx";
import type { FetchReads } from "./reads.tsx";
import { RevokedAgents } from "./revoked.tsx";
import { SeesDialog } from "./sees-dialog.tsx";

const reads: FetchReads = (agentId) => api.me.agents.reads.query({ agentId });

export default function AgentsPage(): ReactNode {
  const { data: me, error } = useQuery(trpc.me.get.queryOptions());
  const access = me?.settings?.access ?? "picked";
  const agents = useQuery(trpc.me.agents.list.queryOptions());
  const revoked = useQuery(trpc.me.agents.revoked.queryOptions());
  const [dialog, open] = useDialog();
  const keys = me?.settings?.apiKeys;
  const createKey = me && keys === "on" && (
    <Button icon={KeyRound} onPress={() => open((close) => <KeyDialog me={me} onClose={close} />)}>
      Create a key
    </Button>
  );
  return (
    <Page
      title="My agents"
      description="These agents can use Drive on your behalf. You can see what each has read, limit it to certain files, or disconnect it."
      actions={createKey}
    >
      {me && <Standing me={me} />}
      <Loaded query={{ data: me && agents.data, error: error ?? agents.error ?? revoked.error }}>
        {(list) => (
          <AgentList
            agents={list}
            access={access}
            reads={reads}
            revoke={(agentId) => api.me.agents.revoke.mutate({ agentId })}
            changeFiles={(agent) => open((close) => <SeesDialog agent={agent} access={access} onClose={close} />)}
            empty="Follow the steps below to connect one, and it will appear here."
          />
        )}
      </Loaded>
      <RevokedAgents agents={revoked.data ?? []} reads={reads} />
      <Section
        title="Connect an agent"
        description={`Once you have added Picket to your agent, it opens a page where you allow it and choose its files.${keys === "off" ? " An agent that cannot open a browser needs a key, and keys are turned off for your account." : ""}`}
      >
        <ConnectGuide />
      </Section>
      {dialog}
    </Page>
  );
}
