import { parse } from "node:querystring";
import { setImmediate } from "node:timers/promises";
import type { HttpBindings } from "@hono/node-server";
import { TRPCError } from "@trpc/server";
import { getHTTPStatusCodeFromError } from "@trpc/server/http";
import { Hono } from "hono";
import { z } from "zod";
import type { Gate } from "../../gate/gate.ts";
import { type Admin, ROLES } from "../../records/roles/admin.ts";
import { publicError } from "../errors.ts";
import { principalOf } from "../principal.ts";
import { enforce, type Rule } from "../rules.ts";
import { cutShortLine } from "./cut-short.ts";
import { EXPORT_FORMATS, type ExportFormat, exportAudit } from "./export.ts";
import { auditFeed, feedCursorSchema } from "./feed.ts";
import { auditFilterSchema } from "./filter.ts";

const exportQuery = auditFilterSchema.extend({ format: z.enum(EXPORT_FORMATS).default("jsonl") });

const feedQuery = z.strictObject({
  cursor: z.preprocess((cursor) => cursor || undefined, feedCursorSchema.optional()),
  limit: z.coerce.number().int().min(1).max(5000).default(1000),
});

const CONTENT_TYPES: Record<ExportFormat, string> = {
  jsonl: "application/jsonl; charset=utf-8",
  csv: "text/csv; charset=utf-8",
};

/** A failure breaks the connection. It writes a last line first, for whoever is behind a proxy that would hide that. */
async function* visiblyFailing(
  { log }: Gate,
  { outgoing }: HttpBindings,
  format: ExportFormat,
  text: AsyncIterable<string>,
): AsyncGenerator<Uint8Array> {
  try {
    for await (const part of text) yield Buffer.from(part);
  } catch (err) {
    log.error({ err }, "An audit export was cut short");
    yield Buffer.from(cutShortLine(format));
    await setImmediate();
    outgoing.socket?.destroySoon();
  }
}

/** What browsers download and SIEMs poll, under the same rules as the procedures. */
export function auditRoutes(services: Gate): Hono<{ Bindings: HttpBindings }> {
  async function admit<Query>(request: Request, rule: Rule, schema: z.ZodType<Query>): Promise<[Admin, Query]> {
    const principal = await principalOf(services, request);
    enforce(rule, principal);
    // A name that is given twice becomes a list, which no schema takes.
    const { data, error } = schema.safeParse(parse(new URL(request.url).search.slice(1)));
    if (error) throw new TRPCError({ code: "BAD_REQUEST", cause: error });
    return [principal.admin as Admin, data];
  }

  return new Hono<{ Bindings: HttpBindings }>()
    .get("/export", async (c) => {
      const [admin, { format, ...filter }] = await admit(c.req.raw, { roles: ROLES }, exportQuery);
      const text = await exportAudit(services, admin, format, filter);
      const name = `picket-audit-${services.now().toISOString().slice(0, 10)}.${format}`;
      return c.body(ReadableStream.from(visiblyFailing(services, c.env, format, text)), 200, {
        "content-type": CONTENT_TYPES[format],
        "content-disposition": `attachment; filename="${name}"`,
        // Said outright, or the adapter may take a stream that ends early for a short body.
        "transfer-encoding": "chunked",
      });
    })
    .get("/feed", async (c) => {
      const [, query] = await admit(c.req.raw, { roles: ["super_admin", "auditor"] }, feedQuery);
      return c.json(await auditFeed(services.db, query));
    })
    .onError((thrown) => {
      const error = publicError(services.log, thrown);
      const { code, message } = error;
      return Response.json({ error: { code, message } }, { status: getHTTPStatusCodeFromError(error) });
    });
}
