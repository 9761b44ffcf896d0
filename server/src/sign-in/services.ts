import type { Gate } from "../gate/gate.ts";
import type { Core } from "../platform/core.ts";

/** What signing people and agents in works with. */
export interface SignInServices extends Core, Pick<Gate, "policies" | "directory"> {
  /** Fetches OAuth clients' metadata documents and keys. Left out, they come from the public internet. */
  fetchClientDocument?: typeof fetch | undefined;
}
