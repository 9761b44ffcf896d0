import { BaseSequencer, type TestSpecification } from "vitest/node";

/** Short files that run for long, since they drive a browser or other processes. */
const SLOW = /\/test\/(demo\.test\.ts|(browser|replicas|faults|harness|operations)\/)/;

/** A fresh checkout has no durations to go by, and a slow file that started last would leave the other workers idle. */
export class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number => (SLOW.test(moduleId) ? 0 : 1);
    return (await super.sort(files)).toSorted((one, other) => rank(one) - rank(other));
  }
}
