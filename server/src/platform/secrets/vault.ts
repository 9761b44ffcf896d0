import { createCipheriv, createDecipheriv, createHmac, hkdfSync, randomBytes } from "node:crypto";

const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/**
 * Authenticated encryption. `context` says what a value is and whose, and must match to open it, so that a sealed
 * value is of no use in another row or to another caller.
 */
export interface Vault {
  seal(context: string, text: string): string;
  /** Undefined if the value was altered, has another context, or its key is no longer configured. */
  open(context: string, sealed: string): string | undefined;
  /** Whether the newest key sealed it. */
  isCurrent(sealed: string): boolean;
  /** A keyed hash, for comparing what must not be stored or guessed. It changes with the newest key. */
  fingerprint(text: string): string;
  /** The same under every key, newest first, for what must outlast a rotation. */
  fingerprints(text: string): Buffer[];
}

/** The first secret seals and all of them open, so a key is rotated by putting a new one in front. */
export function createVault(secrets: readonly string[]): Vault {
  const keys = secrets.map((secret) => {
    const derive = (purpose: string, bytes: number): Buffer =>
      Buffer.from(hkdfSync("sha256", secret, "picket", purpose, bytes));
    return {
      prefix: `${derive("id", 3).toString("base64url")}.`,
      cipher: derive("cipher", 32),
      hash: derive("hash", 32),
    };
  });
  const [newest] = keys;
  if (!newest) throw new Error("The vault needs at least one key.");

  return {
    seal(context, text) {
      const nonce = randomBytes(NONCE_BYTES);
      const cipher = createCipheriv("aes-256-gcm", newest.cipher, nonce).setAAD(Buffer.from(context));
      const body = Buffer.concat([nonce, cipher.update(text, "utf8"), cipher.final(), cipher.getAuthTag()]);
      return newest.prefix + body.toString("base64url");
    },
    open(context, sealed) {
      const key = keys.find(({ prefix }) => sealed.startsWith(prefix));
      if (!key) return undefined;
      const body = Buffer.from(sealed.slice(key.prefix.length), "base64url");
      try {
        const decipher = createDecipheriv("aes-256-gcm", key.cipher, body.subarray(0, NONCE_BYTES), {
          authTagLength: TAG_BYTES,
        });
        decipher.setAAD(Buffer.from(context)).setAuthTag(body.subarray(-TAG_BYTES));
        return Buffer.concat([decipher.update(body.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()]).toString();
      } catch {
        return undefined;
      }
    },
    isCurrent: (sealed) => sealed.startsWith(newest.prefix),
    fingerprint: (text) => createHmac("sha256", newest.hash).update(text).digest("base64url"),
    fingerprints: (text) => keys.map(({ hash }) => createHmac("sha256", hash).update(text).digest()),
  };
}
