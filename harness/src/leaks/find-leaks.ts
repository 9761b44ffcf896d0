import { accepts, type Prediction, type ToolCall } from "../model/prediction.ts";
import { refusalOf } from "../model/rules.ts";
import type { Model } from "../model/state.ts";
import { givesContent } from "../scenario/vocabulary.ts";
import type { WorldFile } from "../world/schema.ts";
import { idsIn, type Sighting } from "./sightings.ts";

/** Why this call's agent may not hear of a file; undefined if it may. */
export function whyHidden(prediction: Prediction, id: string): string | undefined {
  // The day's limit is on content, so it hides no name.
  const refusal = prediction.asking
    ? refusalOf({ ...prediction.asking, settings: { ...prediction.asking.settings, filesPerDay: Infinity } }, id)
    : prediction;
  return refusal && `${refusal.outcome}: ${refusal.because}`;
}

function whyWithheld(prediction: Prediction, id: string): string | undefined {
  if (prediction.gives?.includes(id) && accepts(prediction, "allowed")) return undefined;
  const asked = prediction.fileId === id && givesContent(prediction.asking?.operation);
  return (
    whyHidden(prediction, id) ??
    (asked ? `${prediction.outcome}: ${prediction.because}` : "this call gives no such content")
  );
}

interface Received {
  bytes: Uint8Array;
  sightings: Sighting[];
}

/** Whatever reached the client of files that, by the model, it may not see. */
export function findLeaks(
  model: Model,
  prediction: Prediction,
  args: ToolCall["args"],
  { bytes, sightings }: Received,
): string[] {
  const leaks: string[] = [];
  const named = new Set<string>();
  for (const { kind, carriers, where } of sightings) {
    const reasons = carriers.map(({ id }) => (kind === "name" ? whyHidden : whyWithheld)(prediction, id));
    if (reasons.includes(undefined)) continue;
    const [file] = carriers as (WorldFile | undefined)[];
    named.add(file?.id ?? "");
    const what = file ? `The ${kind} of ${file.id} (${reasons[0]})` : `A file's former ${kind}`;
    leaks.push(`${what} reached the client, ${where}`);
  }
  // An id that the agent sent is no news to it.
  const sent = new Set(JSON.stringify(args).match(/[\w.-]+/g));
  for (const id of idsIn(bytes)) {
    const reason = model.files.has(id) && !sent.has(id) && !named.has(id) && whyHidden(prediction, id);
    // What an agent has just made is its own to know of, even where policy then withholds it.
    if (reason && !prediction.asking?.agent.made.has(id)) leaks.push(`The id of ${id} (${reason}) reached the client.`);
  }
  return leaks;
}
