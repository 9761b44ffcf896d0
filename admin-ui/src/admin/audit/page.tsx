import { useQuery } from "@tanstack/react-query";
import { Braces, Download, FileText, RefreshCw, Sheet } from "lucide-react";
import type { ReactNode } from "react";
import { queryClient, trpc } from "../../api/client.ts";
import { codeOf } from "../../api/errors.ts";
import { navigate } from "../../shell/navigate.ts";
import { hrefOf, useUrlState } from "../../shell/use-url-state.ts";
import { Button } from "../../ui/button.tsx";
import { Menu } from "../../ui/menu.tsx";
import { Page } from "../../ui/page.tsx";
import { Problem } from "../../ui/states.tsx";
import { Notice } from "../../ui/status.tsx";
import { count } from "../../words/format.ts";
import { FILTER_KEYS, Filters } from "./filters.tsx";
import { AuditRows } from "./rows.tsx";

/** The file filter must not look complete where it is not. */
function NotKnown(): ReactNode {
  const { data = [] } = useQuery(trpc.audit.unknown.queryOptions());
  if (data.length === 0) return null;
  return (
    <Notice tone="warn" title="Some rows may be missing">
      {data.join(" ")}
    </Notice>
  );
}

export default function AuditPage(): ReactNode {
  const [url, setUrl] = useUrlState();
  const filter = Object.fromEntries(FILTER_KEYS.flatMap((key) => (url[key] ? [[key, url[key]]] : [])));
  // It also checks the filter, so an export that would fail is not offered.
  const total = useQuery(trpc.audit.total.queryOptions({ filter }));
  const isInvalid = ["BAD_REQUEST", "NOT_FOUND"].includes(codeOf(total.error) ?? "");
  const exportAs = (format: string) => (): void => navigate(hrefOf("/api/audit/export", { format, ...filter }));
  return (
    <Page
      title="Audit"
      description="The log records every call, sign-in, pick and change by an admin. It refers to files by id, and never holds their names, their content or the words of a search."
      actions={
        <>
          <Button
            icon={RefreshCw}
            aria-label="Refresh"
            onPress={() => queryClient.invalidateQueries(trpc.audit.pathFilter())}
          />
          <Menu
            commands={[
              ...(total.data?.more
                ? []
                : [{ label: "Matching rows as a spreadsheet", icon: Sheet, run: exportAs("xlsx") }]),
              { label: "Matching rows as CSV", icon: FileText, run: exportAs("csv") },
              { label: "Matching rows as JSON Lines", icon: Braces, run: exportAs("jsonl") },
            ]}
          >
            <Button icon={Download} isDisabled={isInvalid || total.isPending}>
              Export
            </Button>
          </Menu>
        </>
      }
    >
      <div className="stack">
        <Filters filter={filter} onChange={setUrl} />
        {filter.file && <NotKnown />}
        {total.data && total.data.rows > 0 && (
          <p className="muted small" role="status">
            {total.data.more && "More than "}
            {count(total.data.rows, "row")}
          </p>
        )}
        {isInvalid ? <Problem error={total.error} /> : <AuditRows filter={filter} />}
      </div>
    </Page>
  );
}
