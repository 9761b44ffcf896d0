import { useQuery } from "@tanstack/react-query";
import { History, UsersRound } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api, type Outputs, trpc } from "../../api/client.ts";
import { useSession } from "../../shell/session.ts";
import { type UrlState, useUrlState } from "../../shell/use-url-state.ts";
import { Button, LinkButton } from "../../ui/button.tsx";
import { Segmented } from "../../ui/choices.tsx";
import { ActionDialog } from "../../ui/dialog.tsx";
import { type TypedFields, TypedFieldsContext, useTypedFields } from "../../ui/form.tsx";
import { Page } from "../../ui/page.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { Notice } from "../../ui/status.tsx";
import { useDialog } from "../../ui/use-dialog.ts";
import { count, countPeople } from "../../words/format.ts";
import { DirectoryWarning } from "../directory-health.tsx";
import { RuleLinks } from "../links.tsx";
import { PausedNotice } from "../pause.tsx";
import { bare, isAbout, type Target } from "./draft.ts";
import { GroupList } from "./group-list.tsx";
import { OrgTree } from "./org-tree.tsx";
import { ReviewDialog } from "./review-dialog.tsx";
import { RuleList } from "./rule-list.tsx";
import { RulePanel } from "./rule-panel.tsx";
import { type Drafting, useDraft } from "./use-draft.ts";
import "./policy.css";

type Policy = Outputs["policy"];

