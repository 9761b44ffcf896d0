import { ENTRY_NAMES } from "@picket/server/rules/policy/entry-names.ts";
import { Inbox, type LucideIcon, ShieldOff } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import { Link } from "react-aria-components/Link";
import { api, type Outputs } from "../../api/client.ts";
import { useSession } from "../../shell/session.ts";
import { Button } from "../../ui/button.tsx";
import { ActionDialog } from "../../ui/dialog.tsx";
import { More } from "../../ui/more.tsx";
import { Section } from "../../ui/page.tsx";
import { Empty } from "../../ui/states.tsx";
import { Tile } from "../../ui/status.tsx";
import { Table } from "../../ui/table.tsx";
import { Name, When } from "../../ui/text.tsx";
import { useDialog } from "../../ui/use-dialog.ts";
import { count, countPeople, formatNumber } from "../../words/format.ts";
import { personHref, RuleLinks } from "../links.tsx";
import { ReviewDialog } from "../policy/review-dialog.tsx";
import { usePages } from "./use-pages.tsx";

type Listing = Outputs["sources"]["list"];
export type Request = Listing["requests"][number];
export type Approved = Listing["approved"][number];

const MAX_NAMED = 3;

export const suggestedFor = ({ orgUnits: [top] }: Request): { id: string; label: string } | undefined =>
  top && { id: top.id, label: top.path };

export const labelOf = ({ label }: Request | Approved): string => label ?? "Unnamed shared drive";

/** What tells an entry from another of the same name. */
function detailOf(entry: string): string {
  if (Object.values(ENTRY_NAMES).some((names) => Object.hasOwn(names, entry)) || entry === "any") return "";
  return entry.startsWith("domain:") ? "Files owned in this domain" : entry.replace(/^shared-drive:/, "Shared drive ");
}

function Entry({ row, icon }: { row: Request | Approved; icon: LucideIcon }): ReactNode {
  return (
    <div className="row wide">
      <Tile icon={icon} />
      <div className="grow">
        <strong>
          <Name>{labelOf(row)}</Name>
        </strong>
        <Name muted>{detailOf(row.entry)}</Name>
      </div>
    </div>
  );
}

function Askers({ request: { askers, people } }: { request: Request }): ReactNode {
  const named = askers.slice(0, MAX_NAMED);
  return (
    <>
      {named.map(({ id, email }, index) => (
        <Fragment key={id}>
          {index > 0 && ", "}
          <Link href={personHref(id)} className="subtle">
            <bdi>{email}</bdi>
          </Link>
        </Fragment>
      ))}
      {people > named.length && ` and ${formatNumber(people - named.length)} more`}
    </>
  );
}

interface RequestsProps {
  listing: Listing;
  noun: string;
  iconOf(entry: string): LucideIcon;
  /** False where this admin may not approve it. */
  mayApprove(request: Request): boolean;
  approve(request: Request): void;
  dismiss(entry: string): Promise<unknown>;
}

export function Requests({
  listing: { requests, moreRequests },
  noun,
  iconOf,
  mayApprove,
  approve,
  dismiss,
}: RequestsProps): ReactNode {
  const { can } = useSession();
  const [dialog, open] = useDialog();
  const [rows, pager] = usePages(requests, 10);
  const confirmDismiss = (request: Request): void =>
    open((close) => (
      <ActionDialog title="Dismiss this request?" action="Dismiss" run={() => dismiss(request.entry)} onClose={close}>
        <p>
          <bdi>{labelOf(request)}</bdi> stays unapproved. It will come back to this list if anyone is refused it again.
        </p>
      </ActionDialog>
    ));
  const cut = moreRequests ? ` Only the first ${requests.length} are listed.` : "";
  return (
    <Section
      title="Requested"
      description={`People have tried to use these and were refused. Those that the most people want come first.${cut}`}
    >
      <Table
        label="Requests"
        items={rows}
        keyOf={({ entry }) => entry}
        empty={
          <Empty
            icon={Inbox}
            title="No requests"
          >{`When someone is refused an unapproved ${noun}, it appears here.`}</Empty>
        }
        columns={[
          { title: "Name", cell: (row) => <Entry row={row} icon={iconOf(row.entry)} /> },
          { title: "Wanted by", titledOnPhone: true, cell: (row) => <Askers request={row} /> },
          {
            title: "How often",
            width: 13.5,
            cell: ({ people, refusals, lastAt }) => (
              <>
                {countPeople(people)}
                <p className="muted caption">
                  {count(refusals, "refusal")}, latest <When at={lastAt} />
                </p>
              </>
            ),
          },
          can.edit && {
            title: "Actions",
            kind: "actions",
            width: 11.5,
            cell: (row) => (
              <span className="row end">
                <Button variant="quiet" onPress={() => confirmDismiss(row)}>
                  Dismiss
                </Button>
                {mayApprove(row) && <Button onPress={() => approve(row)}>Approve</Button>}
              </span>
            ),
          },
        ]}
      />
      {pager}
      {dialog}
    </Section>
  );
}

interface ApprovedProps {
  listing: Listing;
  iconOf(entry: string): LucideIcon;
  action?(row: Approved): ReactNode;
}

export function ApprovedList({ listing: { approved, revision }, iconOf, action }: ApprovedProps): ReactNode {
  const { can } = useSession();
  const [dialog, open] = useDialog();
  const withdraw = (row: Approved): void =>
    open((close) => (
      <ReviewDialog
        title={`Withdraw ${labelOf(row)}`}
        action="Withdraw"
        proposal={row.withdrawal}
        preview={() => api.policy.preview.query({ baseRevision: revision, edits: row.withdrawal })}
        save={(signed) => api.policy.save.mutate({ ...signed, edits: row.withdrawal })}
        onClose={close}
      />
    ));
  const actions = (row: Approved): ReactNode => (
    <span className="row end">
      {action?.(row)}
      {row.withdrawal.length > 0 && (
        <Button variant="quiet" aria-label={`Withdraw ${labelOf(row)}`} onPress={() => withdraw(row)}>
          Withdraw
        </Button>
      )}
    </span>
  );
  const [rows, pager] = usePages(approved, 25);
  return (
    <Section
      title="Approved"
      description="Each is shown with the rules that approve it. Withdraw takes it out of all of them. To change only one rule, follow its link."
    >
      <Table
        label="Approved"
        items={rows}
        keyOf={({ entry }) => entry}
        empty={<Empty icon={ShieldOff} title="Nothing is approved" />}
        columns={[
          { title: "Name", cell: (row) => <Entry row={row} icon={iconOf(row.entry)} /> },
          {
            title: "Approved for",
            titledOnPhone: true,
            cell: ({ places }) => (
              <>
                <RuleLinks targets={places.slice(0, MAX_NAMED)} />
                {places.length > MAX_NAMED && (
                  <More label={`${formatNumber(places.length - MAX_NAMED)} more`}>
                    <RuleLinks targets={places.slice(MAX_NAMED)} />
                  </More>
                )}
              </>
            ),
          },
          can.edit && { title: "Actions", kind: "actions", width: 12.5, cell: actions },
        ]}
      />
      {pager}
      {dialog}
    </Section>
  );
}
