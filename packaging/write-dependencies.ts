import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { manifestOf, ROOT, shippedDependencies } from "./dependencies.ts";

const manifest = { ...manifestOf("."), dependencies: shippedDependencies() };
writeFileSync(join(ROOT, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
