// Loads the WebAssembly, and turns its failures into errors.

import { BadInput } from "./errors.js";
import start, * as wasm from "./generated/native.js";

const location = new URL("./generated/native_bg.wasm", import.meta.url);
// Node cannot fetch a file. Asking for its module in this way keeps bundlers from looking for it.
const files = location.protocol === "file:" ? globalThis.process?.getBuiltinModule?.("node:fs") : undefined;
await start({ module_or_path: files?.readFileSync(location) ?? location });

function guarded<T>(work: () => T): T {
  try {
    return work();
  } catch (thrown) {
    if (Array.isArray(thrown)) throw new BadInput(...(thrown as [string, string, string]));
    // A panic leaves the instance in no known state, so it is replaced.
    wasm.__wbg_reset_state();
    throw new Error("a bug in Arbiter, or too little memory", { cause: thrown });
  }
}

export function call(method: string, request: object): unknown {
  const json = JSON.stringify(request);
  return JSON.parse(guarded(() => wasm.call(method, json)));
}

export function encode(method: string, request: object): Uint8Array<ArrayBuffer> {
  const json = JSON.stringify(request);
  return guarded(() => wasm.encode(method, json) as Uint8Array<ArrayBuffer>);
}

export function decode(method: string, reply: Uint8Array): unknown {
  return JSON.parse(guarded(() => wasm.decode(method, reply)));
}
