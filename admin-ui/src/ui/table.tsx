import type { ReactNode } from "react";
import {
  Column as AriaColumn,
  Table as AriaTable,
  Cell,
  Row,
  TableBody,
  TableHeader,
} from "react-aria-components/Table";
import { VisuallyHidden } from "react-aria-components/VisuallyHidden";
import { Checkbox } from "./checkbox.tsx";

export interface Column<Item> {
  title: string;
  /** In rem. Columns without one share what is left. */
  width?: number;
  /** `actions` is right-aligned too, and its title is only read aloud. */
  kind?: "number" | "actions";
  /** On a phone there is no header row, so a bare date or number needs its title beside it. */
  titledOnPhone?: boolean;
  cell(item: Item): ReactNode;
}

interface TableProps<Item> {
  label: string;
  /** The first names its row. One that is false is left out. */
  columns: (Column<Item> | false)[];
  items: readonly Item[];
  keyOf(item: Item): string;
  empty: ReactNode;
  onOpen?(item: Item): void;
  selection?: { keys: ReadonlySet<string>; onChange(keys: Set<string>): void };
}

export function Table<Item>({ label, items, keyOf, empty, onOpen, selection, ...props }: TableProps<Item>): ReactNode {
  if (items.length === 0) return <div className="card">{empty}</div>;
  const columns = props.columns.filter((column) => column !== false);
  return (
    <div className="card table-frame">
      <AriaTable
        aria-label={label}
        className="table"
        selectionMode={selection ? "multiple" : "none"}
        selectedKeys={selection?.keys}
        onSelectionChange={(keys) =>
          selection?.onChange(new Set(keys === "all" ? items.map(keyOf) : [...keys].map(String)))
        }
      >
        <TableHeader>
          {selection && (
            <AriaColumn className="check">
              <Checkbox slot="selection" />
            </AriaColumn>
          )}
          {columns.map(({ title, width, kind }, index) => (
            <AriaColumn
              key={title}
              isRowHeader={index === 0}
              className={kind ? "end" : ""}
              style={{ width: width && `${width}rem` }}
            >
              {kind === "actions" ? <VisuallyHidden>{title}</VisuallyHidden> : title}
            </AriaColumn>
          ))}
        </TableHeader>
        <TableBody>
          {items.map((item) => (
            <Row key={keyOf(item)} id={keyOf(item)} onAction={onOpen && (() => onOpen(item))}>
              {selection && (
                <Cell className="check">
                  <Checkbox slot="selection" />
                </Cell>
              )}
              {columns.map(({ title, kind, cell, titledOnPhone = kind === "number" }) => (
                <Cell key={title} data-title={titledOnPhone ? title : undefined} className={kind ? "end" : ""}>
                  {cell(item)}
                </Cell>
              ))}
            </Row>
          ))}
        </TableBody>
      </AriaTable>
    </div>
  );
}
