export const ANA = "ana@example.com";
export const BO = "bo@example.com";

export const FILES = Array.from({ length: 16 }, (_, index) => `file-${index}`);
export const textOf = (id) => `The secret of ${id}. ${"Net 30. ".repeat(1000)}`;

/** Two people who have both picked every file. */
export const worldWith = (settings = { callsPerMinute: 100_000 }) => ({
  users: [{ email: ANA, admin: true }, { email: BO }],
  files: FILES.map((id) => ({ id, text: textOf(id), owner: ANA, access: { [BO]: "reader" } })),
  picks: { [ANA]: FILES, [BO]: FILES },
  policy: { version: 1, orgUnits: { "/": { service: "on", apiKeys: "on", ...settings } } },
});

/** For `expect.poll`, on a machine that may be busy. */
export const PATIENTLY = { timeout: 30_000, interval: 25 };
