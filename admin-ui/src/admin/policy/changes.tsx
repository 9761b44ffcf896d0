import { entryText } from "@picket/server/rules/policy/entry-text.ts";
import { grantedBy, isListChange, removedBy, without } from "@picket/server/rules/policy/lists.ts";
import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import type { Outputs } from "../../api/client.ts";
import { Badge } from "../../ui/status.tsx";
import { formatEnd } from "../../words/format.ts";
import { isCeiling, targetLabel } from "../links.tsx";
import type { Value } from "./draft.ts";
import { useVocabulary } from "./vocabulary.ts";
import "./changes.css";

type Change = Outputs["policy"]["diff"][number] & { overlaps?: boolean };

const Before = ({ children }: { children: string }): ReactNode => <del dir="auto">{children}</del>;
const After = ({ children }: { children: string }): ReactNode => <ins dir="auto">{children}</ins>;

function FromTo({ from, to }: { from: string; to: string }): ReactNode {
  return (
    <>
      <Before>{from}</Before>
      <ArrowRight className="muted" role="img" aria-label="becomes" />
      <After>{to}</After>
    </>
  );
}

export function Changes({ changes }: { changes: Change[] }): ReactNode {
  const words = useVocabulary();
  function describe(change: Change): [where: string, what: string, how: ReactNode] {
    if (change.kind === "test") return ["Policy file", "Test", change.text];
    if (change.kind === "groupOrder") {
      const [from = "", to = ""] = [change.from, change.to].map((groups) => groups.map(targetLabel).join(", "));
      return ["Groups", "Priority", <FromTo key="order" from={from} to={to} />];
    }
    if (change.kind === "until") {
      const [from = "", to = ""] = [change.from, change.to].map((time) => (time ? formatEnd(time) : "Never"));
      return [targetLabel(change.target), "Ends", <FromTo key="end" from={from} to={to} />];
    }
    const { kind, target, key, from, to } = change;
    const unset = isCeiling(target) ? "No limit" : target.id === "root" ? "Default" : "Inherited";
    const say = (value: Value | null): string[] => (value === null ? [] : words.value(key, value));
    const what =
      words.setting(key) + (kind === "limit" ? ": the most that an organizational unit’s admin may allow" : "");
    const lines = (sign: string, Mark: typeof After, entries: string[]): ReactNode[] =>
      entries.map((entry) => <Mark key={sign + entry}>{`${sign} ${words.entry(key, entry)}`}</Mark>);
    if (Array.isArray(from) && Array.isArray(to)) {
      const [was, is] = [from.map(entryText), to.map(entryText)];
      return [
        targetLabel(target),
        what,
        [...lines("+", After, without(is, was)), ...lines("−", Before, without(was, is))],
      ];
    }
    if ((from === null || isListChange(from)) && (to === null || isListChange(to))) {
      const only = (entriesIn: typeof grantedBy, a: typeof from, b: typeof from): string[] =>
        without(entriesIn(a ?? undefined), entriesIn(b ?? undefined));
      const how = [
        ...lines("+", After, only(grantedBy, to, from)),
        ...lines("−", Before, only(removedBy, to, from)),
        ...lines("No longer adds", Before, only(grantedBy, from, to)),
        ...lines("No longer removes", After, only(removedBy, from, to)),
      ];
      return [targetLabel(target), what, how];
    }
    return [
      targetLabel(target),
      what,
      <FromTo key="value" from={say(from).join(", ") || unset} to={say(to).join(", ") || unset} />,
    ];
  }
  return (
    <ul className="changes" aria-label="Changes">
      {changes.map((change) => {
        const [where, what, how] = describe(change);
        return (
          <li key={change.text}>
            <bdi className="muted">{where}</bdi>
            <strong>{what}</strong>
            <span className="row wrap">
              {how}
              {change.overlaps && <Badge tone="warn">You would undo this</Badge>}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
