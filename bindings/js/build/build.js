// Builds `dist`. It needs Rust with the target wasm32-unknown-unknown, and installs the rest.

import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";

process.chdir(join(import.meta.dirname, ".."));

/** Its output goes to standard error, since `npm pack` prints the tarball's name on standard output. */
function run(/** @type {string} */ program, /** @type {string[]} */ ...words) {
  execFileSync(program, words, { stdio: ["ignore", 2, 2] });
}

if (!existsSync("node_modules")) run("npm", "ci", "--include=dev", "--ignore-scripts");
for (const folder of ["dist", "src/generated"]) rmSync(folder, { recursive: true, force: true });

run("cargo", "build", "--locked", "--release", "--target", "wasm32-unknown-unknown");
const wasm = resolve(process.env.CARGO_TARGET_DIR ?? "target", "wasm32-unknown-unknown/release/native.wasm");
run("cargo", "run", "--locked", "--example", "bind", wasm, "src/generated");

const { messages, methods } = await import("./types.js");
writeFileSync("src/generated/messages.ts", messages());
writeFileSync("src/generated/methods.ts", methods());
run(process.execPath, "node_modules/typescript/bin/tsc");

mkdirSync("dist/generated", { recursive: true });
for (const file of ["native.js", "native_bg.wasm"]) copyFileSync(`src/generated/${file}`, `dist/generated/${file}`);
copyFileSync("../../LICENSE-GPL", "LICENSE");
