import type { drive_v3 } from "googleapis/build/src/apis/drive/v3.js";
import { type Drive, type DriveFile, DriveRefusal, type DriveSession, type FileRef, type Several } from "../drive.ts";
import { attempt } from "./attempt.ts";
import type { Client } from "./client.ts";
import { Outage } from "./errors.ts";
import { getFiles } from "./get-files.ts";
import { FILE_FIELDS, toComment, toDriveFile, toPermission } from "./metadata.ts";
import { fileParameters, resourceKeys, UNITS } from "./parameters.ts";
import { toQ } from "./query.ts";

const ORDER_BY = { recent: "modifiedTime desc", name: "name" } as const;
const MAX_PAGES = 10;

type Options = ReturnType<Client["via"]>;
type Token = string | null | undefined;

/** `Drive` on the REST API. */
export function openDrive(client: Client, session: DriveSession): Drive {
  const { files, comments, permissions } = client.api;

  function send<Result>(
    {
      units,
      about,
      signal = session.signal,
      maxBytes,
    }: { units: number; about: (FileRef | undefined)[]; signal?: AbortSignal; maxBytes?: number },
    request: (options: Options) => Promise<Result>,
  ): Promise<Result> {
    return attempt(session, { signal, writes: units === UNITS.edit }, (token) => {
      session.spend(units);
      return request(client.via({ token, signal, maxBytes, headers: resourceKeys(...about) }));
    });
  }

  async function several<Item>(
    file: FileRef,
    signal: AbortSignal,
    request: (
      page: { fileId: string; pageSize: number; pageToken?: string },
      options: Options,
    ) => Promise<[Item[], Token]>,
  ): Promise<Several<Item>> {
    const items: Item[] = [];
    let pageToken: Token;
    let pages = 0;
    do {
      const page = { fileId: file.id, pageSize: 100, ...(pageToken && { pageToken }) };
      const [found, next]: [Item[], Token] = await send({ units: UNITS.list, about: [file], signal }, (options) =>
        request(page, options),
      );
      items.push(...found);
      pageToken = next;
    } while (pageToken && ++pages < MAX_PAGES);
    return { items, more: Boolean(pageToken) };
  }

  const write = (about: FileRef[], request: (options: Options) => Promise<{ data: unknown }>): Promise<DriveFile> =>
    send({ units: UNITS.edit, about }, async (options) => toDriveFile((await request(options)).data));

  return {
    get: (refs) => getFiles(client, session, refs),

    find: (query, page) =>
      send({ units: UNITS.list, about: [query.folder] }, async (options) => {
        const parameters: drive_v3.Params$Resource$Files$List = {
          ...fileParameters(session),
          fields: `nextPageToken,incompleteSearch,files(${FILE_FIELDS})`,
          q: toQ(query),
          corpora: "allDrives",
          includeItemsFromAllDrives: true,
          pageSize: page.size,
          ...(page.token && { pageToken: page.token }),
          ...(query.order && { orderBy: ORDER_BY[query.order] }),
        };
        const { data } = await files.list(parameters, options);
        return {
          files: listIn(data?.files).map(toDriveFile),
          nextToken: data.nextPageToken ?? undefined,
          incomplete: data.incompleteSearch === true,
        };
      }),

    content: (file, { exportAs, maxBytes }, signal) =>
      send({ units: UNITS.content, about: [file], signal, maxBytes }, async (options) => {
        const { data } = await (exportAs
          ? files.export({ fileId: file.id, mimeType: exportAs }, options)
          : files.get({ fileId: file.id, alt: "media", supportsAllDrives: true }, options));
        return data as Uint8Array;
      }),

    comments: (file, signal) =>
      several(file, signal, async (page, options) => {
        const remark = "author/displayName,content";
        const fields = `nextPageToken,comments(${remark},quotedFileContent/value,resolved,replies(${remark}))`;
        const { data } = await comments.list({ ...page, fields }, options);
        return [listIn(data?.comments).map(toComment), data.nextPageToken];
      }).catch((error: unknown) => {
        if (error instanceof DriveRefusal && error.kind === "forbidden") return undefined;
        throw error;
      }),

    permissions: (file) =>
      several(file, session.signal, async (page, options) => {
        const fields = "nextPageToken,permissions(type,role,emailAddress,domain,displayName)";
        const { data } = await permissions.list({ ...page, fields, supportsAllDrives: true }, options);
        return [listIn(data?.permissions).map(toPermission), data.nextPageToken];
      }),

    update: (file, change) =>
      write([file], (options) =>
        files.update({ fileId: file.id, ...fileParameters(session), requestBody: change }, options),
      ),

    copy: (file, folder, name) =>
      write([file, folder], (options) =>
        files.copy(
          { fileId: file.id, ...fileParameters(session), requestBody: { name, parents: [folder.id] } },
          options,
        ),
      ),

    create: (folder, { name, mimeType, content }) =>
      write([folder], (options) =>
        files.create(
          {
            ...fileParameters(session),
            requestBody: { name, mimeType, parents: [folder.id] },
            ...(content && { media: { mimeType: content.mimeType, body: content.text } }),
          },
          options,
        ),
      ),
  };
}

/** An answer without its list is a fault, and must not read as an empty one. */
function listIn<Item>(list: Item[] | undefined): Item[] {
  if (!Array.isArray(list)) throw new Outage("Drive's answer could not be understood", "retry");
  return list;
}
