import { Hono } from "hono";
import type { Services } from "../services.ts";

export function identityRoutes(_services: Services): Hono {
  return new Hono();
}
