import type { ReactNode } from "react";
import { Label, RadioButton, RadioField, RadioGroup } from "react-aria-components/RadioGroup";

export interface Option<Id extends string = string> {
  id: Id;
  label: string;
  detail?: string;
}

export interface ChoiceProps<Id extends string> {
  label: string;
  options: readonly Option<Id>[];
  value: Id;
  onChange(value: Id): void;
}

/** Two to four short options, side by side. */
export function Segmented<Id extends string>({ label, options, value, onChange }: ChoiceProps<Id>): ReactNode {
  return (
    <RadioGroup
      aria-label={label}
      orientation="horizontal"
      className="segmented"
      value={value}
      onChange={(id) => onChange(id as Id)}
    >
      {options.map((option) => (
        <RadioField key={option.id} value={option.id}>
          <RadioButton>{option.label}</RadioButton>
        </RadioField>
      ))}
    </RadioGroup>
  );
}

/** Options that each need a line of explanation. */
export function OptionCards<Id extends string>({ label, options, value, onChange }: ChoiceProps<Id>): ReactNode {
  return (
    <RadioGroup className="field" value={value} onChange={(id) => onChange(id as Id)}>
      <Label className="label">{label}</Label>
      {options.map((option) => (
        <RadioField key={option.id} value={option.id}>
          <RadioButton className="choice option">
            <span className="mark" />
            <span>
              <strong>{option.label}</strong>
              <br />
              <span className="muted small">{option.detail}</span>
            </span>
          </RadioButton>
        </RadioField>
      ))}
    </RadioGroup>
  );
}
