import { z } from "zod";
import { isLoopback } from "./identify-client.ts";

export const GRANT_TYPES = ["authorization_code", "refresh_token"];

const MAX_NAME = 100;
export const MAX_METADATA = 10_000;
const UNSAFE_SCHEME = /^(http|ftp|wss?|file|data|blob|about|javascript|vbscript|mailto):$/;

function isSafeRedirect(uri: string): boolean {
  const url = URL.parse(uri);
  if (!url || !/^[!-~]{1,2000}$/.test(uri) || uri.includes("#") || url.username || url.password) return false;
  return isLoopback(uri) || !UNSAFE_SCHEME.test(url.protocol);
}

export const redirectUrisSchema = z
  .array(
    z
      .string()
      .trim()
      .refine(isSafeRedirect, "Use an https address, http on localhost or an app's own scheme, with no fragment"),
  )
  .min(1)
  .max(20)
  .refine((uris) => uris.join("").length <= MAX_METADATA / 2, "Use fewer or shorter redirect URIs");

/** A name is shown on the consent page, so it loses whatever could hide or reorder the text around it. */
export function cleanName(name: string): string {
  const visible = name
    .toWellFormed()
    .replace(/[\p{Cc}\p{Bidi_Control}\s]+/gu, " ")
    .trim();
  return [...visible].slice(0, MAX_NAME).join("");
}

/** Only native clients may use a custom scheme or vary a loopback port, and real ones do not say that they are. */
function applicationType(redirectUris: readonly string[]): "web" | "native" {
  return redirectUris.every((uri) => uri.startsWith("https:")) ? "web" : "native";
}

const KEPT = new Set([
  "client_id",
  "client_id_issued_at",
  "client_name",
  "client_secret",
  "client_secret_expires_at",
  "grant_types",
  "jwks",
  "jwks_uri",
  "redirect_uris",
  "token_endpoint_auth_method",
  "token_endpoint_auth_methods_supported",
  "token_endpoint_auth_signing_alg",
]);

/**
 * Reduces what a client says of itself, in place, to what Picket uses, so that no client is refused over a scope,
 * grant type or feature that it lists and will not need here. Returns what is wrong with the rest, if anything.
 */
export function normaliseMetadata(metadata: Record<string, unknown>): string | undefined {
  for (const key of Object.keys(metadata)) if (!KEPT.has(key) || metadata[key] === null) delete metadata[key];
  const redirects = redirectUrisSchema.safeParse(metadata.redirect_uris);
  if (!redirects.success) return `redirect_uris: ${redirects.error.issues[0]?.message}`;
  metadata.application_type = applicationType(redirects.data);
  const { client_name: name, grant_types: grants } = metadata;
  if (typeof name === "string") metadata.client_name = cleanName(name) || undefined;
  if (JSON.stringify(metadata).length > MAX_METADATA)
    return `The metadata is over ${MAX_METADATA} characters. List fewer redirect URIs, or give keys by jwks_uri`;
  if (!Array.isArray(grants)) return undefined;
  metadata.grant_types = GRANT_TYPES.filter((grant) => grants.includes(grant));
  return grants.includes("authorization_code") ? undefined : "grant_types: Include authorization_code";
}
