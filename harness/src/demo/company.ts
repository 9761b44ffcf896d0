import { join } from "node:path";
import { loadWorld } from "../world/load.ts";
import type { World } from "../world/schema.ts";

/** The built-in world: Larkspur Instruments. */
export const loadCompany = (): Promise<World> => loadWorld(join(import.meta.dirname, "company/world.yaml"));

/** The address of one of its people on the primary domain. */
export const person = (name: string): string => `${name}@larkspur.example`;
