import type { ReactNode } from "react";
import { type Option, OptionCards } from "../../ui/choices.tsx";
import { ROLES, type Role } from "../../words/roles.ts";
import { OrgUnitChooser } from "../choosers.tsx";

export interface RoleChoice {
  role: Role;
  orgUnit: Option | null;
}

export const LEAST_ROLE: RoleChoice = { role: "auditor", orgUnit: null };

export const isComplete = ({ role, orgUnit }: RoleChoice): boolean => role !== "ou_admin" || orgUnit !== null;

export const roleInput = ({ role, orgUnit }: RoleChoice): { role: Role; orgUnitId: string | null } => ({
  role,
  orgUnitId: role === "ou_admin" ? (orgUnit?.id ?? null) : null,
});

export const roleLabel = ({ role, orgUnitPath }: { role: Role; orgUnitPath: string | null }): string =>
  orgUnitPath ? `${ROLES[role].label} of ${orgUnitPath}` : ROLES[role].label;

const OPTIONS = Object.entries(ROLES).map(([id, words]) => ({ id: id as Role, ...words }));

export function RoleFields({ value, onChange }: { value: RoleChoice; onChange(value: RoleChoice): void }): ReactNode {
  return (
    <>
      <OptionCards
        label="Role"
        options={OPTIONS}
        value={value.role}
        onChange={(role) => onChange({ ...value, role })}
      />
      {value.role === "ou_admin" && (
        <OrgUnitChooser
          label="OU"
          placeholder="Type to search"
          value={value.orgUnit}
          onChange={(orgUnit) => onChange({ ...value, orgUnit })}
        />
      )}
    </>
  );
}
