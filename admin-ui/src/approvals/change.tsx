import { columnName } from "@picket/server/documents/table.ts";
import { diffWordsWithSpace } from "diff";
import { type ReactNode, useMemo } from "react";
import { reveal } from "./exact.tsx";
import type { Request } from "./wording.ts";
import "./change.css";

/** Past this many differences a comparison is slow, and says no more than the two whole texts do. */
const MOST_DIFFERENCES = 200;

function Replaced({ before, after }: { before: string; after: string }): ReactNode {
  if (before === after) return reveal(after);
  return (
    <>
      {before && <del>{reveal(before)}</del>}
      {after && <ins>{reveal(after)}</ins>}
    </>
  );
}

export function TextChange({ change: { before, after } }: { change: NonNullable<Request["change"]> }): ReactNode {
  const parts = useMemo(() => diffWordsWithSpace(before, after, { maxEditLength: MOST_DIFFERENCES }), [before, after]);
  return (
    <div className="change" dir="auto">
      {parts?.map(({ added, removed, value }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: the parts never move
        <Replaced key={index} before={added ? "" : value} after={removed ? "" : value} />
      )) ?? <Replaced before={before} after={after} />}
    </div>
  );
}

/** Rows without a number are new ones, below the sheet's data. */
export function CellChanges({
  cells: { top, left, before, after },
}: {
  cells: NonNullable<Request["cells"]>;
}): ReactNode {
  const width = Math.max(...after.map(({ length }) => length));
  const columns = Array.from({ length: width }, (_, across) => columnName(left + across));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a wide table
    <div className="change cells" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">Row</th>
            {columns.map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {after.map((row, down) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: the rows never move
            <tr key={down}>
              <th scope="row">{top === null ? "New" : top + down}</th>
              {columns.map((name, across) => {
                const old = before[down]?.[across] ?? "";
                return (
                  <td key={name} dir="auto">
                    <Replaced before={old} after={row[across] ?? old} />
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
