import type { NamedTarget } from "@picket/server/rules/policy/names.ts";
import { Fragment, type ReactNode } from "react";
import { Link } from "react-aria-components/Link";
import { hrefOf, type UrlState } from "../shell/use-url-state.ts";

export const auditHref = (filter: UrlState): string => hrefOf("/admin/audit", filter);
export const personHref = (id: string): string => `/admin/people/${encodeURIComponent(id)}`;
export const ruleHref = ({ kind, id }: Pick<NamedTarget, "kind" | "id">): string =>
  hrefOf("/admin/policy", { [kind]: id });

/** The root's path is one stroke, which is easily missed in a sentence. */
export const pathLabel = (path: string): string => (path === "/" ? "Whole Workspace" : path);

export const targetLabel = ({ name, deleted }: Pick<NamedTarget, "name" | "deleted">): string =>
  pathLabel(name) + (deleted ? " (deleted)" : "");

/** The OUs and groups behind a setting, each leading to its rule. */
export function RuleLinks({ targets }: { targets: NamedTarget[] }): ReactNode {
  return targets.map((target, index) => (
    <Fragment key={target.kind + target.id}>
      {index > 0 && ", "}
      <Link href={ruleHref(target)} className="subtle">
        <bdi>{targetLabel(target)}</bdi>
      </Link>
    </Fragment>
  ));
}
