import { viewFor } from "../gate/inspect.ts";
import type { View } from "../gate/view.ts";
import type { SignInServices } from "./services.ts";

/** A user's settings and grants as their next call would find them. Drive is not asked. */
export function standingOf(
  services: SignInServices,
  userId: string,
): Promise<Pick<View, "subject" | "settings" | "caller">> {
  return viewFor(services, { userId }, AbortSignal.abort());
}
