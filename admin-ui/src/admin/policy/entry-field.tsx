import type { SettingKey } from "@picket/server/rules/policy/settings.ts";
import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useRef, useState } from "react";
import { Form } from "react-aria-components/Form";
import { api } from "../../api/client.ts";
import { Button } from "../../ui/button.tsx";
import { TextField } from "../../ui/fields.tsx";
import { useSettleBeforeSubmit } from "../../ui/form.tsx";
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
    async mutationFn() {
      const edit = { kind: "setting" as const, target, key, value: entriesOf(key, typed) };
      const { settings } = await api.policy.rule.query({ target, edits: [edit] });
      return settings.find((setting) => setting.key === key)?.own as string[] | null;
    },
    onSuccess(entries) {
      onEntries(entries ?? []);
      setTyped("");
    },
  });
  // Pressing Add or Review leaves the field too, and both must wait for the one check.
  const underWay = useRef<Promise<boolean>>(undefined);
  function take(): Promise<boolean> {
    if (!typed.trim()) return Promise.resolve(true);
    underWay.current ??= checking
      .mutateAsync()
      .then(
        () => true,
        () => false,
      )
      .finally(() => {
        underWay.current = undefined;
      });
    return underWay.current;
  }
  async function takeOrSay(): Promise<boolean> {
    const isTaken = await take();
    if (!isTaken) toast(`“${typed}” is not in your draft. Correct it, or clear the field.`, "bad");
    return isTaken;
  }
  useSettleBeforeSubmit(typed.trim() !== "", takeOrSay);
  return (
    <>
      <Form
        className="row"
        onSubmit={(event) => {
          event.preventDefault();
          void take();
        }}
      >
        <div className="grow">
          <TextField
            label={label}
            hideLabel
            placeholder={EXAMPLES[key]}
            value={typed}
            onChange={setTyped}
            onBlur={() => document.hasFocus() && take()}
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
