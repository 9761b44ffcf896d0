import type { Access } from "@picket/server/rules/policy/settings.ts";
import type { ReactNode } from "react";
import { here } from "../shell/navigate.ts";
import { hrefOf } from "../shell/use-url-state.ts";
import { LinkButton } from "../ui/button.tsx";

export const CONNECTION_TERMS: Record<Access, string> = {
  picked:
    "Google will let Picket open only the files that you pick and any that your agents create. The rest of your Drive stays closed to it.",
  sources:
    "Google will ask you to let Picket read all of your Drive. Your agents can then search and read any file that your admin’s policy allows, even if you have not picked it.",
};

export function ConnectDrive({ access, again }: { access: Access; again?: boolean }): ReactNode {
  return (
    <LinkButton variant="primary" href={hrefOf("/auth/drive", { access, next: here() })}>
      {access === "sources" ? "Allow wider access" : `${again ? "Reconnect" : "Connect"} Drive`}
    </LinkButton>
  );
}

export function AccessReason({ reason }: { reason: string }): ReactNode {
  if (!reason) return null;
  return (
    <>
      {" "}
      Your admin’s reason: “<bdi>{reason}</bdi>”
    </>
  );
}
