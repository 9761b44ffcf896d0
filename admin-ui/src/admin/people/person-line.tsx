import type { ReactNode } from "react";
import { Badge } from "../../ui/status.tsx";
import { Avatar, Name } from "../../ui/text.tsx";

export function PersonLine({ name, email, status }: { name: string; email: string; status: string }): ReactNode {
  return (
    <div className="row wide">
      <Avatar name={name || email} />
      <div className="grow">
        <strong className="row">
          <Name>{name || email}</Name>
          {status !== "active" && <Badge tone="bad">{status === "deleted" ? "Deleted" : "Suspended"}</Badge>}
        </strong>
        <Name muted>{email}</Name>
      </div>
    </div>
  );
}
