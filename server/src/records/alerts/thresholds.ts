import { z } from "zod";

export const thresholdsSchema = z.strictObject({
  /** A bulk read is the content of at least this many files within an hour, */
  bulkFiles: z.int().min(2).max(100_000),
  /** and at least this many times the person's habit. */
  bulkTimesHabit: z.int().min(1).max(100),
  /** Within five minutes. */
  refusals: z.int().min(2).max(10_000),
});

export type Thresholds = z.output<typeof thresholdsSchema>;

export const DEFAULT_THRESHOLDS: Thresholds = { bulkFiles: 100, bulkTimesHabit: 5, refusals: 30 };
