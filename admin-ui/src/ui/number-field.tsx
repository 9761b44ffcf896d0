import type { ReactNode } from "react";
import { NumberField as AriaNumberField, Input } from "react-aria-components/NumberField";
import { FieldParts, type Labelled } from "./fields.tsx";

interface NumberProps extends Labelled {
  min: number;
  max: number;
  value: number;
  onChange(value: number): void;
}

/** A whole number within bounds. Emptying it changes nothing. */
export function NumberField({ min, max, value, onChange, ...labels }: NumberProps): ReactNode {
  return (
    <AriaNumberField
      className="field"
      minValue={min}
      maxValue={max}
      step={1}
      isWheelDisabled
      value={value}
      onChange={(next) => Number.isNaN(next) || onChange(next)}
    >
      <FieldParts {...labels}>
        <Input className="input short" />
      </FieldParts>
    </AriaNumberField>
  );
}
