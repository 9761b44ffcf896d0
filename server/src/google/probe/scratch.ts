import type { drive_v3 } from "googleapis/build/src/apis/drive/v3.js";
import type { GoogleEndpoints } from "../../platform/config/config.ts";
import { type Clearance, type Drive, type DriveFile, DriveRefusal, FOLDER, MY_DRIVE_ROOT } from "../drive.ts";
import { decodeBatch, encodeBatch } from "../rest/batch.ts";
import { createClient } from "../rest/client.ts";
import { parseJson, readError } from "../rest/errors.ts";
import { createHttp } from "../rest/http.ts";
import { toDriveFile } from "../rest/metadata.ts";
import { openDrive } from "../rest/open-drive.ts";
import { fileParameters, UNITS } from "../rest/parameters.ts";
import { sender } from "../rest/send.ts";

export const SCRATCH_FOLDER = "Picket probe (safe to delete)";

const STALL_MS = 15_000;

/** A file that the probe has just made. No agent is involved and nothing of the person's is in it, so it needs no gate. */
export type ScratchFile = DriveFile & Clearance<never>;

/** A folder in one person's Drive, and the requests that only the probe makes. */
export interface Scratch {
  /** The same code that serves agents, so that the probe tries Picket's real requests. */
  drive: Drive;
  folder: ScratchFile;
  make(file: drive_v3.Schema$File, content?: { mimeType: string; body: string }): Promise<ScratchFile>;
  /** Gives the file as a later request finds it. */
  change(file: ScratchFile, change: drive_v3.Schema$File): Promise<DriveFile>;
  exported(file: ScratchFile, exportAs: string): Promise<string>;
  /** Drive's own answer, before Picket interprets it. */
  ask(path: string): Promise<{ status: number; reason: string }>;
  /** The order in which one batch answers a request for each file. */
  batchOrder(files: ScratchFile[]): Promise<number[]>;
}

export interface Probing {
  endpoints: GoogleEndpoints;
  /** With the `drive.file` scope alone. */
  token: string;
  /** The labels to ask Drive about. */
  labels: readonly string[];
  signal: AbortSignal;
}

/** Runs `work` in a new folder, then deletes the folder with all that it holds, even after an interruption. */
export async function withScratch<Result>(
  { endpoints, token, labels, signal }: Probing,
  work: (scratch: Scratch) => Promise<Result>,
): Promise<{ result: Result; cleanedUp: boolean }> {
  const http = createHttp(STALL_MS);
  const client = createClient(http, endpoints);
  const session = { token: async () => token, spend() {}, labels, signal };
  const drive = openDrive(client, session);
  const send = sender(client, session);
  const { files } = client.api;
  // Making and deleting are never interrupted, since that could leave a file behind.
  const uninterrupted = { about: [], signal: new AbortController().signal };

  async function create(requestBody: drive_v3.Schema$File, media?: object): Promise<ScratchFile> {
    signal.throwIfAborted();
    const { data } = await send({ ...uninterrupted, units: UNITS.edit }, (options) =>
      files.create({ ...fileParameters(session), requestBody, media }, options),
    );
    return toDriveFile(data) as ScratchFile;
  }

  const scratchIn = (folder: ScratchFile): Scratch => ({
    drive,
    folder,
    make: (file, content) => create({ ...file, parents: [folder.id] }, content),
    async change(file, requestBody) {
      await send({ units: UNITS.edit, about: [] }, (options) =>
        files.update({ fileId: file.id, requestBody }, options),
      );
      const [changed] = await drive.get([file]);
      if (!changed) throw new DriveRefusal("missing");
      return changed;
    },
    exported: async (file, exportAs) =>
      new TextDecoder().decode(await drive.content(file, { exportAs, maxBytes: 1 << 20 }, signal)),
    async ask(path) {
      const url = new URL(`/drive/v3/${path}`, endpoints.drive);
      const { status, body } = await http.send({
        method: "GET",
        url,
        headers: { authorization: `Bearer ${token}` },
        signal,
      });
      return { status, reason: readError(parseJson(body.toString())).reason };
    },
    async batchOrder(asked) {
      const batch = encodeBatch(asked.map(({ id }) => ({ path: `/drive/v3/files/${id}`, headers: {} })));
      return [...decodeBatch(await client.post("/batch/drive/v3", batch, { token, signal })).keys()];
    },
  });

  /** Sent again like a read, since deleting twice does no harm. */
  const remove = ({ id }: ScratchFile): Promise<boolean> =>
    send({ ...uninterrupted, units: UNITS.get }, (options) => files.delete({ fileId: id }, options)).then(
      () => true,
      (error: unknown) => error instanceof DriveRefusal && error.kind === "missing",
    );

  try {
    const folder = await create({ name: SCRATCH_FOLDER, mimeType: FOLDER, parents: [MY_DRIVE_ROOT] });
    const [outcome] = await Promise.allSettled([work(scratchIn(folder))]);
    const cleanedUp = await remove(folder);
    if (outcome.status === "rejected") throw outcome.reason;
    return { result: outcome.value, cleanedUp };
  } finally {
    await http.close();
  }
}
