import { Failure } from "../../rules/decision/failure.ts";

/** Gives `work` a controller that aborts once time is up. */
export async function withinDeadline<Result>(
  ms: number,
  work: (controller: AbortController) => Promise<Result>,
): Promise<Result> {
  const controller = new AbortController();
  const timer = setTimeout(() => {
    controller.abort(
      new Failure(
        "upstream_unavailable",
        `The call took over ${ms / 1000} s and was stopped. This is an outage and not a refusal: try again later.`,
      ),
    );
  }, ms);
  try {
    return await work(controller);
  } finally {
    clearTimeout(timer);
  }
}
