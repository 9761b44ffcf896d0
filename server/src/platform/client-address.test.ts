import { expect, test } from "vitest";
import { clientAddress } from "./client-address.ts";

const PROXIES = ["10.0.0.0/8"];

test.each([
  ["::ffff:192.0.2.1", "198.51.100.1", [], "192.0.2.1"],
  ["192.0.2.1", "198.51.100.1", PROXIES, "192.0.2.1"],
  ["10.0.0.1", "203.0.113.9, 198.51.100.1:4711, 10.0.0.2", PROXIES, "198.51.100.1"],
  ["10.0.0.1", "[2001:db8::1]:443", PROXIES, "2001:db8::1"],
  ["10.0.0.1", "10.0.0.9", PROXIES, "10.0.0.9"],
  ["10.0.0.1", "203.0.113.9, unknown", PROXIES, null],
  ["10.0.0.1", undefined, PROXIES, null],
])("from %s with X-Forwarded-For %s behind %j is %s", (remoteAddress, forwarded, proxies, expected) => {
  expect(clientAddress({ socket: { remoteAddress }, headers: { "x-forwarded-for": forwarded } }, proxies)).toBe(
    expected,
  );
});
