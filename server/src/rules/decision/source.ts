import type { Source } from "./facts.ts";

/** The narrowest entry of the `sources` setting that approves a source. */
export function sourceEntry(source: Source): string {
  if (source.kind === "my-drive") return "my-drive";
  if (source.kind === "shared-drive") return `shared-drive:${source.id}`;
  return source.internal ? "shared-internal" : `domain:${source.domain}`;
}

export function approvesSource(entries: readonly string[], source: Source): boolean {
  if (source.kind === "my-drive") return entries.includes("my-drive");
  if (source.kind === "shared-drive")
    return entries.includes("any-shared-drive") || entries.includes(`shared-drive:${source.id}`);
  return (
    entries.includes(source.internal ? "shared-internal" : "shared-external") ||
    entries.includes(`domain:${source.domain}`)
  );
}

/** The source that `sourceEntry` names so. */
export function sourceOfEntry(entry: string): Source {
  const [kind, name = ""] = entry.split(":");
  if (kind === "my-drive") return { kind };
  if (kind === "shared-drive") return { kind, id: name };
  return { kind: "shared", domain: name, internal: kind === "shared-internal" };
}
