/** Drive as the gate needs it, in Picket's own types. Another way of reaching Drive implements `Drive` and no more. */

import { MINUTE_MS } from "../platform/time.ts";
import type { Failure } from "../rules/decision/failure.ts";
import type { ContentOperation, Operation } from "../rules/decision/operations.ts";
import type { DocEdit, DocText, SheetEdit, SheetTab } from "./edits.ts";

export const FOLDER = "application/vnd.google-apps.folder";
export const SHORTCUT = "application/vnd.google-apps.shortcut";

/** Drive's alias for the top of the user's My Drive. */
export const MY_DRIVE_ROOT = "root";

/** How long Drive may take over an export. Large Sheets are reported to need up to a minute and a half. */
export const EXPORT_LIMIT_MS = 2 * MINUTE_MS;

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
  /** An address, or else a name. */
  lastEditor: string | undefined;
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
  canEdit: boolean | null;
  canAccessViaGenAi: boolean | null;
  /** Those that it has of the labels asked about, and its choices in them: see `label-ids.ts`. */
  labels: string[] | null;
}

declare const cleared: unique symbol;

/** A file that the decision has allowed for one operation of this call, approval included. Only the gate makes one. */
export type Clearance<Op extends Operation> = FileRef & { readonly [cleared]: Op };

export interface DriveQuery {
  words?: string[];
  /** At least one of these, in the name or the content. */
  anyWords?: string[];
  namesOnly?: boolean;
  /** An exact type, or a family such as `image/*`. */
  mimeType?: string | undefined;
  modifiedAfter?: string | undefined;
  folder?: FileRef | undefined;
  /** The children of any of these. */
  folders?: FileRef[];
  /** An address, or `me`. */
  owner?: string | undefined;
  order?: "recent" | "name";
}

export interface DrivePage {
  files: DriveFile[];
  nextToken: string | undefined;
  /** Drive did not search everywhere. */
  incomplete: boolean;
  /** Why a file that Drive found is not in `files`: it would not give that file's metadata. */
  rejection?: Failure | undefined;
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
  created: string | undefined;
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

export interface Comments extends Several<Comment> {
  /** Drive failed to list them, so there may be some although `items` is empty. */
  failed?: true;
  /** Why `items` is empty, where this way of reaching Drive cannot list them. */
  note?: string;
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

/** What a way of reaching Drive cannot do. Each value gives the cause, for the agent. */
export interface Abilities {
  /** Docs and Sheets cannot be edited. */
  noEditors?: string;
  /** Some files cannot be opened to check a search's hit. */
  uncheckedHits?: string;
}

export type SetAside = (file: FileRef, rejection: Failure) => void;

/** One user's Drive, for the length of one call. It throws `DriveRefusal`, or a `Failure`. */
export interface Drive {
  /**
   * In the order asked for; undefined where the file is missing or not the user's to see. A file that Drive turns down
   * for any other lasting reason fails them all, unless `setAside` is given. That is then told, and the file is undefined.
   */
  get(files: FileRef[], setAside?: SetAside): Promise<(DriveFile | undefined)[]>;
  find(query: DriveQuery, page: { size: number; token: string | undefined }): Promise<DrivePage>;
  /** Takes a signal of its own, because several calls may wait for one download. */
  content(file: Clearance<ContentOperation>, request: ContentRequest, signal: AbortSignal): Promise<Uint8Array>;
  /** Undefined where the user may not see them. */
  comments(file: Clearance<ContentOperation>, signal: AbortSignal): Promise<Comments | undefined>;
  /** Whether Drive refuses the content as malware or spam, which only asking for it shows. None of it is kept. */
  isAbusive(file: DriveFile): Promise<boolean>;
  permissions(file: Clearance<"permissions">): Promise<Several<Permission>>;
  /** The same list, for judging who would see a write. Undefined where the user may not list it. */
  sharing(file: FileRef): Promise<Several<Permission> | undefined>;
  update(
    file: Clearance<"update">,
    change: { name?: string | undefined; description?: string | undefined },
  ): Promise<DriveFile>;
  copy(file: Clearance<"copy">, folder: Clearance<"copy">, name: string): Promise<DriveFile>;
  create(folder: Clearance<"create">, file: NewFile): Promise<DriveFile>;

  // An edit is worked out and shown before it is approved, so these three reads come before its clearance.
  docText(file: FileRef): Promise<DocText>;
  sheetTabs(file: FileRef): Promise<SheetTab[]>;
  /** As they are shown, without the empty cells at the ends. `range` is in A1 notation, with its sheet. */
  sheetValues(file: FileRef, range: string): Promise<string[][]>;
  /** Throws a `file_changed` Failure if the Doc is past the edit's revision. */
  editDoc(file: Clearance<"edit">, edit: DocEdit): Promise<void>;
  /** Google offers no precondition for this or the next, so the last writer wins. */
  editSheet(file: Clearance<"edit">, edit: SheetEdit): Promise<void>;
  /** For a file with bytes of its own. */
  replaceContent(file: Clearance<"edit">, content: { mimeType: string; bytes: Uint8Array }): Promise<void>;
}

/** Something that Google wants the person to confirm. */
export interface GoogleQuestion {
  question: string;
  files: DriveFile[];
  /** The rest of the request. */
  shown: Record<string, string>;
}

export interface DriveSession {
  /** Throws `Unconfirmed` unless the person has said yes. Left out where nobody can be asked. */
  confirm?: ((question: GoogleQuestion) => Promise<void>) | undefined;
  /** `rejected` is a token that Drive has just turned down. */
  token(rejected?: string): Promise<string>;
  /** Called with a request's cost in quota units before it is sent; throws to stop it. */
  spend(units: number): void;
  /** The labels, or choices in them, to ask about. */
  labels: readonly string[];
  signal: AbortSignal;
}

/** `over_quota` and `over_share` are Picket's own no: the user has spent their share of the minute, or of the day. */
export type RefusalKind =
  | "disconnected"
  | "over_quota"
  | "over_share"
  | "unconfirmed"
  | "disabled"
  | "missing"
  | "forbidden"
  | "restricted"
  | "abusive";

/** A definite no from Google, as opposed to an outage. */
export class DriveRefusal extends Error {
  readonly kind: RefusalKind;

  constructor(kind: RefusalKind) {
    super(`Drive refused: ${kind}`);
    this.name = "DriveRefusal";
    this.kind = kind;
  }
}

interface Asked {
  /** The approval's. Undefined when too many are waiting. */
  id: string | undefined;
  answer: "pending" | "denied";
  waiting: number | undefined;
}

/** Google has asked the person to confirm a request, and they have not said yes. */
export class Unconfirmed extends DriveRefusal {
  readonly asked: Asked;

  constructor(asked: Asked) {
    super("unconfirmed");
    this.asked = asked;
  }
}
