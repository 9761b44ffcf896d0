/** Drive as the gate needs it, in Picket's own types. Another way of reaching Drive implements `Drive` and no more. */

import type { ContentOperation, Operation } from "../rules/decision/operations.ts";

export const FOLDER = "application/vnd.google-apps.folder";
export const SHORTCUT = "application/vnd.google-apps.shortcut";

/** Drive's alias for the top of the user's My Drive. */
export const MY_DRIVE_ROOT = "root";

export interface FileRef {
  id: string;
  /** Link-shared files may need it. */
  resourceKey?: string | undefined;
}

/** Null is a fact that Drive left out. */
export interface DriveFile extends FileRef {
  name: string;
  mimeType: string;
  description: string | undefined;
  size: number | undefined;
  modifiedTime: string | undefined;
  link: string | undefined;
  parentId: string | undefined;
  shortcutTo: FileRef | undefined;
  driveId: string | undefined;
  ownedByMe: boolean;
  ownerEmail: string | undefined;
  shared: boolean | null;
  /** Moves with every change, invisible ones too. */
  version: string | null;
  /** Moves when the content does. */
  contentMark: string;
  trashed: boolean | null;
  encrypted: boolean;
  restricted: boolean;
  restrictedInContext: boolean;
  canDownload: boolean | null;
  canAccessViaGenAi: boolean | null;
  /** Those that it has of the labels asked about. */
  labels: string[] | null;
}

declare const cleared: unique symbol;

/** A file that the decision has allowed for one operation of this call, approval included. Only the gate makes one. */
export type Clearance<Op extends Operation> = FileRef & { readonly [cleared]: Op };

export interface DriveQuery {
  words?: string[];
  namesOnly?: boolean;
  /** An exact type, or a family such as `image/*`. */
  mimeType?: string | undefined;
  modifiedAfter?: string | undefined;
  folder?: FileRef | undefined;
  order?: "recent" | "name";
}

export interface DrivePage {
  files: DriveFile[];
  nextToken: string | undefined;
  /** Drive did not search everywhere. */
  incomplete: boolean;
}

export interface Permission {
  type: string;
  role: string;
  email?: string;
  domain?: string;
  name?: string;
}

export interface Remark {
  author: string | undefined;
  text: string;
}

export interface Comment extends Remark {
  /** The passage that it is attached to. */
  about: string;
  resolved: boolean;
  replies: Remark[];
}

/** The first thousand, and whether there are more. */
export interface Several<Item> {
  items: Item[];
  more: boolean;
}

export interface ContentRequest {
  exportAs?: string | undefined;
  maxBytes: number;
}

export interface NewFile {
  name: string;
  mimeType: string;
  content: { mimeType: string; text: string } | undefined;
}

/** One user's Drive, for the length of one call. It throws `DriveRefusal`, or a `Failure`. */
export interface Drive {
  /** In the order asked for; undefined where the file is missing or not the user's to see. */
  get(files: FileRef[]): Promise<(DriveFile | undefined)[]>;
  find(query: DriveQuery, page: { size: number; token: string | undefined }): Promise<DrivePage>;
  /** Takes a signal of its own, because several calls may wait for one download. */
  content(file: Clearance<ContentOperation>, request: ContentRequest, signal: AbortSignal): Promise<Uint8Array>;
  /** Undefined where the user may not see them. */
  comments(file: Clearance<ContentOperation>, signal: AbortSignal): Promise<Several<Comment> | undefined>;
  permissions(file: Clearance<"permissions">): Promise<Several<Permission>>;
  update(
    file: Clearance<"update">,
    change: { name?: string | undefined; description?: string | undefined },
  ): Promise<DriveFile>;
  copy(file: Clearance<"copy">, folder: Clearance<"copy">, name: string): Promise<DriveFile>;
  create(folder: Clearance<"create">, file: NewFile): Promise<DriveFile>;
}

export interface DriveSession {
  /** `rejected` is a token that Drive has just turned down. */
  token(rejected?: string): Promise<string>;
  /** Called with a request's cost in quota units before it is sent; throws to stop it. */
  spend(units: number): void;
  /** The label ids to ask about. */
  labels: readonly string[];
  signal: AbortSignal;
}

/** `over_quota` is the session's own no: the user has spent their share. */
export type RefusalKind =
  "disconnected" | "over_quota" | "disabled" | "missing" | "forbidden" | "restricted" | "abusive";

/** A definite no from Google, as opposed to an outage. */
export class DriveRefusal extends Error {
  readonly kind: RefusalKind;

  constructor(kind: RefusalKind) {
    super(`Drive refused: ${kind}`);
    this.name = "DriveRefusal";
    this.kind = kind;
  }
}
