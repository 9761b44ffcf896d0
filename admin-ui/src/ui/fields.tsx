import { Search } from "lucide-react";
import type { ReactNode } from "react";
import { SearchField as AriaSearchField } from "react-aria-components/SearchField";
import { TextArea } from "react-aria-components/TextArea";
import {
  TextField as AriaTextField,
  FieldError,
  Input,
  Label,
  Text,
  type TextFieldProps,
} from "react-aria-components/TextField";
import { VisuallyHidden } from "react-aria-components/VisuallyHidden";

export interface Labelled {
  label: string;
  /** For a control whose surroundings already say what it is. */
  hideLabel?: boolean;
  hint?: string;
}

/** The label, hint and error that every kind of field puts around its control. */
export function FieldParts({
  label,
  hideLabel,
  hint,
  error,
  children,
}: Labelled & { error?: string | undefined; children: ReactNode }): ReactNode {
  const caption = <Label className="label">{label}</Label>;
  return (
    <>
      {hideLabel ? <VisuallyHidden>{caption}</VisuallyHidden> : caption}
      {children}
      {hint && <Text slot="description">{hint}</Text>}
      <FieldError>{error}</FieldError>
    </>
  );
}

type TextProps = Labelled & TextFieldProps & { placeholder?: string; rows?: number };

export function TextField({ label, hideLabel, hint, placeholder, rows, ...props }: TextProps): ReactNode {
  const Control = rows ? TextArea : Input;
  return (
    <AriaTextField autoComplete="off" {...props} className="field">
      <FieldParts {...{ label, hideLabel, hint }}>
        <Control className="input" placeholder={placeholder} rows={rows} dir="auto" />
      </FieldParts>
    </AriaTextField>
  );
}

export function SearchField({
  label,
  ...props
}: {
  label: string;
  value: string;
  onChange(value: string): void;
}): ReactNode {
  return (
    <AriaSearchField {...props} aria-label={label} maxLength={200} className="search">
      <Search />
      <Input className="input" placeholder={label} />
    </AriaSearchField>
  );
}
