import { expect, test, vi } from "vitest";
import { createDerive } from "./derived.ts";
import { textDocument } from "./document.ts";

test("work is shared and kept, until newer work needs the room", async () => {
  const derive = createDerive(250_000);
  const derivation = { build: vi.fn(async ({ text }) => text), bytes: () => 100_000 };
  const [a, b, c] = ["a", "b", "c"].map((text) => textDocument({ type: "text/plain", text }));
  expect(await Promise.all([derive(a, derivation), derive(a, derivation)])).toEqual(["a", "a"]);
  for (const document of [b, a, c, a, b]) await derive(document, derivation);
  expect(derivation.build.mock.calls.map(([{ text }]) => text)).toEqual(["a", "b", "c", "b"]);
});
