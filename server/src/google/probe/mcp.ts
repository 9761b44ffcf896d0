import { Failure } from "../../rules/decision/failure.ts";
import { type Drive, DriveRefusal } from "../drive.ts";
import { GOOGLE_DOC, GOOGLE_SHEET } from "../exports.ts";
import { differs, type Experiments, holds, type Seen, unknown, whether } from "./observation.ts";
import type { Scratch, ScratchFile } from "./scratch.ts";

const WORKBOOK = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
const MAX_BYTES = 1 << 20;

const needed = (seen: Seen): Seen => (seen.result === "holds" ? seen : { ...seen, serious: true });

/** Tries each of Picket's requests to Google's MCP server. `drive` goes through it, with the `drive.file` scope alone. */
export function mcpExperiments(drive: Drive, { folder, make }: Scratch, signal: AbortSignal): Experiments {
  const textFile = (name: string): Promise<ScratchFile> =>
    make({ name, description: "old", mimeType: "text/plain" }, { mimeType: "text/plain", body: "one" });
  const bytesOf = async (file: ScratchFile, exportAs?: string): Promise<string> =>
    Buffer.from(await drive.content(file, { exportAs, maxBytes: MAX_BYTES }, signal)).toString();
  const created = async (mimeType: string, from: string, text: string): Promise<ScratchFile> =>
    (await drive.create(folder, {
      name: "Made through MCP",
      mimeType,
      content: { mimeType: from, text },
    })) as ScratchFile;

  return {
    async mcpAccess() {
      const text = await textFile("Read through MCP")
        .then(bytesOf)
        .catch((error: unknown) =>
          error instanceof Failure || error instanceof DriveRefusal ? error : Promise.reject(error),
        );
      if (text === "one") return holds("The server is enabled, admits the OAuth client, and accepts drive.file alone.");
      return needed(differs(typeof text === "string" ? "A download gave other bytes than the file's." : text.message));
    },
    async mcpMarkdown() {
      const doc = await created(GOOGLE_DOC, "text/markdown", "# Heading");
      const held = doc.mimeType === GOOGLE_DOC && (await bytesOf(doc, "text/markdown")).includes("# Heading");
      return needed(
        whether(held, "Markdown becomes a Doc, and a Doc Markdown.", "Markdown does not make the round trip."),
      );
    },
    async mcpWorkbook() {
      const bytes = await bytesOf(await created(GOOGLE_SHEET, "text/csv", "a,b\n1,2"), WORKBOOK);
      return needed(
        whether(bytes.startsWith("PK"), "A Sheet is exported as a workbook.", "A Sheet is not exported whole."),
      );
    },
    async mcpUpdate() {
      const { name } = await drive.update(await textFile("Before"), { name: "After", description: "" });
      return whether(
        name === "After",
        "A file can be renamed, and its description cleared.",
        "The name stayed as it was.",
      );
    },
    async mcpRevision() {
      const file = await textFile("Edited through MCP");
      await drive.replaceContent(file, { mimeType: "text/plain", bytes: Buffer.from("two") });
      return whether((await bytesOf(file)) === "two", "A text file can be edited.", "The old text stayed.");
    },
    async mcpPermissions() {
      const { items } = await drive.permissions(folder);
      const held = items.some(({ role, email }) => role === "owner" && email);
      return whether(held, "Permissions name their holders.", "Permissions leave out the owner's address.");
    },
    async mcpOrder() {
      const { files } = await drive.find({ folder, order: "recent" }, { size: 100, token: undefined });
      const times = files.map(({ modifiedTime = "" }) => modifiedTime);
      if (new Set(times).size < 2) return unknown("The search has not found enough of the new files yet.");
      const held = times.join() === times.toSorted().reverse().join();
      return whether(held, "A search can be sorted by the last change.", "A search is not sorted by the last change.");
    },
  };
}
