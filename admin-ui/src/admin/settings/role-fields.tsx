import type { ReactNode } from "react";
import { type Option, OptionCards } from "../../ui/choices.tsx";
import { ROLES, type Role } from "../../words/roles.ts";
import { OrgUnitChooser } from "../choosers.tsx";

/** Only a token can be a policy editor. */
type PersonRole = Exclude<Role, "policy_editor">;

export interface RoleChoice<Among extends Role = PersonRole> {
  role: Among;
  orgUnit: Option | null;
}

export const LEAST_ROLE: RoleChoice = { role: "auditor", orgUnit: null };

export const isComplete = ({ role, orgUnit }: RoleChoice<Role>): boolean => role !== "ou_admin" || orgUnit !== null;

export function roleInput<Among extends Role>({
  role,
  orgUnit,
}: RoleChoice<Among>): { role: Among; orgUnitId: string | null } {
  return { role, orgUnitId: role === "ou_admin" ? (orgUnit?.id ?? null) : null };
}

export function roleLabel(held: { role: Role; orgUnitPath: string | null; orgUnitDeleted: boolean }): string {
  const { role, orgUnitPath, orgUnitDeleted } = held;
  return `${ROLES[role].label}${orgUnitPath ? ` of ${orgUnitPath}` : ""}${orgUnitDeleted ? " (deleted)" : ""}`;
}

interface FieldsProps<Among extends Role> {
  value: RoleChoice<Among>;
  forToken?: boolean;
  onChange(value: RoleChoice<Among>): void;
}

export function RoleFields<Among extends Role>({ value, forToken, onChange }: FieldsProps<Among>): ReactNode {
  const options = Object.entries(ROLES).flatMap(([id, words]) =>
    forToken || id !== "policy_editor" ? { id: id as Among, ...words } : [],
  );
  return (
    <>
      <OptionCards
        label="Role"
        options={options}
        value={value.role}
        onChange={(role) => onChange({ ...value, role })}
      />
      {value.role === "ou_admin" && (
        <OrgUnitChooser
          label="Organizational unit"
          placeholder="Type to search"
          value={value.orgUnit}
          onChange={(orgUnit) => onChange({ ...value, orgUnit })}
        />
      )}
    </>
  );
}
