import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

export const MAX_FILE_BYTES = 2 << 20;

export const TOO_LARGE = `The file is larger than ${MAX_FILE_BYTES >> 20} MB. Check that it is the policy file; if so, move shared settings up to a parent OU.`;

/** UTF-8, or UTF-16 with a byte order mark, which is what Windows PowerShell's `>` writes. */
export const decodePolicyFile = (bytes: Uint8Array): string => legacyHookDecode(bytes, "utf-8");
