import { useQuery } from "@tanstack/react-query";
import { History, UsersRound } from "lucide-react";
import type { ReactNode } from "react";
import { api, type Outputs, trpc } from "../../api/client.ts";
import { useSession } from "../../shell/session.ts";
import { type UrlState, useUrlState } from "../../shell/use-url-state.ts";
import { Button, LinkButton } from "../../ui/button.tsx";
import { Segmented } from "../../ui/choices.tsx";
import { ActionDialog } from "../../ui/dialog.tsx";
import { Page } from "../../ui/page.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { useDialog } from "../../ui/use-dialog.ts";
import { count, countPeople } from "../../words/format.ts";
import { DirectoryWarning } from "../directory-health.tsx";
import { PausedNotice } from "../pause.tsx";
import { GroupList } from "./group-list.tsx";
import { OrgTree } from "./org-tree.tsx";
import { ReviewDialog } from "./review-dialog.tsx";
import { RulePanel } from "./rule-panel.tsx";
import { type Drafting, useDraft } from "./use-draft.ts";
import "./policy.css";

type Policy = Outputs["policy"];

function DraftBar({ draft: { edits, baseRevision, discard } }: { draft: Drafting }): ReactNode {
  const [dialog, open] = useDialog();
  const changes = count(edits.length, "change");
  const review = (close: () => void): ReactNode => (
    <ReviewDialog
      title="Review changes"
      action="Apply"
      preview={() => api.policy.preview.query({ baseRevision, edits })}
      save={(signed) => api.policy.save.mutate({ ...signed, edits })}
      onSaved={discard}
      onClose={close}
    />
  );
  const confirmDiscard = (close: () => void): ReactNode => (
    <ActionDialog title="Discard the draft?" action="Discard" danger run={async () => discard()} onClose={close}>
      <p>Your {changes} will be lost. The policy in force stays as it is.</p>
    </ActionDialog>
  );
  return (
    <>
      {edits.length > 0 && (
        <section className="draft-bar row wrap" aria-label="Draft">
          <p className="grow" role="status">
            <strong>{changes} in your draft.</strong>{" "}
            <span className="muted">Nothing is in force until you apply it.</span>
          </p>
          <Button variant="quiet" onPress={() => open(confirmDiscard)}>
            Discard
          </Button>
          <Button variant="primary" onPress={() => open(review)}>
            Review
          </Button>
        </section>
      )}
      {dialog}
    </>
  );
}

function reachOf(units: Policy["tree"], id: string): string {
  const unit = units.find((each) => each.id === id);
  if (!unit) return "";
  const below = units.filter(
    ({ path }) => path !== unit.path && (unit.path === "/" || path.startsWith(`${unit.path}/`)),
  );
  const people = countPeople(below.reduce((sum, each) => sum + each.people, unit.people));
  return below.length > 0 ? `${people}, here and in ${count(below.length, "OU")} below` : people;
}

const KINDS = [
  { id: "orgUnit", label: "OUs" },
  { id: "group", label: "Groups" },
];

function Workbench({
  current,
  units,
  descriptors,
}: {
  current: Policy["current"];
  units: Policy["tree"];
  descriptors: Policy["settings"];
}): ReactNode {
  const { can } = useSession();
  const draft = useDraft(current.revision);
  const [url, setUrl] = useUrlState();
  const kind = can.seeWorkspace && (url.group || url.view === "group") ? "group" : "orgUnit";
  const id = url[kind] ?? (kind === "group" ? current.groups[0] : units[0])?.id;
  const show = (state: UrlState): void => {
    setUrl({ orgUnit: null, group: null, view: null, ...state });
    document.querySelector("main")?.scrollTo(0, 0);
  };
  const select = (chosen: string): void => show({ [kind]: chosen });
  const draftedIds = new Set(draft.edits.flatMap((edit) => (edit.kind === "setting" ? edit.target.id : [])));
  return (
    <>
      <div className="workbench">
        <div className="targets">
          {can.seeWorkspace && (
            <Segmented label="Rules for" options={KINDS} value={kind} onChange={(view) => show({ view })} />
          )}
          {kind === "group" ? (
            <GroupList groups={current.groups} draft={draft} selectedId={id} onSelect={select} />
          ) : (
            <OrgTree units={units} selectedId={id} draftedIds={draftedIds} onSelect={select} />
          )}
        </div>
        {id ? (
          <RulePanel
            key={kind + id}
            target={{ kind, id }}
            descriptors={descriptors}
            draft={draft}
            reach={kind === "group" ? "Its members, those of nested groups included" : reachOf(units, id)}
          />
        ) : (
          <div className="card">
            <Empty icon={UsersRound} title={kind === "group" ? "No group rules" : "No OUs yet"}>
              {kind === "group"
                ? "Use a group for a pilot or an exception that cuts across OUs."
                : "Sync the directory in Settings, and your OUs appear here."}
            </Empty>
          </div>
        )}
      </div>
      {can.edit && <DraftBar draft={draft} />}
    </>
  );
}

export default function PolicyPage(): ReactNode {
  const current = useQuery(trpc.policy.current.queryOptions());
  const tree = useQuery(trpc.policy.tree.queryOptions());
  const settings = useQuery(trpc.policy.settings.queryOptions(undefined, { staleTime: Infinity }));
  const data = current.data &&
    tree.data &&
    settings.data && { current: current.data, units: tree.data, descriptors: settings.data };

  return (
    <Page
      title="Policy"
      description="Each setting is inherited down the OU tree until something overrides it."
      actions={
        <LinkButton icon={History} href="/admin/policy/history">
          History
        </LinkButton>
      }
    >
      <PausedNotice />
      <DirectoryWarning />
      <Loaded query={{ data, error: current.error ?? tree.error ?? settings.error }}>
        {(loaded) => <Workbench {...loaded} />}
      </Loaded>
    </Page>
  );
}
