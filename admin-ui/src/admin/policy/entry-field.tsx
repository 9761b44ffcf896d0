import type { SettingKey } from "@picket/server/rules/policy/settings.ts";
import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Form } from "react-aria-components/Form";
import { api } from "../../api/client.ts";
import { messageOf } from "../../api/errors.ts";
import { Button } from "../../ui/button.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Problem } from "../../ui/states.tsx";
import { toast } from "../../ui/toast.tsx";
import type { Target } from "./draft.ts";
import { entriesOf } from "./entries.ts";

const EXAMPLES: Partial<Record<SettingKey, string>> = {
  sources: "Shared drive link, or a domain",
  agents: "Client id",
  networks: "203.0.113.0/24",
  blockedLabels: "A label’s name or id",
  blockedTypes: "application/pdf or image/*",
};

interface FieldProps {
  target: Target;
  setting: SettingKey;
  label: string;
  verb: string;
  onEntries(entries: string[]): void;
}

/** Takes typed entries for a list. Leaving the field takes them too, so that nothing typed is silently left out. */
export function EntryField({ target, setting: key, label, verb, onEntries }: FieldProps): ReactNode {
  const [typed, setTyped] = useState("");
  // The server checks and normalises each entry first, so that a draft never holds a malformed one.
  const checking = useMutation({
    meta: { changesNothing: true, shownInPlace: true },
    async mutationFn(_: { hasLeft: boolean }) {
      const edit = { kind: "setting" as const, target, key, value: entriesOf(key, typed) };
      const { settings } = await api.policy.rule.query({ target, edits: [edit] });
      return settings.find((setting) => setting.key === key)?.own as string[] | null;
    },
    onSuccess(entries) {
      onEntries(entries ?? []);
      setTyped("");
    },
    onError(error, { hasLeft }) {
      if (hasLeft) toast(`“${typed}” is not in your draft. ${messageOf(error)}`, "bad");
    },
  });
  function take(hasLeft: boolean): void {
    if (typed.trim() && !checking.isPending) checking.mutate({ hasLeft });
  }
  return (
    <>
      <Form
        className="row"
        onSubmit={(event) => {
          event.preventDefault();
          take(false);
        }}
      >
        <div className="grow">
          <TextField
            label={label}
            hideLabel
            placeholder={EXAMPLES[key]}
            value={typed}
            onChange={setTyped}
            onBlur={() => document.hasFocus() && take(true)}
          />
        </div>
        <Button type="submit" isPending={checking.isPending}>
          {verb}
        </Button>
      </Form>
      {checking.error && typed && <Problem error={checking.error} />}
    </>
  );
}
