import { vi } from "vitest";

/**
 * Keeps the fake Google from answering requests whose URL matches, until `release` or disposal. A test can so act in
 * the middle of a call, however slow the machine is.
 */
export function holdRequests(fake, pattern) {
  const { answer } = fake;
  const released = Promise.withResolvers();
  let held = 0;
  const spy = vi.spyOn(fake, "answer").mockImplementation(async (request) => {
    if (pattern.test(request.url.href)) {
      held++;
      await released.promise;
    }
    return answer(request);
  });
  function release() {
    spy.mockRestore();
    released.resolve();
  }
  return {
    /** Resolves once this many are being held. */
    arrived: (count = 1) => vi.waitUntil(() => held >= count, { timeout: 30_000, interval: 10 }),
    release,
    [Symbol.dispose]: release,
  };
}
