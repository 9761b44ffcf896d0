import { type Dispatcher, request } from "undici";
import { z } from "zod";
import type { SinkConfig } from "../../platform/config/sinks.ts";
import { headersFor } from "./messages.ts";

export const ANSWER_MS = 10_000;

/** An error's words never hold the address or the receiver's own text, since either may hold a secret. */
export type Receipt = { rejected: number } | { error: string; tooLarge?: boolean };

const partialSuccess = z.object({ partialSuccess: z.object({ rejectedLogRecords: z.coerce.number().int().min(0) }) });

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
