import { BadInput } from "../input/bad-input.ts";
import { trackCoverage } from "../model/coverage.ts";
import { htmlReport } from "../report/html.ts";
import { jsonReport } from "../report/json.ts";
import { junitReport } from "../report/junit.ts";
import { scenarioLine, showProgress, terminalReport } from "../report/terminal.ts";
import { openScratchDatabase } from "../run/database.ts";
import { play } from "../run/play.ts";
import { casesOf, failed, type RunResult, type ScenarioResult } from "../run/results.ts";
import { BUILT_IN, type Filter, findScenarios, matches } from "../scenario/find.ts";
import { parseScenario } from "../scenario/load.ts";
import type { Scenario } from "../scenario/schema.ts";
import type { Upstream } from "../scenario/vocabulary.ts";
import {
  coverageAsCases,
  loadTeamPolicy,
  reportCoverage,
  runPolicyTests,
  type TeamPolicy,
} from "../team/policy-file.ts";
import { scenarioForPolicy } from "../team/scenario-for-policy.ts";
import { writeOutput } from "./write-file.ts";

export interface RunOptions extends Filter {
  upstream: Upstream;
  policy?: string;
  requireCoverage?: boolean;
  junit?: string;
  html?: string;
  json?: string;
  bail?: boolean;
  list?: boolean;
}

const REPORTS = { junit: junitReport, html: htmlReport, json: jsonReport };

/** The built-in scenarios bring their own policies, so under a team's the default is one made from it. */
async function scenariosAt(paths: string[], team: TeamPolicy | undefined): Promise<Scenario[]> {
  if (paths.length > 0 || !team) return findScenarios(paths.length > 0 ? paths : [BUILT_IN], team?.policy);
  const made = await parseScenario(
    JSON.stringify({ ...scenarioForPolicy(team), name: "A call for each rule" }),
    team.path,
  );
  return made.map((scenario) => ({ ...scenario, lineOf: () => undefined }));
}

function noMatch(paths: string[], all: Scenario[]): BadInput {
  if (all.length === 0)
    return new BadInput(
      `No scenario is in ${paths.join(" or ")}. A scenario is a YAML or JSON file with \`steps\` or \`matrix\`; \`picket-harness init\` writes one.`,
    );
  const tags = [...new Set(all.flatMap((scenario) => scenario.tags))].sort();
  return new BadInput(
    `No scenario matches the filter. --list shows the ${all.length} that there are${tags.length > 0 ? `; their tags are ${tags.join(", ")}` : ""}.`,
  );
}

/** Whether every case passed. */
export async function run(paths: string[], options: RunOptions): Promise<boolean> {
  if (options.requireCoverage && options.policy === undefined)
    throw new BadInput("--require-coverage needs a policy to cover. Add --policy FILE.");
  const team = options.policy === undefined ? undefined : await loadTeamPolicy(options.policy);
  const all = await scenariosAt(paths, team);
  const { upstream } = options;
  const chosen = all.filter((scenario) => matches(options, scenario));
  if (chosen.length === 0) throw noMatch(paths, all);
  const { scenarios = [], others = [] } = Object.groupBy(chosen, (scenario) =>
    (scenario.upstream ?? upstream) === upstream ? "scenarios" : "others",
  );
  if (scenarios.length === 0) throw new BadInput(`No scenario here runs under ${upstream}. Give the other --upstream.`);
  for (const { name, upstream: own } of others) console.error(`Skipped, since it runs only under ${own}: ${name}`);
  if (options.list) {
    for (const { name, tags } of scenarios) console.log([name, ...tags.map((tag) => `#${tag}`)].join("  "));
    return true;
  }

  const results: ScenarioResult[] = [];
  const finish = (result: ScenarioResult): void => {
    results.push(result);
    showProgress("");
    console.log(scenarioLine(result));
  };
  if (team?.file.tests?.length) finish(runPolicyTests(team, paths.length > 0 ? all.map(({ world }) => world) : []));

  showProgress("Starting a database…");
  const coverage = team && trackCoverage(team.policy);
  const database = await openScratchDatabase();
  try {
    for (const [index, scenario] of scenarios.entries()) {
      if (options.bail && casesOf(results).some(failed)) break;
      const onCase = ({ step }: { step: number }): void =>
        showProgress(`[${index + 1}/${scenarios.length}] step ${step} of ${scenario.steps.length}: ${scenario.name}`);
      finish(
        await play({ ...scenario, upstream }, database, { bail: options.bail, onCase, onCall: coverage?.observe }),
      );
    }
  } finally {
    await database.close();
  }

  const policy = team && coverage && reportCoverage(team, coverage);
  if (policy && options.requireCoverage) finish(coverageAsCases(policy));
  const whole: RunResult = { scenarios: results, ms: performance.now(), policy };
  console.log(`\n${terminalReport(whole)}`);
  for (const [format, render] of Object.entries(REPORTS)) {
    const path = options[format as keyof typeof REPORTS];
    if (path !== undefined) await writeOutput(path, render(whole));
  }
  return !casesOf(results).some(failed);
}
