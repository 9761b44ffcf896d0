import { ENTRY_NAMES } from "@picket/server/rules/policy/entry-names.ts";
import type { NamedTarget } from "@picket/server/rules/policy/names.ts";
import type { Target } from "@picket/server/rules/policy/policy.ts";
import { Fragment, type ReactNode } from "react";
import { Link } from "react-aria-components/Link";
import { useSession } from "../shell/session.ts";
import { hrefOf, type UrlState } from "../shell/use-url-state.ts";
import { formatEnd } from "../words/format.ts";

export const auditHref = (filter: UrlState): string => hrefOf("/admin/audit", filter);
export const personHref = (id: string): string => `/admin/people/${encodeURIComponent(id)}`;
export const ruleHref = ({ kind, id, until }: Target): string =>
  hrefOf("/admin/policy", { [kind]: id, until: kind === "user" ? until : null });

export const AGENT_NAMES: Record<string, string> = { ...ENTRY_NAMES.agents, key: "Keys" };

export const isCeiling = ({ kind }: Partial<Target>): boolean => kind === "orgUnitCeiling" || kind === "agentCeiling";

/** The root's path is one stroke, which is easily missed in a sentence. */
export const pathLabel = (path: string): string => (path === "/" ? "Whole Workspace" : path);

type Labelled = Pick<NamedTarget, "name" | "deleted"> & Partial<Target>;

/** The OU, group, person or agent that a rule is on. */
export function holderLabel({ kind, name, deleted }: Labelled): string {
  if (kind === "agentCeiling" && Object.hasOwn(AGENT_NAMES, name)) return AGENT_NAMES[name] as string;
  return pathLabel(name) + (deleted ? " (deleted)" : "");
}

/** A rule, by all that tells it from others. */
export function targetLabel(target: Labelled): string {
  const sort = isCeiling(target) ? "Ceiling on " : target.kind === "user" ? "Exception for " : "";
  return `${sort}${holderLabel(target)}${target.until ? ` until ${formatEnd(target.until)}` : ""}`;
}

/** The rules behind a setting. Each leads to its page, where this admin may open it. */
export function RuleLinks({ targets }: { targets: NamedTarget[] }): ReactNode {
  const { orgUnit: top } = useSession();
  const mayOpen = ({ kind, name }: NamedTarget): boolean =>
    !top || (kind === "orgUnit" && (top.path === "/" || `${name}/`.startsWith(`${top.path}/`)));
  return targets.map((target, index) => (
    <Fragment key={ruleHref(target)}>
      {index > 0 && ", "}
      {mayOpen(target) ? (
        <Link href={ruleHref(target)} className="subtle">
          <bdi>{targetLabel(target)}</bdi>
        </Link>
      ) : (
        <bdi>{targetLabel(target)}</bdi>
      )}
    </Fragment>
  ));
}
