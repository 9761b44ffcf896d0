// Node saves its compile cache as it exits, which a process that a test kills never does. This saves it on the way.
import { flushCompileCache } from "node:module";

setInterval(flushCompileCache, 1000).unref();
