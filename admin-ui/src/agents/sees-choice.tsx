import type { Access } from "@picket/server/rules/policy/settings.ts";
import type { ReactNode } from "react";
import { OptionCards } from "../ui/choices.tsx";

export type Sees = "all" | "assigned";

const EVERYTHING = {
  picked: { label: "All files that I pick", detail: "Including those that I pick later." },
  sources: {
    label: "Any eligible file in an approved source",
    detail: "Picked or not. It can search across them too.",
  },
};
const ASSIGNED = {
  label: "Only files that I assign to it",
  detail: "Files that I pick for other agents stay out of its reach.",
};

export function SeesChoice({
  access,
  ...choice
}: {
  access: Access;
  value: Sees;
  onChange(value: Sees): void;
}): ReactNode {
  const options = [
    { id: "all" as const, ...EVERYTHING[access] },
    { id: "assigned" as const, ...ASSIGNED },
  ];
  return <OptionCards label="Which files may it use?" options={options} {...choice} />;
}
