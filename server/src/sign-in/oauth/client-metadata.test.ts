import { expect, test } from "vitest";
import { cleanName, normaliseMetadata } from "./client-metadata.ts";

test.each([
  "http://other.example/callback",
  "javascript:alert(1)",
  "file:///etc/hosts",
  "https://app.example/callback#fragment",
  "https://claude.ai@other.example/",
  "https://app.example/\0",
  "callback",
])("%j is no redirect URI", (uri) => {
  expect(normaliseMetadata({ redirect_uris: [uri] })).toMatch(/^redirect_uris: Use an https address/);
});

test("what Picket does not use is dropped rather than refused", () => {
  const metadata = {
    client_name: "Editor",
    redirect_uris: ["http://127.0.0.1/"],
    grant_types: ["urn:ietf:params:oauth:grant-type:device_code", "authorization_code"],
    scope: "openid profile",
    sector_identifier_uri: "https://app.example/sector",
    jwks_uri: null,
  };
  expect(normaliseMetadata(metadata)).toBeUndefined();
  expect(metadata).toEqual({
    client_name: "Editor",
    redirect_uris: ["http://127.0.0.1/"],
    grant_types: ["authorization_code"],
    application_type: "native",
  });
});

test("a name keeps its letters and loses what could disguise it", () => {
  expect(cleanName(" <b>وكيل</b>\n\u202Eevil\0 ")).toBe("<b>وكيل</b> evil");
  expect(cleanName("😀".repeat(500))).toBe("😀".repeat(100));
});
