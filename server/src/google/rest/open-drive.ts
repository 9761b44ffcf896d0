import { Readable } from "node:stream";
import type { drive_v3 } from "googleapis/build/src/apis/drive/v3.js";
import {
  type Drive,
  type DriveFile,
  DriveRefusal,
  type DriveSession,
  type FileRef,
  type Permission,
  type Several,
} from "../drive.ts";
import type { Client } from "./client.ts";
import { contentMethods } from "./content.ts";
import { docMethods } from "./docs.ts";
import { listIn, NeedsOperator, Rejection } from "./errors.ts";
import { getFiles } from "./get-files.ts";
import { FILE_FIELDS, toDriveFile, toPermission } from "./metadata.ts";
import { fileParameters, UNITS } from "./parameters.ts";
import { toQ } from "./query.ts";
import { type Options, sender, several } from "./send.ts";
import { sheetMethods } from "./sheets.ts";

const ORDER_BY = { recent: "modifiedTime desc", name: "name" } as const;

/** `Drive` on the REST API. */
export function openDrive(client: Client, session: DriveSession): Drive {
  const { files, permissions } = client.api;
  const send = sender(client, session);

  const listPermissions = (file: FileRef): Promise<Several<Permission>> =>
    several(send, { file }, async (page, options) => {
      const fields = "nextPageToken,permissions(type,role,emailAddress,domain,displayName,deleted)";
      const { data } = await permissions.list({ ...page, fields, supportsAllDrives: true }, options);
      const living = listIn(data?.permissions).filter(({ deleted }) => !deleted);
      return [living.map(toPermission), data.nextPageToken];
    });

  const write = (about: FileRef[], request: (options: Options) => Promise<{ data: unknown }>): Promise<DriveFile> =>
    send({ units: UNITS.edit, about }, async (options) => toDriveFile((await request(options)).data));

  return {
    ...contentMethods(client, send),
    ...docMethods(client, send),
    ...sheetMethods(client, send),

    get: (refs, setAside) => getFiles(client, session, refs, setAside),

    find: (query, page) =>
      send({ units: UNITS.list, about: [query.folder, ...(query.folders ?? [])] }, async (options) => {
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

    permissions: listPermissions,

    sharing: (file) =>
      listPermissions(file).catch((error: unknown) => {
        const forbidden =
          (error instanceof DriveRefusal && error.kind === "forbidden") ||
          (error instanceof Rejection && error.code === "drive_refused" && !(error instanceof NeedsOperator));
        if (forbidden) return undefined;
        throw error;
      }),

    async replaceContent(file, { mimeType, bytes }) {
      await write([file], (options) => {
        const media = { mimeType, body: Readable.from([bytes]) };
        return files.update({ fileId: file.id, ...fileParameters(session), media }, options);
      });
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
