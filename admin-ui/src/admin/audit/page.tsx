import { Braces, Download, RefreshCw, Sheet } from "lucide-react";
import type { ReactNode } from "react";
import { queryClient, trpc } from "../../api/client.ts";
import { navigate } from "../../shell/navigate.ts";
import { hrefOf, useUrlState } from "../../shell/use-url-state.ts";
import { Button } from "../../ui/button.tsx";
import { Menu } from "../../ui/menu.tsx";
import { Page } from "../../ui/page.tsx";
import { FILTER_KEYS, Filters } from "./filters.tsx";
import { AuditRows } from "./rows.tsx";

export default function AuditPage(): ReactNode {
  const [url, setUrl] = useUrlState();
  const filter = Object.fromEntries(FILTER_KEYS.flatMap((key) => (url[key] ? [[key, url[key]]] : [])));
  const exportAs = (format: string) => (): void => navigate(hrefOf("/api/audit/export", { format, ...filter }));
  return (
    <Page
      title="Audit"
      description="Every call, sign-in, pick and admin action. It holds ids, and never content, file names or search words."
      actions={
        <>
          <Button
            icon={RefreshCw}
            aria-label="Refresh"
            onPress={() => queryClient.invalidateQueries(trpc.audit.list.pathFilter())}
          />
          <Menu
            commands={[
              { label: "Matching rows as CSV", icon: Sheet, run: exportAs("csv") },
              { label: "Matching rows as JSON Lines", icon: Braces, run: exportAs("jsonl") },
            ]}
          >
            <Button icon={Download}>Export</Button>
          </Menu>
        </>
      }
    >
      <div className="stack">
        <Filters filter={filter} onChange={setUrl} />
        <AuditRows filter={filter} />
      </div>
    </Page>
  );
}
