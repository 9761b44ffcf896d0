import type { Access } from "@picket/server/rules/policy/settings.ts";
import type { ReactNode } from "react";
import { here } from "../shell/navigate.ts";
import { hrefOf } from "../shell/use-url-state.ts";
import { LinkButton } from "../ui/button.tsx";

export const CONNECTION_TERMS: Record<Access, string> = {
  picked: "Google will let Picket open only the files that you pick, and nothing else in your Drive.",
  sources:
    "Google will ask to let Picket read all of your Drive. Agents can then search and read any eligible file in the sources that your admin has approved, picked or not.",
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
