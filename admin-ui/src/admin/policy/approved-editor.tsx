import {
  type EntryState,
  grantedBy,
  type List,
  type ListKey,
  type OwnList,
  removedBy,
  replaces,
  without,
} from "@picket/server/rules/policy/lists.ts";
import type { ReactNode } from "react";
import { useSession } from "../../shell/session.ts";
import { Segmented } from "../../ui/choices.tsx";
import { RemovableTags } from "../../ui/tags.tsx";
import { isCeiling } from "../links.tsx";
import { stateOf, type Target } from "./draft.ts";
import { EntryField } from "./entry-field.tsx";
import { ListEditor } from "./list-editor.tsx";
import { STANDARD_ENTRIES, type Vocabulary } from "./vocabulary.ts";

interface EditorProps {
  words: Vocabulary;
  target: Target;
  setting: ListKey;
  own: OwnList;
  saved: OwnList;
  inherited: List;
  onChange(own: OwnList): void;
  onEntry(entry: string, state: EntryState): void;
}

/** The entries that a rule gives where it inherits these. */
const entriesUnder = (own: OwnList, inherited: string[]): string[] =>
  replaces(own) ? grantedBy(own) : without([...inherited, ...grantedBy(own)], removedBy(own));

function Changed({
  words,
  setting: key,
  entries,
  label,
  onEntry,
}: EditorProps & { entries: string[]; label: string }): ReactNode {
  if (entries.length === 0) return null;
  return (
    <>
      <p className="muted caption">{label}</p>
      <RemovableTags
        label={label}
        tags={entries.map((id) => ({ id, label: words.entry(key, id) }))}
        onRemove={(entry) => onEntry(entry, "inherit")}
      />
    </>
  );
}

/** For a group or a ceiling, where what is inherited differs from person to person. */
function Changes(props: EditorProps): ReactNode {
  const { words, target, setting: key, own, onEntry } = props;
  const standard = STANDARD_ENTRIES[key] ?? {};
  const others = (entries: string[]): string[] => entries.filter((entry) => !Object.hasOwn(standard, entry));
  const adds = !isCeiling(target);
  const states = [
    { id: "inherit" as const, label: "Inherit" },
    ...(adds ? [{ id: "add" as const, label: "Add" }] : []),
    { id: "remove" as const, label: "Remove" },
  ];
  const field = (state: EntryState, verb: string, preposition: string): ReactNode => (
    <EntryField
      target={target}
      setting={key}
      label={`${verb} ${preposition} ${words.setting(key)}`}
      verb={verb}
      onEntries={(entries) => {
        for (const entry of entries) onEntry(entry, state);
      }}
    />
  );
  return (
    <div className="stack tight">
      {Object.entries(standard).map(([entry, name]) => (
        <div key={entry} className="row">
          <span className="grow">{name}</span>
          <Segmented
            label={name}
            options={states}
            value={stateOf(own, entry)}
            onChange={(state) => onEntry(entry, state)}
          />
        </div>
      ))}
      <Changed {...props} label="Added" entries={others(grantedBy(own))} />
      {adds && field("add", "Add", "to")}
      <Changed {...props} label="Removed" entries={others(removedBy(own))} />
      {field("remove", "Remove", "from")}
    </div>
  );
}

/** Edits `sources` or `agents` one entry at a time, so that the rest of the list keeps following what it inherits. */
export function ApprovedEditor(props: EditorProps): ReactNode {
  const { words, target, setting: key, own, saved, inherited, onChange, onEntry } = props;
  const { can } = useSession();
  const knowsInherited = target.kind === "orgUnit" || target.kind === "user";
  const mode = own === "any" ? "any" : replaces(own) ? "listed" : "follows";
  const modes = [
    { id: "follows", label: isCeiling(target) ? "All but these" : "Adjust inherited" },
    { id: "listed", label: "Only these" },
    ...(key === "agents" && !isCeiling(target) ? [{ id: "any", label: "Any" }] : []),
  ];
  const listed = inherited === "any" ? Object.keys(STANDARD_ENTRIES[key] ?? {}) : inherited;
  function switchTo(next: string): void {
    // Going back to a list starts from what the rule gave before, never from more.
    const from = [own ?? saved, saved].find((value) => value !== "any");
    if (next === "listed") onChange(entriesUnder(from, listed));
    else onChange(next === "any" ? next : replaces(saved) ? undefined : saved);
  }
  function toggle(entries: string[], present: boolean): void {
    for (const entry of entries) {
      const follows = mode === "follows" && listed.includes(entry) === present;
      onEntry(entry, follows ? "inherit" : present ? "add" : "remove");
    }
  }
  const standard = Object.keys(STANDARD_ENTRIES[key] ?? {});
  return (
    <>
      {(can.manageWorkspace || inherited === "any" || saved === "any") && (
        <Segmented label={words.setting(key)} options={modes} value={mode} onChange={switchTo} />
      )}
      {mode === "follows" && !knowsInherited && <Changes {...props} />}
      {(mode === "listed" || (mode === "follows" && knowsInherited && inherited !== "any")) && (
        <>
          <ListEditor
            words={words}
            target={target}
            setting={key}
            entries={entriesUnder(own, listed)}
            onToggle={toggle}
          />
          <Changed {...props} label="Removed here" entries={without(removedBy(own), standard)} />
        </>
      )}
    </>
  );
}
