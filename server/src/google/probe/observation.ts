/** What the probe found out about one assumption. It holds fixed words only, so a report can be passed on. */
export interface Observation {
  /** A reading's name in docs/fake-google.md, or a short name for an assumption that has no other reading. */
  assumption: string;
  result: "holds" | "differs" | "could not tell";
  /** The reading that Google matches, if any does. */
  reading?: string;
  note: string;
  /** Picket cannot do its work like this. */
  serious?: true;
}

export type Seen = Omit<Observation, "assumption">;

/** Each is named after its assumption, and they run in order. */
export type Experiments = Record<string, () => Promise<Seen> | Seen>;

export const holds = (note: string, reading?: string): Seen => ({ result: "holds", reading, note });
export const differs = (note: string, reading?: string): Seen => ({ result: "differs", reading, note });
export const unknown = (note: string): Seen => ({ result: "could not tell", note });

/** For an assumption with no other reading. */
export const whether = (held: boolean, yes: string, no: string): Seen => (held ? holds(yes) : differs(no));
