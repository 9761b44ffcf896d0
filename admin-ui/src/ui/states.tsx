import { useQueryClient } from "@tanstack/react-query";
import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { messageOf } from "../api/errors.ts";
import { Button } from "./button.tsx";
import { Notice, Tile } from "./status.tsx";

export function Loading(): ReactNode {
  return (
    <div className="loading" role="status" aria-label="Loading">
      <span />
      <span />
      <span />
    </div>
  );
}

/** With `retry`, it offers to ask again for everything on the page that failed, since an outage fails it all at once. */
export function Problem({ error, retry }: { error: unknown; retry?: boolean }): ReactNode {
  const client = useQueryClient();
  const again = (): unknown =>
    client.refetchQueries({ type: "active", predicate: ({ state }) => state.status === "error" });
  return (
    <Notice tone="bad" action={retry && <Button onPress={again}>Try again</Button>}>
      {messageOf(error)}
    </Notice>
  );
}

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  action?: ReactNode;
  children?: ReactNode;
}

export function Empty({ icon, title, action, children }: EmptyProps): ReactNode {
  return (
    <div className="empty">
      <Tile icon={icon} />
      <strong>{title}</strong>
      {children && <p>{children}</p>}
      {action}
    </div>
  );
}

interface LoadedProps<Data> {
  query: { data: Data | undefined; error: unknown };
  children(data: Data): ReactNode;
}

/** A query's loading and error states. If a refresh fails, what was shown stays, under the error. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>): ReactNode {
  return (
    <>
      {query.error ? <Problem error={query.error} retry /> : null}
      {query.data === undefined ? !query.error && <Loading /> : children(query.data)}
    </>
  );
}
