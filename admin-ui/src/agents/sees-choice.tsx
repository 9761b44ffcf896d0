import type { Access } from "@picket/server/rules/policy/settings.ts";
import type { ReactNode } from "react";
import { OptionCards } from "../ui/choices.tsx";

export type Sees = "all" | "assigned";

const EVERYTHING = {
  picked: { label: "All files that I pick", detail: "This includes files that I pick later." },
  sources: {
    label: "Any file that my admin’s policy allows",
    detail: "It can search and read files in the approved sources, even if I have not picked them.",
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
