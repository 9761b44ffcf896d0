import type { Gate } from "../gate/gate.ts";

/** What signing people and agents in works with. */
export interface SignInServices extends Gate {
  /** Fetches OAuth clients' metadata documents and keys. Left out, the OAuth provider's own guarded fetch does. */
  fetchClientDocument?: typeof fetch | undefined;
}
