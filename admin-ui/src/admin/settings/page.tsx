import type { ReactNode } from "react";
import { GoogleError } from "../../shell/google-error.tsx";
import { useSession } from "../../shell/session.ts";
import { Page } from "../../ui/page.tsx";
import { Notice } from "../../ui/status.tsx";
import { Tabs } from "../../ui/tabs.tsx";
import { Directory } from "./directory.tsx";
import { Retention } from "./retention.tsx";
import { Roles } from "./roles.tsx";
import { Tokens } from "./tokens.tsx";

const TABS = [
  { id: "roles", label: "Roles", content: <Roles /> },
  { id: "tokens", label: "Admin tokens", content: <Tokens /> },
  { id: "directory", label: "Directory", content: <Directory /> },
  { id: "retention", label: "Retention", content: <Retention /> },
];

export default function SettingsPage(): ReactNode {
  const { can } = useSession();
  return (
    <Page
      title="Settings"
      description="Manage who runs Picket, how it reads your directory, and how long it keeps the audit log."
    >
      <GoogleError />
      {can.seeWorkspace ? (
        <Tabs label="Settings" tabs={TABS} />
      ) : (
        <Notice>These settings concern the whole Workspace, so only super admins and auditors see them.</Notice>
      )}
    </Page>
  );
}
