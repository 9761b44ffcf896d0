import { SHORTCUT } from "../drive.ts";
import { differs, type Experiments, holds, type Seen, unknown, whether } from "./observation.ts";
import type { Scratch } from "./scratch.ts";

const TEXT = { mimeType: "text/plain", body: "Made by picket doctor --probe." };
const PAGE = 4;

const NO_GEN_AI: Seen = {
  ...differs(
    "Drive leaves out capabilities.canAccessViaGenAi, so Picket refuses every file as unverifiable. Check the agent flag on the OAuth client.",
    "absent",
  ),
  serious: true,
};

/** Makes a few files, restricts and trashes them, and reads what Drive then says about them. */
export async function metadataExperiments(scratch: Scratch): Promise<Experiments> {
  const { drive, folder, make, change, ask } = scratch;
  const [plain, forReaders, forWriters, binned] = [
    await make({ name: "Plain" }, TEXT),
    await make({ name: "Restricted for readers" }, TEXT),
    await make({ name: "Restricted for writers" }, TEXT),
    await make({ name: "Trashed" }, TEXT),
  ];
  const shortcut = await make({ name: "Shortcut", mimeType: SHORTCUT, shortcutDetails: { targetId: plain.id } });
  const restrict = (file: typeof plain, restrictedForWriters: boolean): ReturnType<typeof change> =>
    change(file, {
      downloadRestrictions: { itemDownloadRestriction: { restrictedForReaders: true, restrictedForWriters } },
    });

  /** The reading for a fact on which the folder and the shortcut agree. */
  function ofContainers(name: "canDownload" | "canReadLabels", readings: Record<string, Seen>): Seen {
    const [one, other] = [folder, shortcut].map((item) =>
      name === "canDownload" ? item.canDownload : item.labels !== null,
    );
    return (
      (one === other && readings[String(one)]) || differs(`${name} is ${one} on a folder and ${other} on a shortcut.`)
    );
  }

  return {
    async version() {
      const { version } = await restrict(forReaders, false);
      if (version === null) return differs("Drive gives no version.");
      return version === forReaders.version
        ? differs("A new restriction leaves the version alone.", "content")
        : holds("A new restriction moves the version.", "any-change");
    },
    async restriction() {
      const { restricted, restrictedInContext } = await restrict(forReaders, false);
      if (!restricted)
        return { ...differs("A download restriction does not show, so Picket cannot obey it."), serious: true };
      return whether(
        restrictedInContext,
        "A download restriction shows on the item and as the effective one.",
        "A download restriction shows on the item, but not as the effective one.",
      );
    },
    async irmOwner() {
      const { canDownload } = await restrict(forWriters, true);
      if (canDownload === null) return { ...differs("Drive leaves out capabilities.canDownload."), serious: true };
      return canDownload
        ? holds("An owner may download a file that is restricted for writers.", "exempt")
        : differs("An owner may not download a file that is restricted for writers.", "restricted");
    },
    async trash() {
      const { trashed } = await change(binned, { trashed: true });
      return whether(
        trashed === true,
        "A trashed file can still be asked about, and says that it is trashed.",
        "A trashed file does not say that it is trashed.",
      );
    },
    async genAi() {
      if (plain.canAccessViaGenAi === null) return NO_GEN_AI;
      if (!plain.canAccessViaGenAi)
        return {
          ...differs(
            "canAccessViaGenAi is false for an ordinary file, so Picket refuses every file. Check the Workspace's AI settings.",
          ),
          serious: true,
        };
      const ineligible = [await restrict(forReaders, false), await change(binned, { trashed: true })];
      const [restricted, trashed] = ineligible.map((file) => file.canAccessViaGenAi);
      const note = `canAccessViaGenAi is ${restricted} for a restricted file and ${trashed} for a trashed one.`;
      if (restricted === false && trashed === false) return holds(note, "ineligible");
      return differs(note, restricted && trashed ? "spam-only" : undefined);
    },
    folderGenAi() {
      if (plain.canAccessViaGenAi === null) return unknown("Not even files have canAccessViaGenAi.");
      const having = [folder, shortcut].filter((item) => item.canAccessViaGenAi !== null).length;
      if (having === 2) return holds("Folders and shortcuts have canAccessViaGenAi.", "present");
      return having === 0
        ? differs("Folders and shortcuts lack canAccessViaGenAi.", "absent")
        : differs("Only one of a folder and a shortcut has canAccessViaGenAi.");
    },
    folderDownload: () =>
      ofContainers("canDownload", {
        false: holds("canDownload is false on folders and shortcuts.", "denied"),
        true: differs("canDownload is true on folders and shortcuts.", "allowed"),
        null: differs("Folders and shortcuts lack canDownload.", "absent"),
      }),
    folderLabels() {
      if (plain.labels === null)
        return unknown("This person may not read even a file's labels, so blocking any label shuts them out.");
      return ofContainers("canReadLabels", {
        true: holds("canReadLabels is true on folders and shortcuts.", "allowed"),
        false: differs("canReadLabels is not true on folders and shortcuts.", "denied"),
      });
    },
    async root() {
      const { status } = await ask("files/root");
      if (status === 200) return differs("drive.file can see My Drive itself.", "readable");
      return status === 404 || status === 403
        ? holds("drive.file cannot see My Drive itself.", "hidden")
        : unknown(`Drive answered with error ${status}.`);
    },
    async ungranted() {
      const { status, reason } = await ask("files/root");
      if (status === 200)
        return unknown("It needs a file that drive.file does not cover, and My Drive itself is covered.");
      const note = `An item that drive.file does not cover gives ${status} (${reason}).`;
      if (reason === "notFound") return holds(note, reason);
      return reason === "appNotAuthorizedToFile" ? differs(note, reason) : unknown(note);
    },
    async unknownParameter() {
      const { status } = await ask(`files/${plain.id}?picketProbe=1`);
      if (status !== 200 && status !== 400) return unknown(`Drive answered with error ${status}.`);
      return whether(status === 400, "An unknown query parameter is a 400.", "An unknown query parameter is ignored.");
    },
    async copy() {
      await restrict(forReaders, false);
      const { restricted } = await drive.copy(forReaders, folder, "Copy");
      return whether(
        !restricted,
        "A copy drops its original's restriction.",
        "A copy keeps its original's restriction.",
      );
    },
    async batchOrder() {
      const order = (await scratch.batchOrder([plain, forReaders, forWriters, shortcut])).join("");
      if (order === "0123") return holds("A batch answers its parts in order.", "same");
      if (order === "3210") return differs("A batch answers its parts in reverse.", "reversed");
      return order.length === 4
        ? differs("A batch answers its parts in another order.")
        : { ...differs("Picket could not read Drive's answer to a batch."), serious: true };
    },
    async search() {
      const { incomplete } = await drive.find({ folder }, { size: PAGE, token: undefined });
      return incomplete
        ? differs("A list over all drives reports incompleteSearch.", "incomplete")
        : holds("A list over all drives is complete.", "complete");
    },
    async pages() {
      // With this one, the folder holds more than a page.
      await make({ name: "Last" }, TEXT);
      const { files, nextToken } = await drive.find({ folder }, { size: PAGE, token: undefined });
      if (!nextToken) return unknown("Drive's index does not hold the new files yet.");
      if (files.length === PAGE) return holds("A list gives full pages.", "full");
      return differs(`A page of ${PAGE} held ${files.length}.`, files.length === 0 ? "empty" : "short");
    },
  };
}
