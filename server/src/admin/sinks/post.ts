import { createHash, createHmac } from "node:crypto";
import { type Dispatcher, request } from "undici";
import { z } from "zod";
import type { SinkConfig } from "../../platform/config/sinks.ts";
import { VERSION } from "../../platform/version.ts";

export const ANSWER_MS = 10_000;

/** An error's words never hold the address or the receiver's own text, since either may hold a secret. */
export type Receipt = { rejected: number } | { error: string; tooLarge?: boolean };

const partialSuccess = z.object({ partialSuccess: z.object({ rejectedLogRecords: z.coerce.number().int().min(0) }) });

/** Made anew for each try, since a receiver refuses an old signature. The same rows keep the same id. */
function headersFor(sink: SinkConfig, body: string): Record<string, string> {
  const common = { "content-type": "application/json", "user-agent": `picket/${VERSION}` };
  if (sink.name !== "webhook") return { ...(sink.name === "otlp" && sink.headers), ...common };
  const id = `msg_${createHash("sha256").update(body).digest("hex").slice(0, 32)}`;
  const timestamp = String(Math.floor(Date.now() / 1000));
  const signature = createHmac("sha256", sink.key).update(`${id}.${timestamp}.`).update(body).digest("base64");
  return { ...common, "webhook-id": id, "webhook-timestamp": timestamp, "webhook-signature": `v1,${signature}` };
}

/** Only a 2xx counts. A redirect is not followed, so that rows go nowhere but where the operator said. */
export async function post(
  dispatcher: Dispatcher,
  sink: SinkConfig,
  body: string,
  stopped: AbortSignal,
): Promise<Receipt> {
  const deadline = AbortSignal.timeout(ANSWER_MS);
  try {
    const signal = AbortSignal.any([stopped, deadline]);
    const answer = await request(sink.url, {
      method: "POST",
      headers: headersFor(sink, body),
      body,
      dispatcher,
      signal,
    });
    const { statusCode } = answer;
    const json = await answer.body.json().catch(() => undefined);
    if (statusCode >= 300) return { error: `The receiver answered ${statusCode}.`, tooLarge: statusCode === 413 };
    const partly = sink.name === "otlp" ? partialSuccess.safeParse(json).data : undefined;
    return { rejected: partly?.partialSuccess.rejectedLogRecords ?? 0 };
  } catch (error) {
    if (deadline.aborted) return { error: `The receiver did not answer within ${ANSWER_MS / 1000} seconds.` };
    return { error: `The receiver could not be reached (${(error as NodeJS.ErrnoException).code ?? "no answer"}).` };
  }
}
