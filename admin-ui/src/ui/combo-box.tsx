import { ChevronsUpDown, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { ComboBox as AriaComboBox, Input, ListBox, ListBoxItem, Popover } from "react-aria-components/ComboBox";
import { Button } from "./button.tsx";
import type { Option } from "./choices.tsx";
import { FieldParts, type Labelled } from "./fields.tsx";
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
}

/** One of too many options to list. */
export function ComboBox({
  options,
  status,
  onSearch,
  value,
  onChange,
  placeholder,
  ...labels
}: ComboBoxProps): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  const type = (words: string | null): void => {
    setTyped(words);
    onSearch(words ?? "");
  };
  return (
    <AriaComboBox
      className="field"
      allowsEmptyCollection
      items={options}
      inputValue={typed ?? value?.label ?? ""}
      onInputChange={type}
      onFocus={() => onSearch(typed ?? "")}
      onBlur={() => type(null)}
      value={value?.id ?? null}
      onChange={(id) => {
        const chosen = options.find((option) => option.id === id);
        if (chosen ? chosen.id !== value?.id : typed === "") onChange(chosen ?? null);
        type(null);
      }}
    >
      <FieldParts {...labels}>
        <div className="combo">
          <Input className="input" placeholder={placeholder} maxLength={200} />
          {value ? (
            <Button
              slot={null}
              variant="quiet"
              icon={X}
              aria-label={`Clear ${labels.label}`}
              onPress={() => onChange(null)}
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
