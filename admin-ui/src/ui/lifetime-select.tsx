import type { ReactNode } from "react";
import { Select } from "./select.tsx";

const OPTIONS = [7, 30, 90, 180, 365].map((days) => ({ id: String(days), label: `${days} days` }));

export function LifetimeSelect({ days, onChange }: { days: number; onChange(days: number): void }): ReactNode {
  return (
    <Select label="Expires after" options={OPTIONS} value={String(days)} onChange={(id) => onChange(Number(id))} />
  );
}
