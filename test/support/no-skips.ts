import type { Reporter } from "vitest/node";

/** Fails a run that skipped a test: where everything is installed, a skip is a check that silently went missing. */
export const noSkips: Reporter = {
  onTestRunEnd(modules) {
    const tests = modules.flatMap((module) => [...module.children.allTests()]);
    const [passed = [], failed = [], skipped = []] = ["passed", "failed", "skipped"].map((state) =>
      tests.filter((test) => test.result().state === state),
    );
    for (const test of skipped)
      console.error(`Skipped, which fails this run: ${test.module.relativeModuleId} > ${test.fullName}`);
    if (skipped.length > 0) process.exitCode = 1;
    console.log(`${passed.length} passed, ${failed.length} failed, ${skipped.length} skipped`);
  },
};
