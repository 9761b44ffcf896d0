import type { Edit } from "@picket/server/rules/policy/edits.ts";
import type { ListKey } from "@picket/server/rules/policy/lists.ts";
import type { SettingKey } from "@picket/server/rules/policy/settings.ts";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { type Outputs, trpc } from "../../api/client.ts";
import { useSession } from "../../shell/session.ts";
import { Button } from "../../ui/button.tsx";
import { Loaded } from "../../ui/states.tsx";
import { Notice } from "../../ui/status.tsx";
import { holderLabel, isCeiling, targetLabel } from "../links.tsx";
import { draftedValue, isAbout, type Target, type Value } from "./draft.ts";
import { EndField } from "./end-field.tsx";
import { SettingRow } from "./setting-row.tsx";
import type { Drafting } from "./use-draft.ts";
import { useVocabulary } from "./vocabulary.ts";

const SECTIONS: Record<SettingKey, string> = {
  service: "Service",
  access: "Files",
  accessReason: "Files",
  sources: "Files",
  blockedLabels: "Files",
  blockedTypes: "Files",
  secrets: "Content",
  paymentData: "Content",
  nationalIds: "Content",
  patterns: "Content",
  uninspected: "Content",
  agents: "Agents",
  apiKeys: "Agents",
  networks: "Agents",
  read: "Actions",
  download: "Actions",
  permissions: "Actions",
  create: "Actions",
  update: "Actions",
  edit: "Actions",
  editFiles: "Actions",
  writeTo: "Actions",
  pickDays: "Limits",
  keyDays: "Limits",
  maxPicks: "Limits",
  callsPerMinute: "Limits",
  filesPerDay: "Limits",
};

interface PanelProps {
  target: Target;
  descriptors: Outputs["policy"]["settings"];
  draft: Drafting;
  /** Who the rule reaches. */
  reach: ReactNode;
}

function Rule({
  target,
  descriptors,
  draft,
  reach,
  rule,
}: PanelProps & { rule: Outputs["policy"]["rule"] }): ReactNode {
  const { target: named, settings, revision } = rule;
  const { can, now } = useSession();
  const words = useVocabulary();
  const edit = (next: Edit, saved?: Value | null): void =>
    draft.edit(next, saved, { names: { [target.id]: named.name }, seen: revision });
  const rows = descriptors.flatMap((descriptor) => {
    const setting = settings.find(({ key }) => key === descriptor.key);
    if (!setting || (isCeiling(target) && setting.key === "accessReason")) return [];
    return { descriptor, setting, drafted: draftedValue(draft.edits, target, setting.key, setting.own) };
  });
  function removeRule(): void {
    for (const { key, own } of settings) edit({ kind: "setting", target, key, value: null }, own);
  }
  const overrides = rows.some(({ setting, drafted }) => (drafted === undefined ? setting.own : drafted) !== null);
  const end = draft.edits.find((each) => each.kind === "until" && isAbout(each, target));
  const until = end?.kind === "until" ? (end.until ?? undefined) : named.until;
  const canEnd = target.kind === "group" || target.kind === "user";
  return (
    <>
      <div className="heading">
        <div>
          <h2>
            <bdi>{canEnd && can.edit ? holderLabel(named) : targetLabel(named)}</bdi>
          </h2>
          <p className="small">{reach}</p>
        </div>
        {can.edit && overrides && (target.kind !== "orgUnit" || named.deleted) && (
          <Button onPress={removeRule}>Remove rule</Button>
        )}
      </div>
      {canEnd && can.edit && (
        <EndField
          value={until}
          onChange={(next) => edit({ kind: "until", target, until: next ?? null }, named.until ?? null)}
        />
      )}
      {until && new Date(until) <= new Date(now) && (
        <Notice title="This rule has ended">
          It no longer has any effect. Remove it, or give it a later end date.
        </Notice>
      )}
      {named.deleted && (
        <Notice
          tone="warn"
          title={`Google no longer has this ${{ group: "group", user: "person" }[target.kind as string] ?? "OU"}`}
        >
          Its rule stays until you remove it
          {target.kind === "group" && ", and still applies to the people who were last in the group"}.
        </Notice>
      )}
      {Object.entries(Object.groupBy(rows, ({ setting }) => SECTIONS[setting.key])).map(([title, members]) => (
        <section key={title} className="card settings">
          <h3>{title}</h3>
          <ul>
            {members?.map((row) => {
              const { key, own } = row.setting;
              return (
                <SettingRow
                  key={key}
                  {...{ words, target, ...row }}
                  onChange={(value) => edit({ kind: "setting", target, key, value }, own)}
                  onEntry={(entry, state) => edit({ kind: "entry", target, key: key as ListKey, entry, state }, own)}
                  onAdopt={() => edit({ kind: "setting", target, key, value: own })}
                />
              );
            })}
          </ul>
        </section>
      ))}
    </>
  );
}

export function RulePanel(props: PanelProps): ReactNode {
  const { target, draft } = props;
  // Edits elsewhere decide what is inherited here. This rule's own are laid over the answer, so they show at once.
  const elsewhere = draft.edits.filter((edit) => "key" in edit && !isAbout(edit, target));
  // A reason that is still being written is no error of this rule's.
  const edits = elsewhere.filter((edit) => !("value" in edit && typeof edit.value === "string" && !edit.value.trim()));
  const query = useQuery(trpc.policy.rule.queryOptions({ target, edits }));
  return (
    <div className="stack">
      <Loaded query={query}>{(rule) => <Rule {...props} rule={rule} />}</Loaded>
    </div>
  );
}
