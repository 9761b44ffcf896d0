/** One thing that the server found wrong with what was sent. */
export interface InputProblem {
  path: readonly PropertyKey[];
  message: string;
}

/** The fields whose label is not simply their name in the API. */
const LABELS = new Map(
  Object.entries({
    redirectUris: "Redirect URIs",
    address: "IP address",
    actor: "Done by",
    agent: "Client",
    agentId: "Agent",
    user: "Person",
    userId: "Person",
    orgUnit: "Organizational unit",
    orgUnitId: "Organizational unit",
    orgUnitOnly: "Organizational unit",
    fileIds: "Files",
    to: "Before",
  }),
);

const inWords = (name: string): string =>
  name.charAt(0).toUpperCase() + name.slice(1).replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

/** Names the field as its label does, and counts a list's entries from 1. */
export function problemInWords({ path, message }: InputProblem): string {
  const sentence = message.replace(/\.?$/, ".");
  const name = path.findLast((part) => typeof part === "string");
  if (name === undefined) return sentence;
  const label = LABELS.get(name) ?? inWords(name);
  const index = path.at(-1);
  if (typeof index === "number") return `${label}, entry ${index + 1}: ${sentence}`;
  return ` ${sentence.toLowerCase()}`.includes(` ${label.toLowerCase()}`) ? sentence : `${label}: ${sentence}`;
}
