import { LoaderCircle, type LucideIcon } from "lucide-react";
import type { MouseEvent, ReactNode } from "react";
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
function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail < 2) return;
  event.preventDefault();
  event.stopPropagation();
}

interface Props extends Look, Omit<ButtonProps, "children"> {
  /** For a button that people press many times in a row, such as Next page: every click counts. */
  repeats?: boolean;
}

export function Button({ variant = "secondary", icon: Icon, repeats, children, ...props }: Props): ReactNode {
  return (
    <AriaButton
      {...props}
      className={`button ${variant} ${children ? "" : "icon"}`}
      onClickCapture={repeats ? undefined : ignoreSecondClick}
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
