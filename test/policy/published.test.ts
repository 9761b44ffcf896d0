import { readFile } from "node:fs/promises";
import { CHECK_NAMES } from "@picket/server/rules/decision/checks.ts";
import { CHECK_DESCRIPTIONS, wordingOf } from "@picket/server/rules/decision/descriptions.ts";
import { FAILURES } from "@picket/server/rules/decision/reasons.ts";
import { TRACE_ORDER } from "@picket/server/rules/decision/trace.ts";
import { describeSettings, formatValue } from "@picket/server/rules/policy/describe.ts";
import { policyJsonSchema } from "@picket/server/rules/policy-file/schema.ts";
import { testPolicyFile } from "@picket/server/rules/policy-tests/offline.ts";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { z } from "zod";

// These files follow from the source. `pnpm vitest run test/policy/published --update` writes them again.

const read = (path) => readFile(new URL(`../../${path}`, import.meta.url), "utf8");
const code = (text) => `\`${text}\``;

/** Padded as the formatter pads it. */
function table(head, rows) {
  const widths = head.map((_, column) => Math.max(...[head, ...rows].map((cells) => cells[column].length)));
  const line = (cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`;
  return [head, widths.map((width) => "-".repeat(width)), ...rows].map(line).join("\n");
}

/** A star is markup unless it stands in code. */
const prose = (text) => text.replace(/\w+\/\*/g, code);

async function expectTable(path, content) {
  const page = (await read(path)).replace(
    /(<!-- generated -->\n).*(\n<!-- end -->)/s,
    (_, start, end) => start + content + end,
  );
  expect(page).toContain(content);
  await expect(page).toMatchFileSnapshot(`../../${path}`);
}

function valuesOf(input) {
  if (input.kind === "choice") return input.options.map(code).join(", ");
  if (input.kind === "number") return `${input.min} to ${input.max.toLocaleString("en")}`;
  if (input.kind === "list") return input.orAny ? "`any`, or a list" : "a list";
  return input.kind === "patterns" ? "a list of `{name, pattern, action}`" : "text";
}

test("the manual's table of settings is current", () =>
  expectTable(
    "docs/policy.md",
    table(
      ["Setting", "Values", "Default", "Meaning"],
      describeSettings().map(({ key, input, default: usual, help }) => [
        code(key),
        valuesOf(input),
        usual.length === 0 ? "none" : code(formatValue(usual)),
        prose(help),
      ]),
    ),
  ));

test("the manual's table of reasons is current, and it explains every failure", async () => {
  await expectTable(
    "docs/reasons.md",
    table(
      ["Reason", "Check", "Stage", "Settings", "What happened", "Remedy"],
      CHECK_NAMES.map((name) => {
        const [{ stage, settings, reason }, { cause, remedy }] = [CHECK_DESCRIPTIONS[name], wordingOf(name)];
        return [code(reason ?? name), reason ? code(name) : "", stage, settings.map(code).join(", "), cause, remedy];
      }),
    ),
  );
  for (const failure of FAILURES) expect(await read("docs/reasons.md")).toContain(`| ${code(failure)} `);
});

test("the manual gives the places of a trace in their order", async () => {
  const [, places] = (await read("docs/reasons.md")).split("| Places");
  const rows = [...places.matchAll(/^\| (\d+) to (\d+) +\| (.*?) +\|$/gm)];
  for (const [, first, last, checks] of rows)
    expect(checks).toBe(
      TRACE_ORDER.slice(first - 1, last)
        .map(code)
        .join(", "),
    );
  expect(rows.flatMap(([, , , checks]) => checks.split(", "))).toEqual(TRACE_ORDER.map(code));
});

test("the published JSON Schema is current", async () => {
  await expect(`${JSON.stringify(policyJsonSchema(), null, 2)}\n`).toMatchFileSnapshot(
    "../../schemas/policy.schema.json",
  );
});

test("the manual's example passes its own tests and the published schema, which mistakes do not", async () => {
  const [, example] = /```yaml\n(.*?)```/s.exec(await read("docs/policy.md"));
  const { results } = testPolicyFile(example, {
    domains: ["example.com"],
    orgUnits: ["/Finance", "/Sales"],
    groups: ["ai-pilot@example.com"],
    users: [{ email: "cy@example.com", orgUnit: "/Contractors", groups: [] }],
  });
  expect(results.map(({ status }) => status)).toEqual(["passed", "passed"]);

  const schema = z.fromJSONSchema(JSON.parse(await read("schemas/policy.schema.json")));
  const accepts = (text) => schema.safeParse(parse(text)).success;
  expect([example, example.replace("service: on", "service: true")].map(accepts)).toEqual([true, true]);
  for (const [right, wrong] of [
    ["download:", "downlod:"],
    [": ask", ": maybe"],
    ["version: 1", ""],
  ])
    expect(accepts(example.replace(right, wrong))).toBe(false);
});
