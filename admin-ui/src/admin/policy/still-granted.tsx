import type { EntryEdit } from "@picket/server/rules/policy/edits.ts";
import type { ReactNode } from "react";
import type { Outputs } from "../../api/client.ts";
import { Button } from "../../ui/button.tsx";
import { More } from "../../ui/more.tsx";
import { Notice } from "../../ui/status.tsx";
import { count } from "../../words/format.ts";
import { targetLabel } from "../links.tsx";
import { useVocabulary } from "./vocabulary.ts";

type Row = Outputs["policy"]["preview"]["stillGranted"][number];

const MAX_SHOWN = 8;

/** The rules that go on approving what a change withdraws. */
export function StillGranted({
  row: { key, entry, rules },
  withdraw,
}: {
  row: Row;
  withdraw?(edits: EntryEdit[]): void;
}): ReactNode {
  const words = useVocabulary();
  const list = (some: Row["rules"]): ReactNode => (
    <ul>
      {some.map(({ target, through, edit, samePeople }) => (
        <li key={targetLabel(target) + through} className="row">
          <span className="grow">
            <bdi>{targetLabel(target)}</bdi>
            {through && `, through ${words.value(key, through === "any" ? through : [through])}`}
            {!samePeople && <span className="muted">, for other people</span>}
          </span>
          {edit && withdraw && (
            <Button
              variant="quiet"
              aria-label={`Withdraw from ${targetLabel(target)} too`}
              onPress={() => withdraw([edit])}
            >
              Withdraw there too
            </Button>
          )}
        </li>
      ))}
    </ul>
  );
  const near = rules.filter(({ samePeople }) => samePeople);
  const edits = near.flatMap(({ edit }) => edit ?? []);
  const name = words.value(key, entry === "any" ? entry : [entry]).join();
  return (
    <Notice
      tone={near.length > 0 ? "warn" : "neutral"}
      title={
        <>
          <bdi>{name}</bdi> is still approved by {count(rules.length, "rule")}
        </>
      }
    >
      {list(rules.slice(0, MAX_SHOWN))}
      {rules.length > MAX_SHOWN && (
        <More label={`${rules.length - MAX_SHOWN} more`}>{list(rules.slice(MAX_SHOWN))}</More>
      )}
      {edits.length > 1 && withdraw && (
        <Button onPress={() => withdraw(edits)}>Withdraw from the {edits.length} that reach the same people</Button>
      )}
    </Notice>
  );
}