function DraftBar({ draft, typed, onApplied }: { draft: Drafting; typed: TypedFields; onApplied(): void }): ReactNode {
  const { edits, baseRevision, edit, discard } = draft;
  const [dialog, open] = useDialog();
  const changes = count(edits.length, "change");
  const [isReviewing, setReviewing] = useState(false);
  const confirmDiscard = (close: () => void): ReactNode => (
    <ActionDialog title="Discard the draft?" action="Discard" danger run={async () => discard()} onClose={close}>
      <p>Your {changes} will be lost. The policy in force stays as it is.</p>
    </ActionDialog>
  );
  return (
    <>
      {(edits.length > 0 || typed.any) && (
        <section className="draft-bar row wrap" aria-label="Draft">
          <p className="grow" role="status">
            <strong>{changes} in your draft.</strong>{" "}
            <span className="muted">Nothing is in force until you apply it.</span>
          </p>
          <Button variant="quiet" onPress={() => open(confirmDiscard)}>
            Discard
          </Button>
          <Button variant="primary" onPress={() => typed.afterSettling(() => setReviewing(true))}>
            Review
          </Button>
        </section>
      )}
      {dialog}
      {isReviewing && (
        <ReviewDialog
          title="Review changes"
          action="Apply"
          proposal={edits}
          preview={() => api.policy.preview.query({ baseRevision, edits })}
          amend={(more) => {
            for (const each of more) edit({ ...each, target: bare(each.target) });
          }}
          save={(signed) => api.policy.save.mutate({ ...signed, edits })}
          onSaved={() => {
            onApplied();
            discard();
          }}
          onClose={() => setReviewing(false)}
        />
      )}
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
  return `These settings apply to ${people}${below.length > 0 ? `, here and in ${count(below.length, "OU")} below` : ""}.`;
}

const VIEWS = [
  { id: "orgUnit", label: "OUs", none: "No OUs yet", why: "Sync the directory in Settings, and your OUs appear here." },
  {
    id: "group",
    label: "Groups",
    none: "No group rules",
    why: "Give a group a rule when people from several OUs need the same settings, as in a pilot.",
  },
  {
    id: "user",
    label: "People",
    none: "No exceptions",
    why: "An exception allows one person more or less than their OU does, either permanently or until a date.",
  },
  {
    id: "ceiling",
    label: "Ceilings",
    none: "No ceilings",
    why: "A ceiling sets the most that an OU’s people, or one agent, can ever be allowed, whatever the other rules say.",
  },
] as const;

const REACH: Record<Target["kind"], string> = {
  orgUnit: "",
  group: "This rule applies to the group’s members, including those of any groups inside it.",
  user: "This rule applies to this person, whichever OU and groups they are in.",
  orgUnitCeiling:
    "This ceiling applies to everyone in this OU and below it, whatever their groups and exceptions allow.",
  agentCeiling: "This ceiling applies to every call by this agent, whoever is using it.",
};

function targetIn(url: Partial<Record<string, string>>): Target | undefined {
  const kind = (Object.keys(REACH) as Target["kind"][]).find((each) => url[each]);
  return kind && bare({ kind, id: url[kind] ?? "", until: url.until });
}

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
  const typed = useTypedFields();
  const [url, setUrl] = useUrlState();
  const linked = targetIn(url);
  const wanted = linked ? linked.kind.replace(/.*Ceiling/, "ceiling") : url.view;
  const { id: view, none, why } = (can.seeWorkspace && VIEWS.find(({ id }) => id === wanted)) || VIEWS[0];
  const { groups, users, ceilings, ending } = current;
  const [first] = {
    orgUnit: units.map(({ id }): Target => ({ kind: "orgUnit", id })),
    group: groups,
    user: users,
    ceiling: ceilings,
  }[view];
  const target = linked && view === wanted ? linked : first && bare(first);
  const show = (state: UrlState): void => {
    setUrl({ ...Object.fromEntries(Object.keys(url).map((key) => [key, null])), ...state });
    document.querySelector("main")?.scrollTo(0, 0);
  };
  function select({ kind, id, until }: Target): void {
    show({ [kind]: id, until });
    // Where the rule stands below the list, as on a phone, choosing one would otherwise change nothing in view.
    const list = document.querySelector(".targets");
    if (list && getComputedStyle(list).position === "static") scrollBy(0, list.getBoundingClientRect().bottom - 120);
  }
  // A person's rule goes by its end, so a new end gives it a new address.
  function followEnd(): void {
    const end = target?.kind === "user" && draft.edits.find((edit) => edit.kind === "until" && isAbout(edit, target));
    if (end && end.kind === "until") select({ ...end.target, until: end.until ?? undefined });
  }
  const draftedIds = new Set(
    draft.edits.flatMap((edit) => ("target" in edit && edit.target.kind === "orgUnit" ? edit.target.id : [])),
  );
  return (
    <>
      {ending.length > 0 && (
        <Notice tone="warn" title={`${count(ending.length, "rule ends", "rules end")} within two weeks`}>
          <RuleLinks targets={ending.slice(0, 5)} />
          {ending.length > 5 && ", and more under People and Groups"}
        </Notice>
      )}
      <div className="workbench">
        <div className="targets">
          {can.seeWorkspace && (
            <Segmented label="Rules for" options={VIEWS} value={view} onChange={(next) => show({ view: next })} />
          )}
          {view === "orgUnit" && (
            <OrgTree
              units={units}
              selectedId={target?.id}
              draftedIds={draftedIds}
              onSelect={(id) => select({ kind: view, id })}
            />
          )}
          {view === "group" && (
            <GroupList
              groups={groups}
              draft={draft}
              selectedId={target?.id}
              onSelect={(id) => select({ kind: view, id })}
            />
          )}
          {(view === "user" || view === "ceiling") && (
            <RuleList
              view={view}
              saved={view === "user" ? users : ceilings}
              draft={draft}
              selected={target}
              onSelect={select}
            />
          )}
        </div>
        {target ? (
          <TypedFieldsContext value={typed.add}>
            <RulePanel
              key={JSON.stringify(target)}
              target={target}
              descriptors={descriptors}
              draft={draft}
              reach={REACH[target.kind] || reachOf(units, target.id)}
            />
          </TypedFieldsContext>
        ) : (
          <div className="card">
            <Empty icon={UsersRound} title={none}>
              {why}
            </Empty>
          </div>
        )}
      </div>
      {can.edit && <DraftBar draft={draft} typed={typed} onApplied={followEnd} />}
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
      description="The policy says what people’s agents may do. Each organizational unit (OU) inherits its settings from the one above it, unless you override them."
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
