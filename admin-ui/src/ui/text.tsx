import type { ReactNode } from "react";
import { formatMoment, formatRelative, type Instant } from "../words/format.ts";

/** Text that someone else chose, on one line, unable to reorder what stands around it. */
export function Name({ children, muted }: { children: string; muted?: boolean }): ReactNode {
  return (
    <bdi className={muted ? "name muted small" : "name"} title={children}>
      {children}
    </bdi>
  );
}

export function When({ at, never = "Never" }: { at: Instant | null | undefined; never?: string }): ReactNode {
  if (!at) return <span className="muted">{never}</span>;
  return (
    <time className="nowrap" dateTime={new Date(at).toISOString()} title={formatMoment(at)}>
      {formatRelative(at)}
    </time>
  );
}

export function Avatar({ name }: { name: string }): ReactNode {
  const initials = name.match(/(?<=^|\s)\p{L}/gu)?.slice(0, 2) ?? [];
  return (
    <span className="tile round tone-accent" aria-hidden>
      {initials.join("").toUpperCase()}
    </span>
  );
}
