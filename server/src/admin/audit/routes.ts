import { parse } from "node:querystring";
import { setImmediate } from "node:timers/promises";
import type { HttpBindings } from "@hono/node-server";
import { TRPCError } from "@trpc/server";
import { getHTTPStatusCodeFromError } from "@trpc/server/http";
import { type Context, Hono } from "hono";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import type { Gate } from "../../gate/gate.ts";
import { MINUTE_MS } from "../../platform/time.ts";
import { recordEvent } from "../../records/audit/record-event.ts";
import { type Admin, ROLES } from "../../records/roles/admin.ts";
import { addressOf } from "../../sign-in/address.ts";
import { publicError } from "../errors.ts";
import type { Guard } from "../guard.ts";
import { principalOf } from "../principal.ts";
import type { Rule } from "../rules.ts";
import { cutShortLine } from "./cut-short.ts";
import { EXPORT_FORMATS, type ExportFormat, exportAudit } from "./export.ts";
import { auditFeed, feedCursorSchema } from "./feed.ts";
import { auditFilterSchema } from "./filter.ts";

const exportQuery = auditFilterSchema.extend({ format: z.enum(EXPORT_FORMATS).default("jsonl") });

const feedQuery = z.strictObject({
  cursor: z.preprocess((cursor) => cursor || undefined, feedCursorSchema.optional()),
  from: auditFilterSchema.shape.from,
  limit: z.coerce.number().int().min(1).max(5000).default(1000),
});

const CONTENT_TYPES: Record<ExportFormat, string> = {
  jsonl: "application/jsonl; charset=utf-8",
  csv: "text/csv; charset=utf-8",
  xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
};

/** A failure breaks the connection. It writes a last line first, for whoever is behind a proxy that would hide that. */
async function* visiblyFailing(
  { log }: Gate,
  { outgoing }: HttpBindings,
  format: ExportFormat,
  parts: AsyncIterable<Uint8Array>,
): AsyncGenerator<Uint8Array> {
  try {
    yield* parts;
  } catch (err) {
    log.error({ err }, "An audit export was cut short");
    yield Buffer.from(cutShortLine(format));
    await setImmediate();
    outgoing.socket?.destroySoon();
  }
}

/** What browsers download and SIEMs poll, under the same rules as the procedures. */
export function auditRoutes(services: Gate, guard: Guard): Hono<{ Bindings: HttpBindings }> {
  /** When each reader of the feed was last given a row. A SIEM polls all day, so one an hour is enough. */
  const noted = new LRUCache<string, number>({ max: 1000 });

  function guarded<Query, Result>(
    c: Context,
    rule: Rule,
    schema: z.ZodType<Query>,
    run: (admin: Admin, query: Query) => Promise<Result>,
  ): Promise<Result> {
    const action = {
      name: c.req.path,
      rule,
      address: addressOf(services, c),
      principal: () => principalOf(services, c.req.raw),
    };
    return guard(action, ({ admin }) => {
      // A name that is given twice becomes a list, which no schema takes.
      const { data, error } = schema.safeParse(parse(new URL(c.req.url).search.slice(1)));
      if (error) throw new TRPCError({ code: "BAD_REQUEST", cause: error });
      return run(admin as Admin, data);
    });
  }

  async function noteReading({ actor, tokenId = actor }: Admin): Promise<void> {
    const time = services.now();
    if (time.getTime() - (noted.get(tokenId) ?? 0) < 60 * MINUTE_MS) return;
    await recordEvent(services.db, { time, event: "audit_feed_read", actor });
    noted.set(tokenId, time.getTime());
  }

  return new Hono<{ Bindings: HttpBindings }>()
    .get("/export", async (c) => {
      const [format, parts] = await guarded(
        c,
        { roles: ROLES },
        exportQuery,
        async (admin, { format, ...filter }) => [format, await exportAudit(services, admin, format, filter)] as const,
      );
      const name = `picket-audit-${services.now().toISOString().slice(0, 10)}.${format}`;
      return c.body(ReadableStream.from(visiblyFailing(services, c.env, format, parts)), 200, {
        "content-type": CONTENT_TYPES[format],
        "content-disposition": `attachment; filename="${name}"`,
        // Said outright, or the adapter may take a stream that ends early for a short body.
        "transfer-encoding": "chunked",
      });
    })
    .get("/feed", (c) =>
      guarded(c, { roles: ["super_admin", "auditor"] }, feedQuery, async (admin, query) => {
        await noteReading(admin);
        return c.json(await auditFeed(services.db, query));
      }),
    )
    .onError((thrown) => {
      const error = publicError(services.log, thrown);
      const { code, message } = error;
      return Response.json({ error: { code, message } }, { status: getHTTPStatusCodeFromError(error) });
    });
}
