// Generates the npm package's types from the proto file, which are the page's too.

import { mkdirSync, writeFileSync } from "node:fs";
import { messages } from "../../bindings/js/build/types.js";

const folder = new URL("../../bindings/js/src/generated/", import.meta.url);
mkdirSync(folder, { recursive: true });
writeFileSync(new URL("messages.ts", folder), messages());
