import { stringify } from "node:querystring";
import {
  type DriveFile,
  DriveRefusal,
  type DriveSession,
  type FileRef,
  MY_DRIVE_ROOT,
  type SetAside,
} from "../drive.ts";
import { attempt } from "./attempt.ts";
import { decodeBatch, encodeBatch, MAX_BATCH } from "./batch.ts";
import type { Client } from "./client.ts";
import { driveError, Outage, parseJson, Rejection } from "./errors.ts";
import { toDriveFile } from "./metadata.ts";
import { fileParameters, resourceKeys, UNITS } from "./parameters.ts";

/** Whether this error is the last word on one file, so that the others can go on without it. */
function settles(error: unknown, file: FileRef, setAside: SetAside | undefined): boolean {
  if (error instanceof DriveRefusal) return error.kind === "missing" || error.kind === "forbidden";
  if (!(error instanceof Rejection && setAside)) return false;
  setAside(file, error);
  return true;
}

/** Any number of files in one round trip: a plain request for one, and batches side by side for more. */
export async function getFiles(
  client: Client,
  session: DriveSession,
  files: FileRef[],
  setAside?: SetAside,
): Promise<(DriveFile | undefined)[]> {
  const [first] = files;
  if (!first) return [];
  if (files.length === 1) return [await getOne(client, session, first, setAside)];
  const size = Math.ceil(files.length / Math.ceil(files.length / MAX_BATCH));
  const batches: Promise<(DriveFile | undefined)[]>[] = [];
  for (let start = 0; start < files.length; start += size)
    batches.push(getBatch(client, session, files.slice(start, start + size), setAside));
  return (await Promise.all(batches)).flat();
}

function getOne(
  client: Client,
  session: DriveSession,
  file: FileRef,
  setAside?: SetAside,
): Promise<DriveFile | undefined> {
  return attempt(session, session, async (token) => {
    session.spend(UNITS.get);
    try {
      const via = client.via({ token, signal: session.signal, headers: resourceKeys(file) });
      return toDriveFile((await client.api.files.get({ fileId: file.id, ...fileParameters(session) }, via)).data);
    } catch (error) {
      if (settles(error, file, setAside)) return undefined;
      throw error;
    }
  });
}

/** An answer that was matched to the wrong request would give one file another's verdict. */
function answerAbout({ id }: FileRef, body: string): DriveFile {
  const file = toDriveFile(parseJson(body));
  if (file.id !== id && id !== MY_DRIVE_ROOT) throw new Outage("Drive's answer could not be understood", "retry");
  return file;
}

/** A part that fails is asked for again, and in the end fails the whole: a file must never just go missing. */
async function getBatch(
  client: Client,
  session: DriveSession,
  files: FileRef[],
  setAside?: SetAside,
): Promise<(DriveFile | undefined)[]> {
  const query = stringify({ ...fileParameters(session) });
  const settled = new Map<FileRef, DriveFile | undefined>();
  await attempt(session, session, async (token) => {
    const open = files.filter((file) => !settled.has(file));
    session.spend(UNITS.get * open.length);
    const parts = open.map((file) => ({
      path: `/drive/v3/files/${encodeURIComponent(file.id)}?${query}`,
      headers: resourceKeys(file),
    }));
    const answers = decodeBatch(
      await client.post("/batch/drive/v3", encodeBatch(parts), { token, signal: session.signal }),
    );
    let fault: Error | undefined;
    for (const [index, file] of open.entries()) {
      const answer = answers.get(index);
      const error = !answer
        ? new Outage("Drive's answer was incomplete", "retry")
        : answer.status === 200
          ? undefined
          : driveError(answer.status, answer.body);
      if (answer && !error) settled.set(file, answerAbout(file, answer.body));
      else if (settles(error, file, setAside)) settled.set(file, undefined);
      else fault ??= error;
    }
    if (fault) throw fault;
  });
  return files.map((file) => settled.get(file));
}
