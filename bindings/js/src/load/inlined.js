// The entry for Node and for bundlers. The WebAssembly is within it, so no tool can lose it, and nothing is awaited.

import { initSync } from "../generated/native.js";
import bytes from "../generated/native_bg.wasm";

initSync({ module: bytes });

export * from "../index.js";
