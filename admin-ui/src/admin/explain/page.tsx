import { useQuery } from "@tanstack/react-query";
import { ScanSearch } from "lucide-react";
import type { ReactNode } from "react";
import { trpc } from "../../api/client.ts";
import { useUrlState } from "../../shell/use-url-state.ts";
import { Page } from "../../ui/page.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { type Question, QuestionForm } from "./question-form.tsx";
import { Verdict } from "./verdict.tsx";

const keyOf = ({ user, file, agentId, tool, address }: Question): string =>
  JSON.stringify([user, file, agentId, tool, address]);

export default function ExplainPage(): ReactNode {
  const [{ user, file, agentId, tool, address }, setUrl] = useUrlState();
  const asked = { user, file, agentId, tool, address };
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
  return (
    <Page
      title="Explain"
      description="Why a person’s agent can or cannot use a file, by the same checks that a real call goes through."
    >
      <div className="explain">
        <QuestionForm asked={asked} isPending={query.isFetching} onAsk={ask} />
        <div className="stack">
          {complete ? (
            <Loaded query={query}>{(explanation) => !query.isError && <Verdict explanation={explanation} />}</Loaded>
          ) : (
            <div className="card">
              <Empty icon={ScanSearch} title="Choose a file and a person">
                You will see each check in order, the one that fails, and what would mend it.
              </Empty>
            </div>
          )}
        </div>
      </div>
    </Page>
  );
}
