/** What stands around a candidate. */
export interface Surroundings {
  /** A few dozen characters on each side. */
  before: string;
  after: string;
  /** Whether one of these words is near, or heads the candidate's column in a table. */
  mentions(words: RegExp): boolean;
}

/** Characters that every match has near its beginning, and how far a match may reach past them. */
export interface Cue {
  cue: string;
  reach: number;
}

/** How one kind of value is told from other text. */
export interface Recogniser {
  /** As it appears in `[redacted: KIND]` and in audit rows. */
  kind: string;
  /** Where the shape is tried: around digits, in words too long for prose, or around a cue. */
  place: "number" | "long word" | Cue;
  /** Global. Whatever can fail after a repetition is bounded, which keeps the search linear. */
  shape: RegExp;
  /** The shape may take in words that follow the value, so each shorter run of its groups is a candidate too. */
  overruns?: true;
  confirm?(candidate: string, around: Surroundings): boolean;
}

export const digitsOf = (candidate: string): string => candidate.replace(/\D/g, "");
