import { type DestinationStream, type LogFn, type Logger, pino } from "pino";

const REDACTED = "[redacted]";
const MAX_CAUSES = 5;
const WINDOW_MS = 10_000;
const LINES_PER_WINDOW = 50;

const SECRET_KEYS = [
  ...["token", "accessToken", "refreshToken", "access_token", "refresh_token", "id_token", "key", "apiKey"],
  ...["authorization", "cookie", "password", "secret", "clientSecret", "client_secret", "encryptionKeys"],
];

/** The last defence, run on each whole line: Google's tokens, Picket's own, and the password or query of a URL. */
const SECRET_TEXT =
  /\b(?:ya29\.|1\/\/|GOCSPX-)[\w.~/+-]+|\b[a-z_]+_[\w-]{43}(?![\w-])|(?<=Bearer )[\w.~/+=-]+|(?<=:\/\/[^\s"/:]{1,200}:)[^\s"\\/]+(?=@)|(?<=\?)\w+=[^\s"\\]*/g;

interface LoggedError {
  type: string;
  message?: string;
  code?: string | number;
  stack?: string[];
  cause?: LoggedError;
}

/** Only named fields are kept, because libraries hang requests, bodies and query parameters on their errors. */
export function describeError(error: unknown, depth = 0): LoggedError {
  if (!(error instanceof Error)) return { type: typeof error };
  const code = "code" in error && /^(string|number)$/.test(typeof error.code) ? (error.code as string) : undefined;
  const cause = error instanceof AggregateError ? error.errors[0] : error.cause;
  // The stack opens with the message, which may run over several lines.
  const frames = error.stack?.replace(error.message, "").split("\n");
  return {
    type: error.name,
    message: safeMessage(error, code),
    code,
    stack: frames?.filter((line) => line.startsWith("    at ")).map((line) => line.trim()),
    cause: cause !== undefined && depth < MAX_CAUSES ? describeError(cause, depth + 1) : undefined,
  };
}

function safeMessage(error: Error, code: unknown): string {
  // Drizzle's message lists the query's parameters.
  if ("params" in error && "query" in error) return `A query failed: ${String(error.query).trim().slice(0, 200)}`;
  // These quote the text that they could not parse. Class 22 is Postgres's errors about data.
  const quotesInput = error instanceof SyntaxError || /^22\w{3}$/.test(String(code));
  return quotesInput ? error.message.replace(/["'].*["']/s, REDACTED) : error.message;
}

/** An outage fails every call alike, and must not fill the disk. The next line says how many were left out. */
function limitRepeats(): (this: Logger, args: Parameters<LogFn>, method: LogFn) => void {
  const seen = new Map<unknown, { since: number; lines: number }>();
  return function (args, method) {
    const [fields, message] = args as unknown[];
    if (typeof fields !== "object" || typeof message !== "string") return method.apply(this, args);
    const now = performance.now();
    const run = seen.get(message);
    if (run && now - run.since < WINDOW_MS) {
      if (++run.lines <= LINES_PER_WINDOW) method.apply(this, args);
      return;
    }
    seen.set(message, { since: now, lines: 1 });
    const leftOut = (run?.lines ?? 0) - LINES_PER_WINDOW;
    method.apply(this, leftOut > 0 ? [{ ...fields, leftOut }, message] : args);
  };
}

/** JSON lines, to standard output unless a destination is given. */
export function createLog(level: string, destination?: DestinationStream): Logger {
  return pino(
    {
      level,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: (error) => describeError(error) },
      redact: { paths: SECRET_KEYS.flatMap((key) => [key, `*.${key}`]), censor: REDACTED },
      hooks: { logMethod: limitRepeats(), streamWrite: (line) => line.replace(SECRET_TEXT, REDACTED) },
    },
    destination,
  );
}
