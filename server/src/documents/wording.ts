import { Failure } from "../rules/decision/failure.ts";

// Small pieces of the notes and errors that an agent reads.

export const invalid = (message: string): Failure => new Failure("invalid_arguments", message);

export const unchanged = (problem: string): Failure => invalid(`Nothing was changed. ${problem}`);

export const oneLine = (text = ""): string => text.replace(/\s+/g, " ").trim();

export function clip(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most - 1).toWellFormed()}…` : text;
}

/** For a message: the first few, each short, and how many more there are. */
export function listOf(items: readonly (string | number)[], most: number): string {
  const shown = items.slice(0, most).map((item) => (typeof item === "number" ? item : JSON.stringify(clip(item, 60))));
  return shown.join(", ") + (items.length > most ? ` and ${items.length - most} more` : "");
}
