import type { AgentPreset } from "../../rules/policy/settings.ts";

interface Vendor {
  preset: AgentPreset;
  title: string;
  documents: string[];
  redirects: RegExp;
  /** It registers loopback redirects beside its own. */
  desktop?: true;
}

const VENDORS: Vendor[] = [
  {
    preset: "claude",
    title: "Claude",
    documents: [
      "https://claude.ai/oauth/mcp-oauth-client-metadata",
      "https://claude.ai/oauth/claude-code-client-metadata",
    ],
    redirects: /^https:\/\/claude\.(ai|com)\/api\/mcp\/auth_callback$/,
  },
  {
    preset: "chatgpt",
    title: "ChatGPT",
    documents: ["https://chatgpt.com/oauth/client.json", "https://chatgpt.com/oauth/codex/client.json"],
    redirects: /^https:\/\/chatgpt\.com\/(connector_platform_oauth_redirect|connector\/oauth\/[\w-]+)$/,
  },
  {
    preset: "cursor",
    title: "Cursor",
    documents: [],
    redirects: /^(cursor:\/\/anysphere\.cursor-mcp|https:\/\/www\.cursor\.com\/agents\/mcp)\/oauth\/callback$/,
    desktop: true,
  },
  {
    preset: "vscode",
    title: "Visual Studio Code",
    documents: ["https://vscode.dev/oauth/client-metadata.json"],
    redirects: /^https:\/\/(insiders\.)?vscode\.dev\/redirect$/,
    desktop: true,
  },
];

const DOCUMENTS = VENDORS.flatMap(({ documents }) => documents);

export const isVendorDocument = (url: string): boolean => DOCUMENTS.includes(url);
export const isVendorHost = (host: string): boolean => DOCUMENTS.some((url) => new URL(url).hostname === host);

export interface ClientClaims {
  id: string;
  name: string | undefined;
  redirectUris: readonly string[];
  registration: "document" | "dynamic" | "admin";
}

export interface ClientIdentity {
  name: string;
  presets: AgentPreset[];
  /** The code will go to a website that Picket or an admin knows, and not to whichever program answers locally. */
  verified: boolean;
}

export function isLoopback(uri: string): boolean {
  const url = URL.parse(uri);
  return url?.protocol === "http:" && ["localhost", "127.0.0.1", "[::1]"].includes(url.hostname);
}

function vendorOf({ id, redirectUris, registration }: ClientClaims): Vendor | undefined {
  if (registration === "document") return VENDORS.find(({ documents }) => documents.includes(id));
  // Every redirect must be the vendor's, or a stranger could list one of them beside their own.
  return VENDORS.find(
    ({ redirects, desktop }) =>
      redirectUris.some((uri) => redirects.test(uri)) &&
      redirectUris.every((uri) => redirects.test(uri) || (desktop && isLoopback(uri))),
  );
}

/** Who a client is, judged by where its codes can go and never by what it calls itself. */
export function identifyClient(client: ClientClaims, redirectUri: string): ClientIdentity {
  const vendor = vendorOf(client);
  const presets = vendor ? [vendor.preset] : [];
  if (client.redirectUris.length > 0 && client.redirectUris.every(isLoopback)) presets.push("local");
  const known = vendor !== undefined || client.registration === "admin";
  const vendorsName = client.registration === "dynamic" ? vendor?.title : undefined;
  return {
    name: vendorsName ?? (client.name || "Unnamed agent"),
    presets,
    verified: known && redirectUri.startsWith("https:"),
  };
}
