import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import { Select as AriaSelect, Button, ListBox, ListBoxItem, Popover, SelectValue } from "react-aria-components/Select";
import type { ChoiceProps } from "./choices.tsx";
import { FieldParts, type Labelled } from "./fields.tsx";

export function Select<Id extends string>({
  options,
  value,
  onChange,
  ...labels
}: ChoiceProps<Id> & Labelled): ReactNode {
  return (
    <AriaSelect className="field" value={value} onChange={(id) => onChange(id as Id)}>
      <FieldParts {...labels}>
        <Button className="input select">
          <SelectValue className="name" />
          <ChevronDown />
        </Button>
      </FieldParts>
      <Popover className="popover" offset={4}>
        <ListBox items={options}>
          {(option) => (
            <ListBoxItem className="item" textValue={option.label}>
              <bdi>{option.label}</bdi>
            </ListBoxItem>
          )}
        </ListBox>
      </Popover>
    </AriaSelect>
  );
}
