import { type ReactNode, useState } from "react";
import { useSession } from "../../shell/session.ts";
import { Segmented } from "../../ui/choices.tsx";
import { TextField } from "../../ui/fields.tsx";
import { DAY, type Instant } from "../../words/format.ts";

const LASTS = [
  { id: "always", label: "No end date" },
  { id: "until", label: "Until a date" },
];

/** A week ahead, on the hour. */
export const inAWeek = (now: Instant): string =>
  new Date(new Date(new Date(now).getTime() + 7 * DAY).setMinutes(0, 0, 0)).toISOString();

function asLocal(time: string): string {
  const at = new Date(time);
  return new Date(at.getTime() - at.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

/** When a rule ends, if ever. It is shown in the browser's time zone, and given in UTC. */
export function EndField({
  value,
  onChange,
}: {
  value: string | undefined;
  onChange(until: string | undefined): void;
}): ReactNode {
  const { now } = useSession();
  // Half a date is no time yet, so it is kept here until the field is left.
  const [typed, setTyped] = useState<string>();
  function type(text: string): void {
    setTyped(text);
    const at = new Date(text);
    if (at.getFullYear() >= 2000 && at.getFullYear() <= 9999) onChange(at.toISOString());
  }
  return (
    <div className="row wrap">
      <Segmented
        label="How long it lasts"
        options={LASTS}
        value={value ? "until" : "always"}
        onChange={(id) => onChange(id === "until" ? inAWeek(now) : undefined)}
      />
      {value && (
        <TextField
          label="Ends, in your time zone"
          hideLabel
          type="datetime-local"
          isRequired
          value={typed ?? asLocal(value)}
          onBlur={() => setTyped(undefined)}
          onChange={type}
        />
      )}
    </div>
  );
}
