import { LoaderCircle, type LucideIcon } from "lucide-react";
import { type MouseEvent, type ReactNode, useRef } from "react";
import { Button as AriaButton, type ButtonProps } from "react-aria-components/Button";
import { Link } from "react-aria-components/Link";

export type Variant = "primary" | "secondary" | "quiet" | "danger";

interface Look {
  variant?: Variant;
  icon?: LucideIcon;
  /** Without it the button shows only its icon, and needs an `aria-label`. */
  children?: ReactNode;
}

/** The second half of a double click lands on whatever the first half put under the pointer, so it does nothing. */
function ignoreSecondClick(event: MouseEvent): boolean {
  if (event.detail > 1) event.preventDefault();
  return event.detail > 1;
}

interface Props extends Look, Omit<ButtonProps, "children"> {
  /** For a button that people press many times in a row, such as Next page: every click counts. */
  repeats?: boolean;
}

export function Button({ variant = "secondary", icon: Icon, repeats, onPress, children, ...props }: Props): ReactNode {
  const ignoring = useRef(false);
  return (
    <AriaButton
      {...props}
      className={`button ${variant} ${children ? "" : "icon"}`}
      onClickCapture={(event) => {
        ignoring.current = !repeats && ignoreSecondClick(event);
      }}
      onPress={(event) => {
        if (!ignoring.current || event.pointerType === "keyboard") onPress?.(event);
      }}
    >
      {props.isPending ? <LoaderCircle className="spinner" /> : Icon && <Icon />}
      {children}
    </AriaButton>
  );
}

export function LinkButton({ variant = "secondary", icon: Icon, children, href }: Look & { href: string }): ReactNode {
  return (
    <Link href={href} className={`button ${variant}`} onClickCapture={ignoreSecondClick}>
      {Icon && <Icon />}
      {children}
    </Link>
  );
}
