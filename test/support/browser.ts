import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import which from "which";

/** The headless shell comes first: a full browser builds a window and its toolbar for each page, at thrice the cost. */
const NAMES = process.env.PICKET_TEST_CHROMIUM
  ? [process.env.PICKET_TEST_CHROMIUM]
  : ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
const HOW_TO_GET =
  "Browser tests need Chromium. Install it (on Debian: apt-get install chromium-headless-shell), or set PICKET_TEST_CHROMIUM to its path.";

const executablePath = NAMES.map((name) => which.sync(name, { nothrow: true })).find((path) => path !== null);

/** For `describe.skipIf`. Never true in CI, where a missing browser is a failure. */
export const skipBrowserTests = !executablePath && process.env.CI !== "true";
if (skipBrowserTests) console.warn(`Skipped. ${HOW_TO_GET}`);

/** Builds the console if it is stale, and starts a Chromium that can reach loopback only. The caller closes it. */
export async function launchBrowser(): Promise<Browser> {
  if (!executablePath) throw new Error(HOW_TO_GET);
  await promisify(execFile)(process.execPath, [join(import.meta.dirname, "../../admin-ui/build.ts")]);
  return chromium.launch({
    executablePath,
    // Unlike a route handler, this also covers redirects and the browser's own requests, and leaves the cache on.
    args: [
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
      "--no-proxy-server",
      "--disable-quic",
      "--disable-gpu",
    ],
  });
}

/** A page with cookies of its own. `problems` gathers uncaught errors and Content-Security-Policy violations. */
export async function openPage(
  browser: Browser,
  options: BrowserContextOptions = {},
): Promise<{ page: Page; problems: string[] }> {
  const context = await browser.newContext({
    viewport: { width: 1360, height: 860 },
    reducedMotion: "reduce",
    ...options,
  });
  context.setDefaultTimeout(20_000);
  const page = await context.newPage();
  const problems: string[] = [];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => {
    if (/Content.Security.Policy/.test(message.text())) problems.push(message.text());
  });
  return { page, problems };
}
