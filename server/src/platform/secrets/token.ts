import { hash, randomBytes } from "node:crypto";

/** The prefix tells people and secret scanners what kind of token they have found. */
export function newToken(prefix: string): string {
  return `${prefix}_${randomBytes(32).toString("base64url")}`;
}

/** What the database holds in a token's place. Tokens are random, so a fast hash is enough. */
export function hashToken(token: string): string {
  return hash("sha256", token, "base64url");
}
