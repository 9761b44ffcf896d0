import type { ReactNode } from "react";
import { count } from "../words/format.ts";
import { Select } from "./select.tsx";

const DAYS = [7, 30, 90, 180, 365];

interface LifetimeProps {
  days: number;
  most?: number;
  onChange(days: number): void;
}

export function LifetimeSelect({ days, most = 365, onChange }: LifetimeProps): ReactNode {
  const options = [...DAYS.filter((each) => each < most), most].map((each) => ({
    id: String(each),
    label: count(each, "day"),
  }));
  return (
    <Select label="Expires after" options={options} value={String(days)} onChange={(id) => onChange(Number(id))} />
  );
}
