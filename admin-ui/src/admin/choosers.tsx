import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { api } from "../api/client.ts";
import { messageOf } from "../api/errors.ts";
import { useDebounced } from "../shell/use-debounced.ts";
import type { Option } from "../ui/choices.tsx";
import { type Chooser, ComboBox } from "../ui/combo-box.tsx";
import { countPeople } from "../words/format.ts";

const LIMIT = 30;
const ORG_UNIT = "organizational unit";

/** Searches the directory as the admin types, and not before they have come to it. */
function DirectoryChooser({
  kind,
  find,
  ...chooser
}: Chooser & { kind: string; find(search: string): Promise<Option[]> }): ReactNode {
  const [words, setWords] = useState<string>();
  const search = useDebounced(words ?? "");
  const { data, error, isFetching } = useQuery({
    queryKey: ["choose", kind, search],
    queryFn: () => find(search),
    enabled: words !== undefined,
    placeholderData: keepPreviousData,
  });
  const status = error ? messageOf(error) : isFetching ? "Searching…" : `No ${kind} matches`;
  // Part of a name is not enough, even with one match: a grant must never rest on a guess.
  async function named(name: string): Promise<Option> {
    const [option, another] = (await find(name)).filter(({ label }) => label.toLowerCase() === name.toLowerCase());
    if (option && !another) return option;
    throw new Error(
      `That is not the full ${kind === ORG_UNIT ? "path" : "address"} of one ${kind}. Choose from the list.`,
    );
  }
  return <ComboBox {...chooser} options={data ?? []} status={status} onSearch={setWords} named={named} />;
}

async function findPeople(search: string): Promise<Option[]> {
  const { people } = await api.people.search.query({ search, limit: LIMIT });
  return people.map(({ id, email, name }) => ({ id, label: email, detail: name }));
}

async function findOrgUnits(search: string): Promise<Option[]> {
  const units = await api.directory.orgUnits.query({ search });
  return units.slice(0, LIMIT).map(({ id, path, people }) => ({ id, label: path, detail: countPeople(people) }));
}

async function findGroups(search: string): Promise<Option[]> {
  const groups = await api.directory.groups.query({ search, limit: LIMIT });
  return groups.map(({ id, email, name }) => ({ id, label: email, detail: name }));
}

export const PersonChooser = (props: Chooser): ReactNode => (
  <DirectoryChooser kind="person" find={findPeople} {...props} />
);
export const OrgUnitChooser = (props: Chooser): ReactNode => (
  <DirectoryChooser kind={ORG_UNIT} find={findOrgUnits} {...props} />
);
export const GroupChooser = (props: Chooser): ReactNode => (
  <DirectoryChooser kind="group" find={findGroups} {...props} />
);

/** For a choice that is kept by its address or path alone. */
export const optionFor = (label: string | undefined): Option | null => (label ? { id: label, label } : null);
