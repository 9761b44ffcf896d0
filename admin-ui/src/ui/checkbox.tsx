import { Check, Minus } from "lucide-react";
import type { ReactNode } from "react";
import { CheckboxButton, CheckboxField, type CheckboxFieldProps } from "react-aria-components/Checkbox";

export function Checkbox({
  children,
  ...props
}: Omit<CheckboxFieldProps, "children"> & { children?: ReactNode }): ReactNode {
  return (
    <CheckboxField {...props}>
      <CheckboxButton className="choice">
        {({ isSelected, isIndeterminate }) => (
          <>
            <span className="mark">{isIndeterminate ? <Minus /> : isSelected && <Check />}</span>
            {children}
          </>
        )}
      </CheckboxButton>
    </CheckboxField>
  );
}
