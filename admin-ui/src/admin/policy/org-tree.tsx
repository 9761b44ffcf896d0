import { ChevronRight } from "lucide-react";
import { type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import { Button, Tree, TreeItem, TreeItemContent, TreeLoadMoreItem } from "react-aria-components/Tree";
import { ListLayout, Virtualizer } from "react-aria-components/Virtualizer";
import { VisuallyHidden } from "react-aria-components/VisuallyHidden";
import type { Outputs } from "../../api/client.ts";
import { useDebounced } from "../../shell/use-debounced.ts";
import { SearchField } from "../../ui/fields.tsx";
import { Badge } from "../../ui/status.tsx";
import { Name } from "../../ui/text.tsx";
import { count } from "../../words/format.ts";
import { pathLabel } from "../links.tsx";

type Unit = Outputs["policy"]["tree"][number];

/** Rows that one level gains each time that its end is scrolled to. */
const BATCH = 150;
const ROW_HEIGHT = 32;

export function OverrideMark({ overrides, drafted }: { overrides: number; drafted: boolean }): ReactNode {
  if (drafted) return <Badge tone="warn">Draft</Badge>;
  if (overrides === 0) return null;
  return (
    <Badge tone="accent">
      <span aria-hidden title={count(overrides, "override")}>
        {overrides}
      </span>
      <VisuallyHidden elementType="span">{count(overrides, "override")}</VisuallyHidden>
    </Badge>
  );
}

interface TreeProps {
  units: Unit[];
  selectedId: string | undefined;
  draftedIds: ReadonlySet<string>;
  onSelect(id: string): void;
}

export function OrgTree({ units, selectedId, draftedIds, onSelect }: TreeProps): ReactNode {
  const [words, setWords] = useState("");
  const search = useDebounced(words).trim().toLowerCase();
  const childrenOf = useMemo(() => Map.groupBy(units, ({ parentId }) => parentId), [units]);
  const selectedPath = units.find(({ id }) => id === selectedId)?.path ?? "";
  const leadsToSelected = ({ path }: Unit): boolean => `${selectedPath}/`.startsWith(`${path}/`);
  const [toggled, setToggled] = useState(new Map<string, boolean>());
  const [limits, setLimits] = useState<Record<string, number>>({});
  const isOpen = (unit: Unit): boolean => toggled.get(unit.id) ?? (unit.parentId === null || leadsToSelected(unit));
  const expanded = new Set(units.filter(isOpen).map(({ id }) => id));

  // A link may name an OU far down the tree. Rows are built in order, so its place is known once they are.
  let built = 0;
  let selectedRow = 0;
  const tree = useRef<HTMLDivElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: only on arrival; afterwards the admin does the scrolling.
  useEffect(() => {
    const frame = requestAnimationFrame(() =>
      tree.current?.scrollTo(0, selectedRow * ROW_HEIGHT - tree.current.clientHeight / 2),
    );
    return () => cancelAnimationFrame(frame);
  }, []);

  // Only open levels are built, so a large directory costs no more than a small one.
  const rows = (level: Unit[], key: string): ReactNode => {
    const limit = Math.max(limits[key] ?? BATCH, search ? 0 : level.findIndex(leadsToSelected) + 1);
    return (
      <>
        {level.slice(0, limit).map((unit) => {
          if (unit.id === selectedId) selectedRow = built;
          built++;
          const children = search ? undefined : childrenOf.get(unit.id);
          const label = search || unit.parentId === null ? pathLabel(unit.path) : unit.name;
          return (
            <TreeItem key={unit.id} id={unit.id} textValue={label} hasChildItems={Boolean(children)} className="unit">
              <TreeItemContent>
                <Button slot="chevron" className="chevron">
                  <ChevronRight />
                </Button>
                <span className="grow">
                  <Name>{label}</Name>
                </span>
                {unit.deleted && <Badge tone="bad">Deleted</Badge>}
                <OverrideMark overrides={unit.overrides.length} drafted={draftedIds.has(unit.id)} />
              </TreeItemContent>
              {children && expanded.has(unit.id) && rows(children, unit.id)}
            </TreeItem>
          );
        })}
        {level.length > limit && <TreeLoadMoreItem onLoadMore={() => setLimits({ ...limits, [key]: limit + BATCH })} />}
      </>
    );
  };

  return (
    <>
      <SearchField label="Search OUs" value={words} onChange={setWords} />
      <Virtualizer layout={ListLayout} layoutOptions={{ rowSize: ROW_HEIGHT, loaderSize: 0 }}>
        <Tree
          key={search}
          ref={tree}
          aria-label="Organizational units"
          className="tree"
          selectionMode="single"
          selectionBehavior="replace"
          disallowEmptySelection
          selectedKeys={selectedId ? [selectedId] : []}
          onSelectionChange={([id]) => id !== undefined && onSelect(String(id))}
          expandedKeys={expanded}
          onExpandedChange={(keys) =>
            setToggled(
              new Map([
                ...toggled,
                ...[...expanded.symmetricDifference(keys)].map((id) => [String(id), keys.has(id)] as const),
              ]),
            )
          }
          renderEmptyState={() => <p className="muted small">No OU matches.</p>}
        >
          {search
            ? rows(
                units.filter(({ path }) => path.toLowerCase().includes(search)),
                `?${search}`,
              )
            : rows(childrenOf.get(null) ?? [], "")}
        </Tree>
      </Virtualizer>
    </>
  );
}
