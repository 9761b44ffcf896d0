import { expect, test } from "vitest";
import { openDatabase } from "./open.ts";

test("a URL of another kind is refused before any driver sees it", async () => {
  await expect(openDatabase("mysql://127.0.0.1:1/picket")).rejects.toThrow("Give postgres://");
});
