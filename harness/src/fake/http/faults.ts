import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { addressSchema } from "../../world/schema.ts";
import { errorReply } from "./api-error.ts";
import { json, type Reply } from "./route.ts";

export const faultSchema = z.strictObject({
  on: z
    .union([z.string(), z.array(z.string())])
    .default("drive")
    .describe("Kinds of request, whole or by their start: drive, drive.files.get, oauth.token, directory.users"),
  file: z.string().optional().describe("Only requests about this file"),
  user: addressSchema.optional().describe("Only this user's requests"),
  skip: z.int().nonnegative().default(0).describe("How many such requests pass first"),
  times: z.int().positive().optional().describe("How many fail; all of them by default"),
  effect: z
    .enum(["error", "stall", "die", "endless", "malformed", "edit"])
    .default("error")
    .describe(
      "An error body, a wait, a connection lost mid-body, a body without length or end, broken JSON, or a person's edit just ahead of the request",
    ),
  status: z.int().min(400).max(599).optional().describe("For `error`; by default the reason's own, or 503"),
  reason: z.string().optional().describe("For `error`: Google's reason, such as userRateLimitExceeded"),
  message: z.string().optional(),
  text: z.string().optional().describe("For `edit`: the file's new content"),
  ms: z
    .int()
    .nonnegative()
    .optional()
    .describe("How long a `stall` lasts (by default until the client gives up), or how late an `error` comes"),
});

export type FaultInput = z.input<typeof faultSchema>;
export type Fault = z.output<typeof faultSchema>;

export const covers = (on: string, kind: string): boolean => kind === on || kind.startsWith(`${on}.`);

/** The first fault that applies to a request, counted as used. */
export function takeFault(
  faults: Fault[],
  request: { kind: string; like?: string; fileId?: string; user?: string },
): Fault | undefined {
  return faults.find((fault) => {
    if (
      fault.times === 0 ||
      ![fault.on].flat().some((on) => covers(on, request.kind) || covers(on, request.like ?? ""))
    )
      return false;
    if ((fault.file && fault.file !== request.fileId) || (fault.user && fault.user !== request.user)) return false;
    if (fault.skip-- > 0) return false;
    if (fault.times !== undefined) fault.times--;
    return true;
  });
}

const USUAL_REASONS: Record<number, string> = {
  400: "badRequest",
  401: "authError",
  403: "userRateLimitExceeded",
  404: "notFound",
  429: "rateLimitExceeded",
  500: "internalError",
};

function errorOf({ status, reason, message }: Fault, kind: string): Reply {
  if (!covers("oauth", kind))
    return errorReply(reason ?? USUAL_REASONS[status ?? 0] ?? "backendError", { status, message });
  const body = { error: reason ?? "internal_failure", error_description: message };
  return json(body, status ?? (reason ? 400 : 503));
}

function firstHalf({ body }: Reply): Buffer {
  const bytes = Buffer.from(body instanceof ReadableStream ? "" : (body ?? ""));
  return bytes.subarray(0, bytes.length >> 1);
}

function dying(reply: Reply): ReadableStream<Uint8Array> {
  return new ReadableStream({
    start: (controller) => controller.enqueue(firstHalf(reply)),
    // The pause lets the headers and the first half reach the client.
    pull: async (controller) => controller.error(await sleep(20, new Error("The fake dropped this connection."))),
  });
}

function endless(): ReadableStream<Uint8Array> {
  const chunk = Buffer.alloc(64 * 1024, "and so on\n");
  return new ReadableStream({ pull: (controller) => controller.enqueue(chunk) });
}

/** What the client gets in place of `answer()`. A write whose reply is spoiled has still happened. */
export async function suffer(
  fault: Fault,
  kind: string,
  signal: AbortSignal,
  answer: () => Promise<Reply>,
): Promise<Reply> {
  if (fault.effect === "error") {
    if (fault.ms) await sleep(fault.ms, undefined, { signal }).catch(() => {});
    return errorOf(fault, kind);
  }
  if (fault.effect === "stall") {
    const gaveUp = await sleep(fault.ms ?? 2 ** 31 - 1, false, { signal, ref: fault.ms !== undefined }).catch(
      () => true,
    );
    return gaveUp ? errorReply("backendError") : answer();
  }
  const reply = await answer();
  if (fault.effect === "edit") return reply;
  if (fault.effect === "malformed") return { ...reply, body: firstHalf(reply) };
  return { ...reply, body: fault.effect === "die" ? dying(reply) : endless() };
}
