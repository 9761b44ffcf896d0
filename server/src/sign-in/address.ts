import type { HttpBindings } from "@hono/node-server";
import type { Context } from "hono";
import { clientAddress } from "../platform/client-address.ts";
import type { Core } from "../platform/core.ts";

export function addressOf({ config }: Core, context: Context): string | null {
  return clientAddress((context.env as HttpBindings).incoming, config.trustedProxies);
}
