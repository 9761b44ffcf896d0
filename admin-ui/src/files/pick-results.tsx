import { X } from "lucide-react";
import type { ReactNode } from "react";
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
export function PickResults({ results, verb = "picked", dismiss }: ResultsProps): ReactNode {
  if (!results) return null;
  const refused = results.filter(({ outcome }) => outcome !== "allowed");
  const done = `${count(results.length - refused.length, "file")} ${verb}`;
  const action = dismiss && <Button variant="quiet" icon={X} aria-label="Dismiss" onPress={() => dismiss()} />;
  if (refused.length === 0) return <Notice reveal tone="good" title={done} />;
  const title = `${count(refused.length, "file")} could not be ${verb}`;
  return (
    <Notice reveal tone="warn" title={refused.length < results.length ? `${done}; ${title}` : title} action={action}>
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
