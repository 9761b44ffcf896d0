import type { FileRef, Permission, Several } from "../google/drive.ts";
import { type Call, reachDrive, refuseLate } from "./call.ts";
import { clear } from "./clear.ts";
import { requestFor } from "./content.ts";
import { type Named, see } from "./see.ts";

export async function filePermissions(call: Call, ref: FileRef): Promise<Several<Permission> & { item: Named }> {
  const item = await see(call, ref, { follow: false });
  const [cleared] = await clear(call, { facts: item.facts, request: requestFor(item) }, item.ref);
  try {
    return { item, ...(await reachDrive(call).permissions(cleared)) };
  } catch (error) {
    return refuseLate(call, error);
  }
}
