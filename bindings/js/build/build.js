// Builds `dist`. It needs Rust with the target wasm32-unknown-unknown, and installs the rest.

import { execFileSync, execSync } from "node:child_process";
import { copyFileSync, existsSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";

process.chdir(join(import.meta.dirname, ".."));

/**
 * Programs write to standard error, since `npm pack` prints the tarball's name on standard output.
 * @type {import("node:child_process").StdioOptions}
 */
const stdio = ["ignore", 2, 2];

function run(/** @type {string} */ program, /** @type {string[]} */ ...words) {
  execFileSync(program, words, { stdio });
}

// On Windows npm is a batch file, which only a shell can run.
if (!existsSync("node_modules")) execSync("npm ci --include=dev --ignore-scripts", { stdio });
for (const folder of ["dist", "src/generated"]) rmSync(folder, { recursive: true, force: true });

run("cargo", "build", "--locked", "--release", "--target", "wasm32-unknown-unknown");
const wasm = resolve(process.env.CARGO_TARGET_DIR ?? "target", "wasm32-unknown-unknown/release/native.wasm");
run("cargo", "run", "--locked", "--example", "bind", wasm, "src/generated");

const { messages, methods, readers } = await import("./types.js");
writeFileSync("src/generated/messages.ts", messages());
writeFileSync("src/generated/methods.ts", methods());
writeFileSync("src/generated/readers.ts", readers());
// TypeScript takes the same declarations for a module or for CommonJS, by the folder that they are in.
for (const folder of ["dist", "dist/cjs"]) run(process.execPath, "node_modules/typescript/bin/tsc", "--outDir", folder);
writeFileSync("dist/cjs/package.json", '{ "type": "commonjs" }\n');

const { buildSync } = await import("esbuild");
/** @type {import("esbuild").BuildOptions} */
const bundle = { bundle: true, format: "esm", target: "es2022", minifyWhitespace: true, minifySyntax: true };
buildSync({ ...bundle, entryPoints: ["src/load/fetched.js"], outfile: "dist/index.js" });
/** @type {import("esbuild").BuildOptions} */
const inlined = { ...bundle, entryPoints: ["src/load/inlined.js"], loader: { ".wasm": "binary" } };
buildSync({ ...inlined, outfile: "dist/inlined.js" });
// Jest's jsdom hides these two of Node's globals.
const banner = { js: '"use strict"; const { TextDecoder, TextEncoder } = require("node:util");' };
buildSync({ ...inlined, platform: "node", format: "cjs", banner, outfile: "dist/cjs/index.js" });
// So `import` and `require` give the same classes.
writeFileSync("dist/node.js", 'export * from "./cjs/index.js";\n');

copyFileSync("src/generated/native_bg.wasm", "dist/generated/native_bg.wasm");
copyFileSync("../../LICENSE-GPL", "LICENSE");
