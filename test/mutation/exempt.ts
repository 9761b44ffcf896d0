const DISABLED = ["disabled"];

/** Mutants that can change no answer to an agent, by cause. Any other that survives fails the run. */
export const EXEMPT = {
  "another check refuses the same": {
    kinds: DISABLED,
    ids: [
      'rules/decision/checks.ts: pick !== "exempt"',
      'rules/decision/checks.ts: typeof facts.pick === "object"',
      "rules/decision/checks.ts: address !== null",
      'gate/approval.ts: if (settings.read === "allow" || audit.decided?.facts.approval === "granted")',
    ],
  },
  "it only saves work": {
    kinds: DISABLED,
    ids: [
      "gate/content.ts: if (file.state.releasedToday)",
      "gate/cursor.ts: if (end === text.length)",
      "gate/file.ts: if (!refs.some(Boolean))",
    ],
  },
};
