import type { ReactNode } from "react";
import type { Outputs } from "../api/client.ts";
import { Badge } from "../ui/status.tsx";
import type { Column } from "../ui/table.tsx";
import { Name } from "../ui/text.tsx";
import { formatDate, formatRelative } from "../words/format.ts";
import { FileIcon } from "./file-type.tsx";

export type Pick = Outputs["people"]["picks"]["picks"][number];

export function FileLine({ name, mimeType, detail }: { name: string; mimeType: string; detail?: string }): ReactNode {
  return (
    <div className="row wide">
      <FileIcon mimeType={mimeType} />
      <div className="grow">
        <strong>
          <Name>{name}</Name>
        </strong>
        {detail && <Name muted>{detail}</Name>}
      </div>
    </div>
  );
}

export const FILE_COLUMN: Column<Pick> = {
  title: "File",
  cell: ({ name, mimeType, sourceLabel }) => (
    <FileLine name={name} mimeType={mimeType} detail={sourceLabel ?? "Shared drive"} />
  ),
};

export const EXPIRY_COLUMN: Column<Pick> = {
  title: "Expires",
  width: 8,
  titledOnPhone: true,
  cell({ expiry, expiresAt }) {
    if (!expiresAt) return <span className="muted">Unknown</span>;
    if (expiry === "live") return <span className="muted">{formatDate(expiresAt)}</span>;
    return expiry === "soon" ? (
      <Badge tone="warn">{formatRelative(expiresAt)}</Badge>
    ) : (
      <Badge tone="bad">Expired</Badge>
    );
  },
};
