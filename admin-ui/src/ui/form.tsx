import { createContext, type ReactNode, use, useEffect, useEffectEvent, useRef, useState } from "react";
import { Form as AriaForm } from "react-aria-components/Form";
import { flushSync } from "react-dom";

/** Turns what was typed into the field's value. False if it cannot, and then the field says why. */
type Settle = () => Promise<boolean>;

/** The fields that hold text which is not yet part of their value. */
export interface TypedFields {
  any: boolean;
  add(settle: Settle): () => void;
  /** Runs `action` once every field has made its text its value, and not at all if one cannot. */
  afterSettling(action: () => void): Promise<void>;
}

export const TypedFieldsContext = createContext<TypedFields["add"] | null>(null);

/** For whatever submits fields. Put `add` in a `TypedFieldsContext` around them, as `Form` does. */
export function useTypedFields(): TypedFields {
  const [fields, setFields] = useState<Settle[]>([]);
  const [add] = useState(() => (settle: Settle) => {
    setFields((others) => [...others, settle]);
    return () => setFields((all) => all.filter((other) => other !== settle));
  });
  async function afterSettling(action: () => void): Promise<void> {
    for (const settle of fields) {
      const settled = await settle();
      // The next field, and then the action, must see the value that this one has just set.
      flushSync(() => setFields((all) => [...all]));
      if (!settled) return;
    }
    action();
  }
  return { any: fields.length > 0, add, afterSettling };
}

/** For a field: while it holds typed text, its form calls `settle` before it submits. */
export function useSettleBeforeSubmit(isTyped: boolean, settle: Settle): void {
  const add = use(TypedFieldsContext);
  const latest = useEffectEvent(settle);
  useEffect(() => (isTyped ? add?.(() => latest()) : undefined), [add, isTyped]);
}

interface FormProps {
  className?: string;
  /** Something that it needs is missing. Typed text may yet supply that, so it does not disable the button then. */
  isIncomplete?: boolean | undefined;
  onSubmit(): void;
  children(submitButton: { type: "submit"; isDisabled: boolean }): ReactNode;
}

/** A form that submits what is on screen, and never a field's older value. */
export function Form({ className, isIncomplete = false, onSubmit, children }: FormProps): ReactNode {
  const typed = useTypedFields();
  const submit = useRef(onSubmit);
  useEffect(() => {
    submit.current = () => isIncomplete || onSubmit();
  });
  return (
    <AriaForm
      className={className}
      onSubmit={(event) => {
        event.preventDefault();
        void typed.afterSettling(() => submit.current());
      }}
    >
      <TypedFieldsContext value={typed.add}>
        {children({ type: "submit", isDisabled: isIncomplete && !typed.any })}
      </TypedFieldsContext>
    </AriaForm>
  );
}
