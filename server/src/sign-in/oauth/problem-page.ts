import { html } from "hono/html";

export const PROBLEM_HEADERS = {
  "content-type": "text/html; charset=utf-8",
  "content-security-policy": "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'",
  "cache-control": "no-store",
};

/** For a request that cannot be answered by sending the person back to their agent. */
export function problemPage(cause: string): string {
  return String(html`<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>The agent could not be connected · Picket</title>
<main style="max-width: 34rem; margin: 15vh auto; padding: 0 1.5rem; font: 1rem/1.5 system-ui; overflow-wrap: anywhere">
<h1 style="font-size: 1.25rem">The agent could not be connected</h1>
<p>${cause}</p>
<p>Nothing was shared. Start again from the agent; if this page comes back, remove Picket from the agent and add it anew.</p>
</main>
</html>`);
}
