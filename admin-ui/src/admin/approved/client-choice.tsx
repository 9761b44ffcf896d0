import type { ReactNode } from "react";
import { OptionCards } from "../../ui/choices.tsx";
import { Notice } from "../../ui/status.tsx";
import { AGENT_NAMES } from "../links.tsx";

interface Client {
  entry: string;
  presets: string[];
}

/** A client that has no published address gets a new id each time that it registers, so its preset serves better. */
export const usualChoice = ({ entry, presets }: Client): string =>
  (!entry.includes("://") && presets.find((preset) => preset !== "local")) || entry;

/** What approving a client is to cover: its id, or one of its presets. */
export function ClientChoice({
  client: { entry, presets },
  value,
  onChange,
}: {
  client: Client;
  value: string;
  onChange(entry: string): void;
}): ReactNode {
  const covers = entry.includes("://")
    ? "The approval covers this client for everyone whom you choose below."
    : "The approval covers only this registration. If the client registers again, for example on another computer, it will need a new approval.";
  if (presets.length === 0)
    return (
      <Notice title="Picket cannot check the name that a client gives itself">
        You are approving this id: <code>{entry}</code>. {covers}
      </Notice>
    );
  const options = presets.map((id) => ({
    id,
    label: AGENT_NAMES[id] ?? id,
    detail:
      id === "local"
        ? "It covers every program that signs in from a person’s own computer."
        : "It covers every copy of this product, however often it registers.",
  }));
  return (
    <OptionCards
      label="What to approve"
      options={[...options, { id: entry, label: `Only the id ${entry}`, detail: covers }]}
      value={value}
      onChange={onChange}
    />
  );
}
