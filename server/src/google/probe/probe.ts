import { Failure } from "../../rules/decision/failure.ts";
import type { DirectoryApi } from "../directory.ts";
import { DirectoryError } from "../directory-errors.ts";
import { type Drive, DriveRefusal } from "../drive.ts";
import { editingExperiments } from "./editing.ts";
import { mcpExperiments } from "./mcp.ts";
import { metadataExperiments } from "./metadata.ts";
import { type Experiments, holds, type Observation, unknown } from "./observation.ts";
import { type Person, peopleExperiments } from "./people.ts";
import { type Probing, withScratch } from "./scratch.ts";

/** The readings that one person's scratch files cannot settle, and what each would need. */
const OUT_OF_REACH = {
  caa: "a Context-Aware Access rule that this server does not meet",
  cse: "a file with client-side encryption",
  spam: "a file that is marked as spam",
  driveDisabled: "a person whose Drive is switched off",
  permissions: "a file that this person may only read",
  comments: "a file that this person may only read",
  resourceKey: "another person's link-shared file",
  shortcutGrant: "a pick of a shortcut, in a browser",
  revoke: "this person's consent to be revoked",
  goneUser: "a person who has left the Workspace",
  hostedDomain: "a sign-in from a secondary domain",
};

/** Only words that Picket wrote, since Google's own may name a file or a person. */
function safeWords(error: unknown): string {
  if (error instanceof DriveRefusal) return `${error.message}.`;
  return error instanceof Failure || error instanceof DirectoryError ? error.message : "The test broke off.";
}

async function observe(experiments: Experiments, signal: AbortSignal): Promise<Observation[]> {
  const observations: Observation[] = [];
  for (const [assumption, experiment] of Object.entries(experiments)) {
    try {
      signal.throwIfAborted();
      observations.push({ assumption, ...(await experiment()) });
    } catch (error) {
      observations.push({ assumption, ...unknown(signal.aborted ? "The probe was stopped." : safeWords(error)) });
    }
  }
  return observations;
}

export interface ProbeReport {
  observations: Observation[];
  cleanedUp: boolean;
}

/** Tests what Picket and its fake assume about Google, in one person's Drive. It throws if it cannot make its folder. */
export async function probe(
  probing: Omit<Probing, "labels"> & { mcp?: Drive | undefined },
  person: Person,
  openDirectory: () => Promise<DirectoryApi>,
): Promise<ProbeReport> {
  const { result, cleanedUp } = await withScratch({ ...probing, labels: person.unreadableLabels }, async (scratch) => {
    const metadata = await metadataExperiments(scratch).catch((error: unknown) => ({
      scratchFiles: () => ({ ...unknown(safeWords(error)), serious: true as const }),
    }));
    const experiments: Experiments = {
      createInRoot: () => holds("drive.file may create in My Drive without a grant."),
      ...metadata,
      ...(probing.mcp ? mcpExperiments(probing.mcp, scratch, probing.signal) : editingExperiments(scratch)),
      ...peopleExperiments(scratch.drive, openDirectory, person),
    };
    return observe(experiments, probing.signal);
  });
  const untested = Object.entries(OUT_OF_REACH).map(([assumption, needs]) => ({
    assumption,
    ...unknown(`It needs ${needs}.`),
  }));
  return { observations: [...result, ...untested], cleanedUp };
}
