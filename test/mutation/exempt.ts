const DISABLED = ["disabled"];

/** Mutants that change nothing that can be observed, by cause. Any other that survives fails the run. */
export const EXEMPT = {
  "it only narrows a type, and the result is the same without it": {
    kinds: DISABLED,
    ids: [
      // `not_picked` has refused "none" by then, and "exempt" needs no pick.
      'rules/decision/checks.ts: typeof facts.pick === "object"',
      // No network holds an unknown address.
      "rules/decision/checks.ts: address !== null",
    ],
  },
  "it only saves work": {
    kinds: DISABLED,
    ids: [
      // The text is hashed again.
      "gate/cursor.ts: if (end === text.length)",
      // No targets are checked, and Drive is not asked.
      "gate/file.ts: if (!refs.some(Boolean))",
      // The next guard finds no word to look for.
      "gate/lists/confirm-hits.ts: if (doubted.length === 0)",
    ],
  },
};
