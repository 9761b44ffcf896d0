import type { Pattern } from "@picket/server/rules/inspection/rules.ts";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Plus, X } from "lucide-react";
import { Fragment, type ReactNode, useState } from "react";
import { api } from "../../api/client.ts";
import { useDebounced } from "../../shell/use-debounced.ts";
import { Button } from "../../ui/button.tsx";
import { Segmented } from "../../ui/choices.tsx";
import { ActionDialog } from "../../ui/dialog.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Problem } from "../../ui/states.tsx";
import { Notice } from "../../ui/status.tsx";
import { useDialog } from "../../ui/use-dialog.ts";
import { count } from "../../words/format.ts";
import type { Target } from "./draft.ts";

const ACTIONS = [
  { id: "audit", label: "Audit" },
  { id: "redact", label: "Redact" },
  { id: "block", label: "Block" },
] as const;

/** The server's own engine does the matching, so what shows here is what a file would get. */
function Matches({ pattern, sample }: { pattern: string; sample: string }): ReactNode {
  const asked = { pattern: useDebounced(pattern), sample: useDebounced(sample) };
  const { data, error } = useQuery({
    queryKey: ["pattern", asked],
    queryFn: async () => ({ ...(await api.policy.tryPattern.query(asked)), text: asked.sample }),
    enabled: asked.pattern !== "",
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  if (error) return <Problem error={error} />;
  if (!data || pattern === "") return null;
  if ("problem" in data) return <Notice tone="warn">{data.problem}.</Notice>;
  const { matches, text } = data;
  if (text === "") return null;
  return (
    <Notice tone={matches.length > 0 ? "good" : "neutral"} title={count(matches.length, "match", "matches")}>
      <p className="lines" dir="auto">
        {matches.map(({ start, end }, index) => (
          <Fragment key={start}>
            {text.slice(matches[index - 1]?.end ?? 0, start)}
            <mark>{text.slice(start, end)}</mark>
          </Fragment>
        ))}
        {matches.length > 0 && text.slice(matches.at(-1)?.end)}
      </p>
    </Notice>
  );
}

interface DialogProps {
  initial: Pattern | undefined;
  save(pattern: Pattern): Promise<void>;
  onClose(): void;
}

function PatternDialog({ initial, save, onClose }: DialogProps): ReactNode {
  const [draft, setDraft] = useState<Pattern>(initial ?? { name: "", pattern: "", action: "audit" });
  const [sample, setSample] = useState("");
  return (
    <ActionDialog
      title={initial ? "Change a pattern" : "Add a pattern"}
      action="Put in the draft"
      run={() => save(draft)}
      onClose={onClose}
    >
      <TextField
        label="Name"
        hint="When a value is redacted, agents see this name in its place."
        autoFocus
        isRequired
        maxLength={60}
        value={draft.name}
        onChange={(name) => setDraft({ ...draft, name })}
      />
      <TextField
        label="Regular expression"
        placeholder="EMP-\d{6}"
        isRequired
        maxLength={1000}
        value={draft.pattern}
        onChange={(pattern) => setDraft({ ...draft, pattern })}
      />
      <Segmented
        label="Action"
        options={ACTIONS}
        value={draft.action}
        onChange={(action) => setDraft({ ...draft, action })}
      />
      <TextField
        label="Try it on some text"
        hint="The text is not stored."
        rows={4}
        maxLength={20_000}
        value={sample}
        onChange={setSample}
      />
      <Matches pattern={draft.pattern} sample={sample} />
    </ActionDialog>
  );
}

interface EditorProps {
  target: Target;
  patterns: Pattern[];
  onChange(patterns: Pattern[]): void;
}

export function PatternEditor({ target, patterns, onChange }: EditorProps): ReactNode {
  const [dialog, open] = useDialog();
  function edit(initial?: Pattern): void {
    async function save(pattern: Pattern): Promise<void> {
      const value = initial ? patterns.map((other) => (other === initial ? pattern : other)) : [...patterns, pattern];
      // The server checks it first, so that a draft never holds a pattern that could not be applied.
      await api.policy.rule.query({ target, edits: [{ kind: "setting", target, key: "patterns", value }] });
      onChange(value);
    }
    open((close) => <PatternDialog initial={initial} save={save} onClose={close} />);
  }
  return (
    <div className="stack tight">
      {patterns.map((each) => (
        <div key={JSON.stringify(each)} className="row">
          <p className="grow small">
            <strong>{each.name}</strong>: {each.action} <code>{each.pattern}</code>
          </p>
          <Button variant="quiet" aria-label={`Change ${each.name}`} onPress={() => edit(each)}>
            Change
          </Button>
          <Button
            variant="quiet"
            icon={X}
            aria-label={`Remove ${each.name}`}
            onPress={() => onChange(patterns.filter((other) => other !== each))}
          />
        </div>
      ))}
      <div>
        <Button icon={Plus} onPress={() => edit()}>
          Add a pattern
        </Button>
      </div>
      {dialog}
    </div>
  );
}
