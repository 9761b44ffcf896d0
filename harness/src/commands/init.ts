import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join, relative } from "node:path";
import { BadInput } from "../input/bad-input.ts";
import { JSON_SCHEMAS } from "../scenario/json-schemas.ts";
import { toYaml } from "../scenario/write.ts";
import { loadTeamPolicy, namesIn } from "../team/policy-file.ts";
import { scenarioForPolicy } from "../team/scenario-for-policy.ts";
import { writeOutput } from "./write-file.ts";

export interface InitOptions {
  policy?: string;
  force?: boolean;
}

const template = (name: string): Promise<string> =>
  readFile(new URL(`../../templates/${name}`, import.meta.url), "utf8");
const forEditors = (schema: string): string => `yaml-language-server: $schema=./${schema}.schema.json`;
const shellWord = (word: string): string => (/^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

async function scenariosFor(policy: string | undefined): Promise<Record<string, string>> {
  if (!policy) return { "starter.yaml": await template("starter.yaml") };
  const team = await loadTeamPolicy(policy);
  const { world, ...scenario } = scenarioForPolicy(team);
  const { users } = namesIn(team);
  const guessed =
    users.length > 0
      ? `\nThe OUs and groups of ${users.join(", ")} are guesses from the policy's tests. Correct them.`
      : "";
  return {
    "world.yaml": toYaml(
      world,
      `${forEditors("world")}\n\`run --policy FILE\` puts that file in place of the copy below.${guessed}`,
    ),
    "our-policy.yaml": toYaml(
      { name: scenario.name, world: "world.yaml", agents: scenario.agents, steps: scenario.steps },
      `${forEditors("scenario")}\nEach expectation is what the policy meant when this was written. Read them: are they what you want?`,
    ),
  };
}

export async function init(folder: string, { policy, force }: InitOptions): Promise<void> {
  const args = `scenarios${policy ? ` --policy ${shellWord(relative(folder, policy))}` : ""}`;
  const own = [
    ...Object.entries(await scenariosFor(policy)).map(
      ([name, text]) => [join(folder, "scenarios", name), text] as const,
    ),
    [
      join(folder, ".github/workflows/picket.yml"),
      (await template("workflow.yml")).replace("ARGUMENTS", () => args),
    ] as const,
  ];
  const taken = own.map(([path]) => path).filter((path) => existsSync(path));
  if (taken.length > 0 && !force)
    throw new BadInput(
      `Nothing was written, because these exist: ${taken.join(", ")}. Name another folder, or pass --force to replace them.`,
    );

  const schemas = Object.entries(JSON_SCHEMAS).map(
    ([name, make]) => [join(folder, "scenarios", `${name}.schema.json`), `${JSON.stringify(make())}\n`] as const,
  );
  for (const [path, text] of [...own, ...schemas]) {
    await writeOutput(path, text);
    console.log(`Wrote ${path}`);
  }
  console.log(
    `\nNext: picket-harness run ${shellWord(join(folder, "scenarios"))}${policy ? ` --policy ${shellWord(policy)}` : ""}`,
  );
}
