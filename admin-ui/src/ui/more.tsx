import { type ReactNode, useState } from "react";

/** A disclosure that draws its content only while it is open, since that may be thousands of entries. */
export function More({ label, children }: { label: string; children: ReactNode }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{label}</summary>
      {open && children}
    </details>
  );
}
