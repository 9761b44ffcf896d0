import type { DirectoryApi } from "../directory.ts";
import type { Drive, FileRef } from "../drive.ts";
import { differs, type Experiments, holds, unknown, whether } from "./observation.ts";

export interface Person {
  id: string;
  email: string;
  /** The labels that the last sync says this person may not read. */
  unreadableLabels: readonly string[];
  /** A file that they have picked and that, the operator says, carries one of those labels. */
  labelled: FileRef | undefined;
}

const MAX_GROUPS = 20;

/** Asks what the directory, and Drive's labels, show of one person. */
export function peopleExperiments(
  drive: Drive,
  openDirectory: () => Promise<DirectoryApi>,
  person: Person,
): Experiments {
  return {
    async directoryId() {
      const found = await (await openDirectory()).user(person.id);
      return whether(
        found?.email === person.email,
        "The id that a person signs in with is their directory id.",
        "The directory does not know this person by the id that they sign in with.",
      );
    },
    async userGroups() {
      const directory = await openDirectory();
      const own = await directory.groups(person.id);
      for (const group of own.slice(0, MAX_GROUPS)) {
        for (const outer of await directory.groups(group.email)) {
          if (!own.some(({ id }) => id === outer.id))
            return holds("A user's list of groups has only direct ones.", "direct");
          const members = await directory.members(outer.id);
          if (members && !members.everyone && !members.userIds.includes(person.id))
            return differs("A user's list of groups follows nesting.", "nested");
        }
      }
      return unknown("It needs a person who is in a group only through another group.");
    },
    async unreadableLabel() {
      if (person.unreadableLabels.length === 0)
        return unknown("It needs a person who may not read one of the Workspace's labels.");
      if (!person.labelled)
        return unknown(
          "Put a label that this person may not read on a file that they have picked, and name it with --labelled.",
        );
      const [file] = await drive.get([person.labelled]);
      if (!file) return unknown("Drive does not show the --labelled file. Have this person pick it.");
      if (file.labels === null) return unknown("This person may read no label at all on the --labelled file.");
      return file.labels.length > 0
        ? differs("A file shows a label to someone who may not read it.", "shown")
        : holds("A label that someone may not read looks absent to them.", "absent");
    },
  };
}
