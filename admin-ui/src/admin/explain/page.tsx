import { useQuery } from "@tanstack/react-query";
import { ScanSearch } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { trpc } from "../../api/client.ts";
import { useSession } from "../../shell/session.ts";
import { useUrlState } from "../../shell/use-url-state.ts";
import { Page } from "../../ui/page.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { Notice } from "../../ui/status.tsx";
import { type Question, QuestionForm } from "./question-form.tsx";
import { Verdict } from "./verdict.tsx";

const keyOf = ({ user, file, agentId, tool, folder, address }: Question): string =>
  JSON.stringify([user, file, agentId, tool, folder, address]);

export default function ExplainPage(): ReactNode {
  const [{ user, file, agentId, tool, folder, address }, setUrl] = useUrlState();
  const asked = { user, file, agentId, tool, folder, address };
  const complete = Boolean(user && file);
  // Each answer writes an audit row, so it is fetched when asked for and never in the background.
  const query = useQuery(
    trpc.explain.file.queryOptions(
      { ...asked, user: user ?? "", file: file ?? "" },
      {
        enabled: complete,
        staleTime: Infinity,
        gcTime: 0,
        retry: false,
        refetchOnWindowFocus: false,
        meta: { onlyOnRequest: true },
      },
    ),
  );
  const ask = (question: Question): unknown => (keyOf(question) === keyOf(asked) ? query.refetch() : setUrl(question));
  const { paused, policyRevision } = useSession();
  const { data } = query;
  const isOutdated = data && (data.paused !== paused || data.revision < (policyRevision ?? 0));
  // On a narrow screen the answer is below the form.
  const answer = useRef<HTMLDivElement>(null);
  const answeredAt = query.dataUpdatedAt + query.errorUpdatedAt;
  useEffect(() => {
    const top = answer.current?.getBoundingClientRect().top ?? 0;
    if (answeredAt > 0 && top > innerHeight / 2) answer.current?.scrollIntoView();
  }, [answeredAt]);
  return (
    <Page
      title="Explain"
      description="Find out why a person’s agent can or cannot use a file. Picket runs the same checks as it does for a real call."
    >
      <div className="explain">
        <QuestionForm asked={asked} isPending={query.isFetching} onAsk={ask} />
        <div className="stack" ref={answer}>
          {isOutdated && (
            <Notice tone="warn" title="This answer is out of date">
              Since you asked, the policy has changed, or agents have been paused or resumed. Press Explain to ask
              again.
            </Notice>
          )}
          {complete ? (
            <Loaded query={query}>{(explanation) => !query.isError && <Verdict explanation={explanation} />}</Loaded>
          ) : (
            <div className="card">
              <Empty icon={ScanSearch} title="Choose a file and a person">
                You will see each check in order. If one fails, you will see why, and what to do about it.
              </Empty>
            </div>
          )}
        </div>
      </div>
    </Page>
  );
}
