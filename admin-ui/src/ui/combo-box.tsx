import { ChevronsUpDown, X } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { ComboBox as AriaComboBox, Input, ListBox, ListBoxItem, Popover } from "react-aria-components/ComboBox";
import { messageOf } from "../api/errors.ts";
import { Button } from "./button.tsx";
import type { Option } from "./choices.tsx";
import { FieldParts, type Labelled } from "./fields.tsx";
import { useSettleBeforeSubmit } from "./form.tsx";
import { Name } from "./text.tsx";

export interface Chooser extends Labelled {
  placeholder?: string;
  value: Option | null;
  onChange(value: Option | null): void;
}

interface ComboBoxProps extends Chooser {
  /** The matches for the words last given to `onSearch`; while there are none, `status` says why. */
  options: Option[];
  status: string;
  onSearch(words: string): void;
  /** The option that the words name in full. It throws, with words for the person, if there is none. */
  named(words: string): Promise<Option>;
}

/** One of too many options to list. Typed text is never dropped: it becomes the value, or the field says why not. */
export function ComboBox({
  options,
  status,
  onSearch,
  named,
  value,
  onChange,
  placeholder,
  ...labels
}: ComboBoxProps): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  const [error, setError] = useState<string>();
  // Leaving the field and submitting its form come together, and share one look-up.
  const edit = useRef<{ words: string | null; settled?: Promise<boolean> }>({ words: null });
  const latest = useRef({ value, onChange });
  latest.current = { value, onChange };

  function type(words: string | null): void {
    edit.current = { words };
    setTyped(words);
    setError(undefined);
    onSearch(words ?? "");
  }
  function hold(option: Option | null): void {
    if (option?.id !== latest.current.value?.id) latest.current.onChange(option);
  }
  function choose(option: Option | null): void {
    type(null);
    hold(option);
  }
  async function lookUp(words: string): Promise<boolean> {
    const asked = edit.current;
    const found = words === "" ? null : words === value?.label ? value : await named(words).catch(messageOf);
    if (edit.current !== asked) return false;
    if (typeof found !== "string") {
      choose(found);
      return true;
    }
    edit.current = { words: asked.words };
    setError(found);
    hold(null);
    return false;
  }
  async function settle(): Promise<boolean> {
    const { current } = edit;
    if (current.words === null) return true;
    current.settled ??= lookUp(current.words.trim());
    return current.settled;
  }
  useSettleBeforeSubmit(typed !== null, settle);

  return (
    <AriaComboBox
      className="field"
      allowsEmptyCollection
      allowsCustomValue
      validationBehavior="aria"
      isInvalid={error !== undefined}
      items={options}
      inputValue={typed ?? value?.label ?? ""}
      onInputChange={type}
      onFocus={() => onSearch(typed ?? "")}
      onBlur={settle}
      onKeyDown={({ key }) => key === "Enter" && settle()}
      value={typed === null ? (value?.id ?? null) : null}
      onChange={(id) => {
        const chosen = options.find((option) => option.id === id);
        if (chosen) choose(chosen);
      }}
    >
      <FieldParts {...labels} error={error}>
        <div className="combo">
          <Input className="input" placeholder={placeholder} maxLength={200} />
          {value || error ? (
            <Button
              slot={null}
              variant="quiet"
              icon={X}
              aria-label={`Clear ${labels.label}`}
              onPress={() => choose(null)}
            />
          ) : (
            <Button variant="quiet" icon={ChevronsUpDown} />
          )}
        </div>
      </FieldParts>
      <Popover className="popover" offset={4} placement="bottom start">
        <ListBox<Option> renderEmptyState={() => <div className="item muted">{status}</div>}>
          {(option) => (
            <ListBoxItem className="item" textValue={option.label}>
              <span className="grow">
                <Name>{option.label}</Name>
                {option.detail && <Name muted>{option.detail}</Name>}
              </span>
            </ListBoxItem>
          )}
        </ListBox>
      </Popover>
    </AriaComboBox>
  );
}
