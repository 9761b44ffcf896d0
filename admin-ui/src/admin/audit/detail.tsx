import { useQuery } from "@tanstack/react-query";
import { ScanSearch } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-aria-components/Link";
import { type Outputs, trpc } from "../../api/client.ts";
import { hrefOf, type UrlState } from "../../shell/use-url-state.ts";
import { LinkButton } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Facts } from "../../ui/page.tsx";
import { Loaded } from "../../ui/states.tsx";
import { Badge, Notice } from "../../ui/status.tsx";
import { eventLabel } from "../../words/events.ts";
import { count, formatMoment, formatNumber } from "../../words/format.ts";
import { outcomeLabel, outcomeTone } from "../../words/outcomes.ts";
import { Pipeline } from "../explain/pipeline.tsx";
import { ReasonCode } from "../explain/reason-code.tsx";
import { fileHref } from "../incidents/links.ts";
import { auditHref, personHref } from "../links.tsx";

function FileLinks({ ids }: { ids: string[] }): ReactNode {
  return ids.map((id) => (
    <div key={id}>
      <Link href={fileHref(id)}>
        <code>{id}</code>
      </Link>
    </div>
  ));
}

function Detail({ row }: { row: Outputs["audit"]["get"] }): ReactNode {
  const { userId, userEmail, fileId, wording, steps, detail, disclosed, resultCount, resultBytes, durationMs } = row;
  const id = (value: string | null): ReactNode => value && <code>{value}</code>;
  const sameAs = (filter: UrlState, label: ReactNode): ReactNode => <Link href={auditHref(filter)}>{label}</Link>;
  return (
    <>
      {wording && (
        <Notice tone="warn" title={wording.cause}>
          {wording.remedy}
        </Notice>
      )}
      <Facts
        items={{
          Outcome: (
            <>
              <Badge tone={outcomeTone(row.outcome)}>{outcomeLabel(row.outcome)}</Badge>{" "}
              {row.outcome !== "allowed" && <ReasonCode outcome={row.outcome} />}
            </>
          ),
          Time: formatMoment(row.time),
          Person: userId && (
            <Link href={personHref(userId)}>
              <bdi>{userEmail ?? userId}</bdi>
            </Link>
          ),
          "Organizational unit": row.orgUnitPath && <bdi>{row.orgUnitPath}</bdi>,
          "Done by": row.actor && <bdi>{row.actor}</bdi>,
          Agent: row.agentId && sameAs({ agentId: row.agentId }, <bdi>{row.agentName ?? row.agentId}</bdi>),
          Client: id(row.agent),
          Tool: id(row.tool),
          File: fileId && <FileLinks ids={[fileId]} />,
          "Content disclosed": disclosed?.content.length ? <FileLinks ids={disclosed.content} /> : null,
          "Names disclosed": disclosed?.name.length ? <FileLinks ids={disclosed.name} /> : null,
          Disclosed:
            row.event === "call" &&
            !disclosed &&
            "This is not known, because an earlier release of Picket recorded the call.",
          "IP address": id(row.address),
          Results: resultCount === null ? null : formatNumber(resultCount),
          Size: resultBytes === null ? null : count(resultBytes, "byte"),
          Duration: durationMs === null ? null : `${formatNumber(durationMs)} ms`,
          "Policy revision": row.policyRevision,
          "Call id": id(row.callId),
          "Credential id": id(row.credentialId),
          "Approval id": id(row.approvalId),
          Details: detail && <pre className="exact">{JSON.stringify(detail, null, 2)}</pre>,
        }}
      />
      {steps.length > 0 && (
        <section>
          <div className="row">
            <h3 className="grow">Checks at the time</h3>
            {userEmail && fileId && (
              <LinkButton
                icon={ScanSearch}
                href={hrefOf("/admin/explain", {
                  user: userEmail,
                  file: fileId,
                  tool: row.tool,
                  agentId: row.agentId,
                  address: row.address,
                })}
              >
                Explain as of now
              </LinkButton>
            )}
          </div>
          <Pipeline steps={steps} />
        </section>
      )}
    </>
  );
}

export function RowDetail({ rowKey, onClose }: { rowKey: string; onClose(): void }): ReactNode {
  const query = useQuery(trpc.audit.get.queryOptions({ key: rowKey }));
  return (
    <Dialog size="drawer" title={query.data ? eventLabel(query.data.event) : "Audit row"} onClose={onClose}>
      <Loaded query={query}>{(row) => <Detail row={row} />}</Loaded>
    </Dialog>
  );
}
