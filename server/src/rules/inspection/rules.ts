/** Loosest first. */
export const CONTENT_ACTIONS = ["allow", "audit", "redact", "block"] as const;
export type ContentAction = (typeof CONTENT_ACTIONS)[number];

export const DETECTORS = ["secrets", "paymentData", "nationalIds"] as const;
export type Detector = (typeof DETECTORS)[number];

export interface Pattern {
  name: string;
  pattern: string;
  action: Exclude<ContentAction, "allow">;
}

/** The settings that say what to look for in content, and what to do about it. */
export interface ContentRules extends Record<Detector, ContentAction> {
  patterns: readonly Pattern[];
}

/** A detector, or an admin's pattern. A pattern goes by its expression, so a new name or action keeps its history. */
export type RuleId = Detector | `pattern:${string}`;

export const patternId = ({ pattern }: Pattern): RuleId => `pattern:${pattern}`;

export const stricter = (one: ContentAction, other: ContentAction): ContentAction =>
  CONTENT_ACTIONS.indexOf(one) > CONTENT_ACTIONS.indexOf(other) ? one : other;

/** Whether the action keeps a value from the agent. */
export const withholds = (action: ContentAction): boolean => action === "redact" || action === "block";

/** Where several rules give the same expression, the strictest of them. */
export function distinctPatterns({ patterns }: ContentRules): Pattern[] {
  const strictest = new Map<string, Pattern>();
  for (const each of patterns) {
    const known = strictest.get(each.pattern);
    if (!known || stricter(known.action, each.action) !== known.action) strictest.set(each.pattern, each);
  }
  return [...strictest.values()];
}

/** The rules that inspection runs. */
export function soughtBy(rules: ContentRules): RuleId[] {
  const detectors = DETECTORS.filter((detector) => rules[detector] !== "allow");
  return [...detectors, ...distinctPatterns(rules).map(patternId)];
}

/** The strictest action on content in which these rules found something. */
export function actionOn(rules: ContentRules, found: readonly RuleId[]): ContentAction {
  return [
    ...DETECTORS.filter((detector) => found.includes(detector)).map((detector) => rules[detector]),
    ...rules.patterns.filter((pattern) => found.includes(patternId(pattern))).map(({ action }) => action),
  ].reduce(stricter, "allow");
}

/** Whether something is blocked in text, while a picture or a scan of the same thing would pass. */
export function leavesUninspectedOpen(rules: ContentRules & { uninspected: "allow" | "block" }): boolean {
  return rules.uninspected === "allow" && actionOn(rules, soughtBy(rules)) === "block";
}

/** The same for two sets of rules exactly when they inspect alike. */
export function rulesKey({ secrets, paymentData, nationalIds, patterns }: ContentRules): string {
  return `${secrets} ${paymentData} ${nationalIds} ${patterns.length > 0 ? JSON.stringify(patterns) : ""}`;
}
