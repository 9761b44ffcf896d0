import { isDeepStrictEqual } from "node:util";
import { deserialize, serialize } from "node:v8";
import { expect, test } from "vitest";
import { putPieces, takePieces } from "./pieces.ts";

test("a large value crosses in small messages, and is whole afterwards", () => {
  const large = () => ({
    text: `a${"😀".repeat(1_500_000)}`,
    hidden: Array.from({ length: 25_000 }, (_, start) => ({ start })),
    tables: [{ sheet: "S", starts: new Uint32Array(600_000).fill(7) }],
  });
  const sent = large();
  const pieces = takePieces(sent).map((piece) => deserialize(serialize(piece)));
  expect([pieces.length, serialize(sent).length < 200]).toEqual([6, true]);
  putPieces(sent, pieces);
  expect(isDeepStrictEqual(sent, large())).toBe(true);
});
