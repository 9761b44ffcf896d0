import "zod/compile";
import { config } from "zod";

// The MCP SDK checks each message against a dozen schemas. These two settings apply to every schema that the process
// makes from here on, so `picket serve` loads this before any, and a program that imports Picket never does.

// All input is JSON or YAML without cycles, and watching for them keeps each parsed message alive into the old heap.
config({ memoizer: { attach() {}, guard() {}, alloc: (_schema, _payload, empty) => empty } });
