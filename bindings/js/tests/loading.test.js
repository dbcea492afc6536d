// The tarball that TARBALL names loads as people load it, with no configuration. Chromium must be on PATH.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { buildSync } from "esbuild";
import { chromium } from "playwright-core";
import * as vite from "vite";

assert.ok(process.env.TARBALL, "Set TARBALL to the path of what `npm pack` made.");
const QUIET = ["gpu", "quic", "background-networking", "component-update", "sync"].map((name) => `--disable-${name}`);
const MODULES = join(import.meta.dirname, "../node_modules");
const PLAY = 'new Game({ variant: "atomic" }).play("Nf3").played.uci';
const IMPORT = 'import { Game } from "chess-arbiter";';
const REQUIRE = 'const { Game } = require("chess-arbiter");';

const root = mkdtempSync(join(tmpdir(), "arbiter-"));
const run = (program, ...words) => execFileSync(program, words, { cwd: root, encoding: "utf8", stdio: "pipe" }).trim();
const node = (...words) => run(process.execPath, ...words);
let browser;

/** Writes a file in the project, and gives its name. */
function file(name, text) {
  writeFileSync(join(root, name), text);
  return name;
}

/** The title that a page gives itself. Without an address, the project's files are served as they are. */
async function title(path, address) {
  const page = await browser.newPage();
  if (!address) {
    await page.route("**/*", (route) => route.fulfill({ path: join(root, new URL(route.request().url()).pathname) }));
  }
  const failure = new Promise((_, reject) => page.on("pageerror", reject));
  await page.goto((address ?? "http://127.0.0.1:8000/") + path);
  await Promise.race([failure, page.waitForFunction(() => document.title)]);
  return page.title();
}

before(async () => {
  file("package.json", "{}");
  run("npm", "install", "--silent", "--offline", "--no-audit", process.env.TARBALL);
  browser = await chromium.launch({ executablePath: run("which", "chromium"), args: [...QUIET, "--no-first-run"] });
});

after(async () => {
  await browser?.close();
  rmSync(root, { recursive: true });
});

test("Node imports and requires the same classes", () => {
  assert.equal(node(file("a.mjs", `${IMPORT} console.log(${PLAY})`)), "g1f3");
  const both = `${REQUIRE} import("chess-arbiter").then((it) => console.log(it.Game === Game, ${PLAY}))`;
  assert.equal(node(file("a.cjs", both)), "true g1f3");
});

test("TypeScript finds its types, for a module and for CommonJS", () => {
  const source = `${IMPORT} export const fen: string = new Game().fen;\n// @ts-expect-error\nnew Game().play(4);`;
  const files = ["a.mts", "a.cts"].map((name) => file(name, source));
  assert.equal(node(join(MODULES, "typescript/bin/tsc"), "--noEmit", "--strict", "--module", "node16", ...files), "");
});

test("Jest requires it, in Node's environment and in jsdom", () => {
  for (const environment of ["node", "jsdom"]) {
    const code = `${REQUIRE} test("plays", () => {
      expect(${PLAY}).toBe("g1f3");
      expect(() => new Game({ fen: "8/8" })).toThrow("position.fen");
    });`;
    file(`${environment}.test.js`, `/** @jest-environment ${environment} */ ${code}`);
  }
  assert.equal(JSON.parse(node(join(MODULES, "jest/bin/jest.js"), "--json")).numPassedTests, 2);
});

test("esbuild bundles it for Node and for a page", async () => {
  const bundle = (source, outfile, options) => {
    buildSync({ absWorkingDir: root, entryPoints: [file("source.js", source)], bundle: true, outfile, ...options });
    return outfile;
  };
  for (const loading of [IMPORT, REQUIRE]) {
    const program = `${loading} console.log(${PLAY})`;
    assert.equal(node(bundle(program, "out.cjs", { platform: "node" })), "g1f3");
    assert.equal(node(bundle(program, "out.mjs", { platform: "node", format: "esm" })), "g1f3");
    const script = bundle(`${loading} document.title = ${PLAY}`, "out.js", { minify: true });
    assert.equal(await title(file("esbuild.html", `<script src="${script}"></script>`)), "g1f3");
  }
});

test("Vite serves it and builds it", async (t) => {
  file("index.html", `<script type="module">${IMPORT} document.title = ${PLAY}</script>`);
  const settings = { root, configFile: false, logLevel: "error", server: { host: "127.0.0.1", port: 0 } };
  const server = await (await vite.createServer(settings)).listen();
  t.after(() => server.close());
  assert.equal(await title("", server.resolvedUrls.local[0]), "g1f3");
  await vite.build(settings);
  const preview = await vite.preview(settings);
  t.after(() => preview.close());
  assert.equal(await title("", preview.resolvedUrls.local[0]), "g1f3");
});

test("a page with no bundler imports it", async () => {
  const code = `import { Game } from "/node_modules/chess-arbiter/dist/index.js"; document.title = ${PLAY}`;
  assert.equal(await title(file("plain.html", `<script type="module">${code}</script>`)), "g1f3");
});

test("within Vue's ref, a game plays and is watched", () => {
  const code = `${REQUIRE} const { ref, watchSyncEffect } = require(${JSON.stringify(join(MODULES, "vue"))});
    const game = ref(new Game());
    watchSyncEffect(() => console.log(game.value.turn, game.value.clone().moves.length));
    game.value.play("e4");
    game.value.undo();`;
  assert.equal(node(file("vue.cjs", code)), "white 0\nblack 1\nwhite 0");
});
