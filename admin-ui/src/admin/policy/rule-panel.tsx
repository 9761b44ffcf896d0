import type { SettingKey } from "@picket/server/rules/policy/settings.ts";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { type Outputs, trpc } from "../../api/client.ts";
import { useSession } from "../../shell/session.ts";
import { Button } from "../../ui/button.tsx";
import { Loaded } from "../../ui/states.tsx";
import { Notice } from "../../ui/status.tsx";
import { targetLabel } from "../links.tsx";
import { isAbout, type Target, type Value } from "./draft.ts";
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

export function RulePanel({ target, descriptors, draft, reach }: PanelProps): ReactNode {
  const { can } = useSession();
  const words = useVocabulary();
  // Edits elsewhere decide what is inherited here. This rule's own are laid over the answer, so they show at once.
  const elsewhere = draft.edits.filter((edit) => edit.kind === "setting" && !isAbout(edit, target));
  const query = useQuery(trpc.policy.rule.queryOptions({ target, edits: elsewhere }));
  const drafted = new Map(draft.edits.filter((edit) => isAbout(edit, target)).map(({ key, value }) => [key, value]));
  return (
    <div className="stack">
      <Loaded query={query}>
        {({ target: named, settings }) => {
          const change = (key: SettingKey, value: Value | null, saved: Value | null): void =>
            draft.edit(
              { kind: "setting", target, key, value },
              saved,
              target.kind === "group" ? { [target.id]: named.name } : {},
            );
          const removeRule = (): void => {
            for (const { key, own } of settings) change(key, null, own);
          };
          const overrides = settings.some(({ key, own }) => (drafted.has(key) ? drafted.get(key) : own) !== null);
          return (
            <>
              <div className="heading">
                <div>
                  <h2>
                    <bdi>{targetLabel(named)}</bdi>
                  </h2>
                  <p className="small">{reach}</p>
                </div>
                {can.edit && overrides && (target.kind === "group" || named.deleted) && (
                  <Button onPress={removeRule}>Remove rule</Button>
                )}
              </div>
              {named.deleted && (
                <Notice tone="warn" title={`Google no longer has this ${target.kind === "group" ? "group" : "OU"}`}>
                  Its rule stays until you remove it
                  {target.kind === "group" && ", and still applies to its last members"}.
                </Notice>
              )}
              {Object.entries(Object.groupBy(descriptors, ({ key }) => SECTIONS[key])).map(([title, members]) => (
                <section key={title} className="card settings">
                  <h3>{title}</h3>
                  <ul>
                    {members?.map((descriptor) => {
                      const { key } = descriptor;
                      const setting = settings.find((each) => each.key === key);
                      return (
                        setting && (
                          <SettingRow
                            key={key}
                            {...{ words, target, descriptor, setting }}
                            drafted={drafted.get(key)}
                            onChange={(value) => change(key, value, setting.own)}
                          />
                        )
                      );
                    })}
                  </ul>
                </section>
              ))}
            </>
          );
        }}
      </Loaded>
    </div>
  );
}
