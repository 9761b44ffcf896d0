import { X } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/status.tsx";
import { count } from "../words/format.ts";
import type { PickResult } from "./use-picker.tsx";

interface ResultsProps {
  results: PickResult[] | undefined;
  verb?: "picked" | "renewed";
  dismiss?: () => void;
}

/** How many files went through, and for each that did not, why. */
export function PickResults({ results, ...rest }: ResultsProps): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // The row that it came from may be far down the page.
    if (results) frame.current?.scrollIntoView({ block: "center" });
  }, [results]);
  return (
    results && (
      <div ref={frame}>
        <Outcome {...rest} results={results} />
      </div>
    )
  );
}

function Outcome({ results, verb = "picked", dismiss }: ResultsProps & { results: PickResult[] }): ReactNode {
  const refused = results.filter(({ outcome }) => outcome !== "allowed");
  const done = `${count(results.length - refused.length, "file")} ${verb}`;
  const action = dismiss && <Button variant="quiet" icon={X} aria-label="Dismiss" onPress={() => dismiss()} />;
  if (refused.length === 0) return <Notice tone="good" title={done} />;
  const title = `${count(refused.length, "file")} could not be ${verb}`;
  return (
    <Notice tone="warn" title={refused.length < results.length ? `${done}; ${title}` : title} action={action}>
      <ul className="stack tight">
        {refused.map(({ fileId, name, message }) => (
          <li key={fileId}>
            <strong>
              <bdi>{name ?? `The file with the id ${fileId}`}</bdi>
            </strong>
            : {message}
          </li>
        ))}
      </ul>
    </Notice>
  );
}
