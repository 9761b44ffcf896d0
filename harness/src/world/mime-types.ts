export const NATIVE_PREFIX = "application/vnd.google-apps.";

export const MIME = {
  doc: `${NATIVE_PREFIX}document`,
  sheet: `${NATIVE_PREFIX}spreadsheet`,
  slides: `${NATIVE_PREFIX}presentation`,
  drawing: `${NATIVE_PREFIX}drawing`,
  script: `${NATIVE_PREFIX}script`,
  folder: `${NATIVE_PREFIX}folder`,
  shortcut: `${NATIVE_PREFIX}shortcut`,
  encrypted: "application/vnd.google-gsuite.encrypted",
  docx: "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
  xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
  pptx: "application/vnd.openxmlformats-officedocument.presentationml.presentation",
  pdf: "application/pdf",
} as const;

export const isNative = (mimeType: string): boolean => mimeType.startsWith(NATIVE_PREFIX);
export const isContainer = (mimeType: string): boolean => mimeType === MIME.folder || mimeType === MIME.shortcut;
