import { CircleAlert, CircleCheck, Info, type LucideIcon, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";

export type Tone = "neutral" | "accent" | "good" | "warn" | "bad";

export const TONE_ICONS: Record<Tone, LucideIcon> = {
  neutral: Info,
  accent: Info,
  good: CircleCheck,
  warn: TriangleAlert,
  bad: CircleAlert,
};

export function Badge({ tone = "neutral", children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return <span className={`badge tone-${tone}`}>{children}</span>;
}

export function Tile({ tone = "neutral", icon: Icon }: { tone?: Tone; icon: LucideIcon }): ReactNode {
  return (
    <span className={`tile tone-${tone}`}>
      <Icon />
    </span>
  );
}

interface NoticeProps {
  tone?: Tone;
  title?: ReactNode;
  action?: ReactNode;
  /** Scrolls to it when it appears, for the result of something done further down the page. */
  reveal?: boolean;
  children?: ReactNode;
}

function scrollTo(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

export function Notice({ tone = "neutral", title, action, reveal, children }: NoticeProps): ReactNode {
  const Icon = TONE_ICONS[tone];
  return (
    <div className={`notice tone-${tone}`} role={tone === "bad" ? "alert" : "status"} ref={reveal ? scrollTo : null}>
      <Icon />
      <div className="grow">
        {title && <strong>{title}</strong>}
        {children && <div>{children}</div>}
      </div>
      {action}
    </div>
  );
}
