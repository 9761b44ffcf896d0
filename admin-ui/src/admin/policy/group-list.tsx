import { ArrowDown, ArrowUp } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "react-aria-components/Link";
import type { Outputs } from "../../api/client.ts";
import { useSession } from "../../shell/session.ts";
import { Button } from "../../ui/button.tsx";
import { Badge } from "../../ui/status.tsx";
import { Name } from "../../ui/text.tsx";
import { GroupChooser } from "../choosers.tsx";
import { ruleHref } from "../links.tsx";
import { isAbout } from "./draft.ts";
import { OverrideMark } from "./org-tree.tsx";
import { EndBadge } from "./rule-list.tsx";
import type { Drafting } from "./use-draft.ts";

interface GroupsProps {
  groups: Outputs["policy"]["current"]["groups"];
  draft: Drafting;
  selectedId: string | undefined;
  onSelect(id: string): void;
}

export function GroupList({ groups, draft, selectedId, onSelect }: GroupsProps): ReactNode {
  const { can } = useSession();
  // The chooser never holds a value, so only a fresh one closes its list.
  const [choices, setChoices] = useState(0);
  const added = draft.edits.flatMap((edit) => ("target" in edit && edit.target.kind === "group" ? edit.target.id : []));
  const natural = [...new Set([...groups.map(({ id }) => id), ...added])];
  const drafted = draft.edits.find((edit) => edit.kind === "groupOrder")?.groupIds ?? [];
  const order = [...new Set([...drafted.filter((id) => natural.includes(id)), ...natural])];
  const at = order.indexOf(selectedId ?? "");
  const move = (by: number): void =>
    draft.edit(
      { kind: "groupOrder", groupIds: order.toSpliced(at, 1).toSpliced(at + by, 0, selectedId ?? "") },
      natural,
    );
  return (
    <>
      {can.edit && (
        <GroupChooser
          key={choices}
          label="Add a group rule"
          hideLabel
          placeholder="Add a group rule"
          value={null}
          onChange={(group) => {
            if (!group) return;
            setChoices(choices + 1);
            onSelect(group.id);
          }}
        />
      )}
      <p className="muted caption">
        {order.length === 0 ? "No group has a rule yet. " : ""}A group’s rule overrides the settings of its members’
        OUs. If two groups set the same thing, the one that is higher in this list wins.
      </p>
      <ol className="groups" aria-label="Group rules by priority">
        {order.map((id, index) => {
          const saved = groups.find((group) => group.id === id);
          const target = { kind: "group", id } as const;
          return (
            <li key={id}>
              <Link href={ruleHref(target)} className="unit" aria-current={id === selectedId ? "true" : undefined}>
                <span className="rank number">{index + 1}</span>
                <span className="grow">
                  <Name>{saved?.name ?? draft.names[id] ?? id}</Name>
                </span>
                {saved?.deleted && <Badge tone="bad">Deleted</Badge>}
                <EndBadge until={saved?.until} />
                <OverrideMark
                  overrides={Object.keys(saved?.settings ?? {}).length}
                  drafted={draft.edits.some((edit) => isAbout(edit, target))}
                />
              </Link>
            </li>
          );
        })}
      </ol>
      {can.edit && at >= 0 && order.length > 1 && (
        <div className="row">
          <Button repeats icon={ArrowUp} isDisabled={at === 0} onPress={() => move(-1)}>
            Move up
          </Button>
          <Button repeats icon={ArrowDown} isDisabled={at === order.length - 1} onPress={() => move(1)}>
            Move down
          </Button>
        </div>
      )}
    </>
  );
}
