import { expect, test } from "vitest";
import { createVault } from "./vault.ts";

const old = createVault(["old secret"]);
const sealed = old.seal("row 1", "tökén");

test("a value opens only whole, and in its own context", () => {
  expect(old.open("row 1", sealed)).toBe("tökén");
  expect(old.open("row 2", sealed)).toBeUndefined();
  for (let length = 0; length < sealed.length - 1; length++)
    expect(old.open("row 1", sealed.slice(0, length))).toBeUndefined();
  expect(old.seal("row 1", "tökén")).not.toBe(sealed);
});

test("a new key in front seals, while the old one still opens", () => {
  const rotated = createVault(["new secret", "old secret"]);
  expect([rotated.open("row 1", sealed), rotated.isCurrent(sealed)]).toEqual(["tökén", false]);
  expect(old.open("row 1", rotated.seal("row 1", "x"))).toBeUndefined();
});
