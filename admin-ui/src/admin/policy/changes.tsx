import { entryText } from "@picket/server/rules/policy/entry-text.ts";
import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import type { Outputs } from "../../api/client.ts";
import { Badge } from "../../ui/status.tsx";
import { targetLabel } from "../links.tsx";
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
    const { target, key } = change;
    const [from = null, to = null] = [change.from, change.to].map((value) =>
      Array.isArray(value) ? value.map(entryText) : value,
    );
    const say = (value: Value | null): string =>
      value === null ? (target.id === "root" ? "Default" : "Inherited") : words.value(key, value).join(", ");
    const how =
      Array.isArray(from) && Array.isArray(to) ? (
        [
          ...to
            .filter((entry) => !from.includes(entry))
            .map((entry) => <After key={entry}>{`+ ${words.entry(key, entry)}`}</After>),
          ...from
            .filter((entry) => !to.includes(entry))
            .map((entry) => <Before key={entry}>{`− ${words.entry(key, entry)}`}</Before>),
        ]
      ) : (
        <FromTo from={say(from)} to={say(to)} />
      );
    return [targetLabel(target), words.setting(key), how];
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
              {change.overlaps && <Badge tone="warn">Your draft replaces this</Badge>}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
