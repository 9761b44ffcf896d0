import { LoaderCircle, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { Button as AriaButton, type ButtonProps } from "react-aria-components/Button";
import { Link } from "react-aria-components/Link";

export type Variant = "primary" | "secondary" | "quiet" | "danger";

interface Look {
  variant?: Variant;
  icon?: LucideIcon;
  /** Without it the button shows only its icon, and needs an `aria-label`. */
  children?: ReactNode;
}

export function Button({
  variant = "secondary",
  icon: Icon,
  children,
  ...props
}: Look & Omit<ButtonProps, "children">): ReactNode {
  return (
    <AriaButton {...props} className={`button ${variant} ${children ? "" : "icon"}`}>
      {props.isPending ? <LoaderCircle className="spinner" /> : Icon && <Icon />}
      {children}
    </AriaButton>
  );
}

export function LinkButton({ variant = "secondary", icon: Icon, children, href }: Look & { href: string }): ReactNode {
  return (
    <Link href={href} className={`button ${variant}`}>
      {Icon && <Icon />}
      {children}
    </Link>
  );
}
