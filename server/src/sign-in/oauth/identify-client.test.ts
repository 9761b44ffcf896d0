import fc from "fast-check";
import { expect, test } from "vitest";
import { type ClientClaims, identifyClient } from "./identify-client.ts";

const CLAUDE = "https://claude.ai/api/mcp/auth_callback";
const CURSOR = "cursor://anysphere.cursor-mcp/oauth/callback";
const LOCAL = "http://localhost/callback";

const identify = (redirectUris: string[], claims: Partial<ClientClaims> = {}) =>
  identifyClient({ id: "x", name: "Claude", registration: "dynamic", redirectUris, ...claims }, redirectUris[0] ?? "");

test.each([
  [[CLAUDE], ["claude"], true],
  [["https://chatgpt.com/connector/oauth/ab_1"], ["chatgpt"], true],
  [[CURSOR, "https://www.cursor.com/agents/mcp/oauth/callback", LOCAL], ["cursor"], false],
  [["https://vscode.dev/redirect", "http://127.0.0.1:33418/"], ["vscode"], true],
  [[LOCAL, "http://[::1]:80/"], ["local"], false],
  [[CLAUDE, LOCAL], [], false],
  [[`${CLAUDE}?to=https://other.example`], [], false],
  [["https://claude.ai.other.example/api/mcp/auth_callback"], [], false],
  [["https://chatgpt.com/connector/oauth/../../share"], [], false],
  [["http://localhost.other.example/"], [], false],
  [["other-app://callback"], [], false],
])("%j matches %j", (redirects, presets, verified) => {
  expect(identify(redirects)).toMatchObject({ presets, verified });
});

test("one redirect to a stranger's website costs a client every preset", () => {
  const known = fc.subarray([CLAUDE, CURSOR, LOCAL, "https://vscode.dev/redirect"]);
  fc.assert(
    fc.property(known, fc.webUrl({ validSchemes: ["https"] }), (redirects, stranger) => {
      expect(identify([...redirects, stranger])).toMatchObject({ presets: [], verified: false });
    }),
    { seed: 1 },
  );
});

test("a metadata document is known by its URL, and not by the redirects that it lists", () => {
  const document = (id: string, redirects: string[]) => identify(redirects, { id, registration: "document" });
  expect(document("https://other.example/client.json", [CLAUDE])).toMatchObject({ presets: [], verified: false });
  expect(document("https://claude.ai/oauth/claude-code-client-metadata", [LOCAL])).toMatchObject({
    presets: ["claude", "local"],
    verified: false,
  });
});

test("a verified client cannot choose its own name", () => {
  expect(identify([CLAUDE], { name: "Your IT department" }).name).toBe("Claude");
});
