import { auditEvents, eq } from "@picket/db";
import { appRouter } from "@picket/server/admin/router.ts";
import { afterAll, expect, test } from "vitest";
import { z } from "zod";
import { bearer, codeOf, controlClient, signedIn } from "../support/control.ts";
import { startTestStack } from "../support/stack.ts";

const stack = await startTestStack({
  users: [{ email: "root@example.com", admin: true }, { email: "ana@example.com" }],
});
afterAll(() => stack.close());
const root = await signedIn(stack, "root@example.com");
const rows = (event) => stack.services.db.select().from(auditEvents).where(eq(auditEvents.event, event));
const newToken = (name, role) => root.tokens.create.mutate({ name, role, days: 1 });

test("a token's actions name the token and its address, forbidden ones included", async () => {
  const [admin, auditor] = [await newToken("Deploy", "super_admin"), await newToken("Reader", "auditor")];
  await controlClient(stack, bearer(admin.token)).policy.pause.mutate();
  expect(await rows("pause")).toMatchObject([{ actor: "token:Deploy", credentialId: admin.id, address: "127.0.0.1" }]);

  expect(await codeOf(controlClient(stack, bearer(auditor.token)).policy.resume.mutate())).toBe("FORBIDDEN");
  expect(await codeOf((await signedIn(stack, "ana@example.com")).roles.list.query())).toBe("FORBIDDEN");
  expect(await rows("admin_refused")).toMatchObject([
    { actor: "token:Reader", credentialId: auditor.id, address: "127.0.0.1", detail: { action: "policy.resume" } },
    { actor: "ana@example.com", credentialId: null, detail: { action: "roles.list" } },
  ]);
});

test("reading the feed leaves one row a token an hour", async () => {
  const { id, token } = await newToken("SIEM", "auditor");
  const poll = async () => (await fetch(`${stack.url}/api/audit/feed`, { headers: bearer(token) })).json();
  await poll();
  await poll();
  expect(await rows("audit_feed_read")).toMatchObject([{ actor: "token:SIEM", credentialId: id }]);
  stack.advance(3_600_000);
  await poll();
  expect(await rows("audit_feed_read")).toHaveLength(2);
});

test("two live tokens never share a name, even from a double click", async () => {
  const codes = await Promise.all(["Twin", "twin"].map((name) => codeOf(newToken(name, "auditor"))));
  expect(codes.sort()).toEqual(["CONFLICT", "OK"]);
});

/** Whether any object in a JSON Schema would let an unknown key pass. */
const isLoose = (node) =>
  typeof node === "object" &&
  node !== null &&
  ((node.type === "object" && node.properties && node.additionalProperties !== false) ||
    Object.values(node).some(isLoose));

test("every procedure rejects a key that it does not know, at any depth", async () => {
  const loose = Object.entries(appRouter._def.procedures).filter(
    ([, { _def }]) =>
      _def.inputs.length > 0 && isLoose(z.toJSONSchema(_def.inputs.at(-1), { io: "input", unrepresentable: "any" })),
  );
  expect(loose.map(([name]) => name)).toEqual([]);
  expect(await codeOf(root.people.search.query({ email: "ana@example.com" }))).toBe("BAD_REQUEST");
  expect(await codeOf(root.tokens.list.query({ role: "auditor" }))).toBe("BAD_REQUEST");
});
