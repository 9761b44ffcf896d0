import type { DriveFile, FileRef } from "../google/drive.ts";
import { exportTypes } from "../google/exports.ts";
import { Failure } from "../rules/decision/failure.ts";
import { type Call, reachDrive } from "./call.ts";
import { clear } from "./clear.ts";
import { demandContent, release, requestFor } from "./content.ts";
import { type Named, see } from "./see.ts";

export const MAX_DOWNLOAD_MB = 10;
const MAX_BYTES = MAX_DOWNLOAD_MB << 20;

export async function downloadFile(
  call: Call,
  ref: FileRef,
  wanted: string | undefined,
): Promise<{ item: Named; exportAs: string | undefined; bytes: Uint8Array }> {
  const item = await see(call, ref, { follow: true });
  demandContent(call, item);
  const exportAs = chooseExport(item.file, wanted);
  // The size of one of Google's own files says nothing about its export's.
  const size = exportAs ? MAX_BYTES : (item.file.size ?? MAX_BYTES);
  if (size > MAX_BYTES)
    throw new Failure(
      "too_large",
      `The file is over the ${MAX_DOWNLOAD_MB} MB limit for downloads. Read it in pages instead, or ask the user for a smaller part.`,
    );

  const handBack = call.services.drives.downloads.take(call.subject.id, size);
  if (!handBack) throw new Failure("upstream_unavailable", "Too many downloads are under way. Try again in a moment.");
  try {
    const [cleared] = await clear(
      call,
      { facts: item.facts, request: requestFor(item, exportAs ? { export_mime_type: exportAs } : {}) },
      item.ref,
    );
    return {
      item,
      exportAs,
      bytes: await release(call, item, () =>
        reachDrive(call).content(cleared, { exportAs, maxBytes: MAX_BYTES }, call.signal),
      ),
    };
  } finally {
    handBack();
  }
}

function chooseExport({ mimeType }: DriveFile, wanted: string | undefined): string | undefined {
  const offered = exportTypes(mimeType);
  if (!offered) {
    if (wanted === undefined || wanted === mimeType) return undefined;
    throw new Failure(
      "invalid_arguments",
      "Only Google's own Docs, Sheets, Slides and Drawings can be exported. Leave out export_mime_type to get the file as it is.",
    );
  }
  if (offered.length === 0)
    throw new Failure(
      "unsupported_type",
      `Drive cannot export a file of type ${mimeType}. The user can open it in Drive.`,
    );
  if (wanted === undefined || offered.includes(wanted)) return wanted ?? offered[0];
  throw new Failure(
    "unsupported_type",
    `Drive cannot export this file as that type. Use one of: ${offered.join(", ")}.`,
  );
}
