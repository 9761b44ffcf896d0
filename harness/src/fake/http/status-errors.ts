import type { z } from "zod";
import { ApiError } from "./api-error.ts";
import type { ApiContext, ApiRoute } from "./api-method.ts";
import { jsonBody } from "./body.ts";
import { json } from "./route.ts";

const STATUSES: Record<number, [status: string, reason: string]> = {
  400: ["INVALID_ARGUMENT", "badRequest"],
  401: ["UNAUTHENTICATED", "authError"],
  403: ["PERMISSION_DENIED", "forbidden"],
  404: ["NOT_FOUND", "notFound"],
  501: ["UNIMPLEMENTED", "notImplemented"],
};

/** Google's newer APIs (Docs, Sheets and Labels) name an error by a status. The reason beside it says no more. */
export function withStatusErrors(route: ApiRoute): ApiRoute {
  return {
    ...route,
    async answer(context) {
      try {
        return await route.answer(context);
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        const { status: code, body } = error.reply;
        const { message } = JSON.parse(String(body)).error;
        const details =
          error.reason === "insufficientPermissions"
            ? [{ "@type": "type.googleapis.com/google.rpc.ErrorInfo", reason: "ACCESS_TOKEN_SCOPE_INSUFFICIENT" }]
            : undefined;
        const [status, reason] = STATUSES[code] ?? [];
        return json(
          { error: { code, message, errors: [{ message, domain: "global", reason }], status, details } },
          code,
        );
      }
    },
  };
}

export const invalidArgument = (message: string): ApiError => new ApiError("invalid", { message });

/** A body with an unknown name, or a value of the wrong type, is a 400. */
export async function strictBody<Body>(context: ApiContext, schema: z.ZodType<Body>): Promise<Body> {
  const result = schema.safeParse(await jsonBody(context));
  if (result.success) return result.data;
  const { path = [], message } = result.error.issues[0] ?? {};
  throw invalidArgument(`Invalid JSON payload received at '${path.join(".")}': ${message}`);
}
