import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { createBudget } from "../../platform/budget.ts";
import { Failure } from "../../rules/decision/failure.ts";
import type { FailureCode } from "../../rules/decision/reasons.ts";
import type { Document, PageImage } from "../document.ts";
import { MB } from "../limits.ts";
import type { Expected } from "../plan.ts";
import { busy } from "./busy.ts";
import { type Piece, putPieces } from "./pieces.ts";

export interface Job {
  bytes: Uint8Array;
  expected: Expected;
}

/** Pages of a PDF, from 1. */
export interface RenderJob {
  bytes: Uint8Array;
  pages: number[];
}

/** What a file carries behind its text. A download hands it over, though no read does. */
export interface Backstage {
  /** The words that people have given as its title, author and the like. */
  properties: string;
  /** The XML of its other parts, such as a workbook's database connections. */
  markup: string;
  /** False if there was too much to take. */
  whole: boolean;
}

/** A file to read, pages to draw, or bytes whose backstage or type is wanted. */
export type Request = Job | RenderJob | { bytes: Uint8Array; backstage: true } | { bytes: Uint8Array };

/** `spent` asks for a fresh process: parsers keep the memory that a large file made them take. */
export type Reply = ({ value: unknown } | { code: FailureCode; message: string }) & { spent: boolean };

export interface PoolOptions {
  /** Processes at most; one owner gets half, and the last is kept for an owner who has none. */
  processes: number;
  timeoutMs: number;
  memoryBytes: number;
  idleMs: number;
  waitMs: number;
  /** The module that each process runs. */
  entry: URL;
}

export interface Pool {
  extract(owner: string, job: Job, signal: AbortSignal): Promise<Document>;
  /** The MIME type that a read of these bytes would give as its `type`. */
  detect(owner: string, bytes: Uint8Array, signal: AbortSignal): Promise<string>;
  backstage(owner: string, bytes: Uint8Array, signal: AbortSignal): Promise<Backstage>;
  render(owner: string, job: RenderJob, signal: AbortSignal): Promise<PageImage[]>;
  close(): Promise<void>;
}

/** Parsers are native code fed with strangers' files, so each runs in a process that can be killed at no cost. */
export function createPool(options: PoolOptions): Pool {
  const { processes, waitMs } = options;
  const slots = createBudget({ total: processes, perOwner: processes / 2, light: 1, waitMs, busy });
  const alive = new Set<ChildProcess>();
  const idle = new Map<ChildProcess, NodeJS.Timeout>();

  function wake(child: ChildProcess): void {
    clearTimeout(idle.get(child));
    idle.delete(child);
  }

  function stop(child: ChildProcess): void {
    wake(child);
    child.kill("SIGKILL");
  }

  function start(): ChildProcess {
    const child = fork(options.entry, [String(options.memoryBytes), String(process.pid)], {
      // No secrets go in, and no parser's complaint, which may quote content, comes out into the log.
      env: {},
      stdio: ["ignore", "ignore", "ignore", "ipc"],
      // Told nothing, V8 lets garbage grow past the limit at which the process is killed.
      execArgv: ["--max-semi-space-size=32", `--max-old-space-size=${Math.floor((options.memoryBytes * 0.75) / MB)}`],
      serialization: "advanced",
    });
    if (child.pid !== undefined) alive.add(child);
    child.on("error", () => stop(child));
    child.once("exit", () => {
      wake(child);
      alive.delete(child);
    });
    // Idle processes must not keep the server from exiting; a running job's timer does that.
    child.unref();
    child.channel?.unref();
    return child;
  }

  function ask(child: ChildProcess, job: Request, signal: AbortSignal): Promise<Reply> {
    const { promise, resolve, reject } = Promise.withResolvers<Reply>();
    const pieces: Piece[] = [];
    const onMessage = (message: Reply | Piece): void => {
      if ("piece" in message) pieces.push(message);
      else resolve(message);
    };
    const onExit = (): void => reject(unreadable("crashed the reader or needed more memory than it may use"));
    const onError = (cause: Error): void =>
      reject(new Failure("upstream_unavailable", "The file reader could not start. Try again shortly.", { cause }));
    const onAbort = (): void => reject(signal.reason);
    const timer = setTimeout(
      () => reject(unreadable(`took more than ${options.timeoutMs / 1000} seconds to read`)),
      options.timeoutMs,
    );
    child.on("message", onMessage).once("exit", onExit).once("error", onError);
    signal.addEventListener("abort", onAbort);
    // A failed send means that the process has gone, which its exit reports.
    if (child.connected) child.send(job, () => {});
    const whole = promise.then((reply) => putPieces(reply, pieces));
    return whole.finally(() => {
      clearTimeout(timer);
      child.off("message", onMessage).off("exit", onExit).off("error", onError);
      signal.removeEventListener("abort", onAbort);
    });
  }

  async function run<Value>(job: Request, signal: AbortSignal): Promise<Value> {
    signal.throwIfAborted();
    const child = [...idle.keys()].at(-1) ?? start();
    wake(child);
    let reply: Reply | undefined;
    try {
      reply = await ask(child, job, signal);
    } finally {
      if (reply?.spent === false) idle.set(child, setTimeout(stop, options.idleMs, child).unref());
      else stop(child);
    }
    if ("value" in reply) return reply.value as Value;
    throw new Failure(reply.code, reply.message);
  }

  return {
    extract: (owner, job, signal) => slots.spend(owner, 1, signal, () => run(job, signal)),
    detect: (owner, bytes, signal) => slots.spend(owner, 1, signal, () => run({ bytes }, signal)),
    backstage: (owner, bytes, signal) => slots.spend(owner, 1, signal, () => run({ bytes, backstage: true }, signal)),
    render: (owner, job, signal) => slots.spend(owner, 1, signal, () => run(job, signal)),
    async close() {
      await Promise.all(
        [...alive].map((child) => {
          child.ref();
          stop(child);
          return once(child, "exit");
        }),
      );
    },
  };
}

function unreadable(what: string): Failure {
  return new Failure(
    "unreadable",
    `The file ${what}. It may be damaged or very complex; ask the user to save it again, or to split it.`,
  );
}
