import type { drive_v3 } from "googleapis/build/src/apis/drive/v3.js";
import type { Drive, DriveFile, DriveSession, FileRef, Permission } from "../drive.ts";
import { attempt } from "./attempt.ts";
import type { Client } from "./client.ts";
import { Outage } from "./errors.ts";
import { getFiles } from "./get-files.ts";
import { FILE_FIELDS, toDriveFile } from "./metadata.ts";
import { fileParameters, resourceKeys, UNITS } from "./parameters.ts";
import { toQ } from "./query.ts";

const ORDER_BY = { recent: "modifiedTime desc", name: "name" } as const;
const MAX_PERMISSION_PAGES = 10;

type Options = ReturnType<Client["via"]>;

/** `Drive` on the REST API. */
export function openDrive(client: Client, session: DriveSession): Drive {
  const { files, permissions } = client.api;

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

    async permissions(file) {
      const found: Permission[] = [];
      let pageToken: string | null | undefined;
      let pages = 0;
      do {
        const fields = "nextPageToken,permissions(type,role,emailAddress,domain,displayName)";
        const parameters = {
          fileId: file.id,
          fields,
          supportsAllDrives: true,
          pageSize: 100,
          ...(pageToken && { pageToken }),
        };
        pageToken = await send({ units: UNITS.list, about: [file] }, async (options) => {
          const { data } = await permissions.list(parameters, options);
          found.push(...listIn(data?.permissions).map(toPermission));
          return data.nextPageToken;
        });
      } while (pageToken && ++pages < MAX_PERMISSION_PAGES);
      return { permissions: found, more: Boolean(pageToken) };
    },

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

function toPermission({ type, role, emailAddress, domain, displayName }: drive_v3.Schema$Permission): Permission {
  return {
    type: type ?? "unknown",
    role: role ?? "unknown",
    email: emailAddress ?? undefined,
    domain: domain ?? undefined,
    name: displayName ?? undefined,
  };
}
