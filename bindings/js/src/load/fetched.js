// The entry for a page with no bundler. The WebAssembly is a file beside it, which compresses best.

import start from "../generated/native.js";

await start({ module_or_path: new URL("./generated/native_bg.wasm", import.meta.url) });

export * from "../index.js";
