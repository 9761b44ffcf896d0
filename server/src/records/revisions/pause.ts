import { isNotNull, isNull, workspace } from "@picket/db";
import type { Core } from "../../platform/core.ts";
import { recordEvent } from "../audit/record-event.ts";

/** The pause is no part of any revision, so that no restore or file can lift it. Returns whether anything changed. */
export function setPaused(core: Pick<Core, "db" | "now">, actor: string, paused: boolean): Promise<boolean> {
  const time = core.now();
  return core.db.transaction(async (tx) => {
    const changed = await tx
      .update(workspace)
      .set(paused ? { pausedAt: time, pausedBy: actor } : { pausedAt: null, pausedBy: null })
      .where((paused ? isNull : isNotNull)(workspace.pausedAt))
      .returning({ id: workspace.id });
    if (changed.length > 0) await recordEvent(tx, { time, event: paused ? "pause" : "resume", actor });
    return changed.length > 0;
  });
}
