// The built package runs in a browser, with no bundler. Chromium must be on PATH.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { chromium } from "playwright-core";

const QUIET = ["gpu", "quic", "background-networking", "component-update", "sync"].map((name) => `--disable-${name}`);

test("a page imports the package and plays", async (t) => {
  const executablePath = execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  const browser = await chromium.launch({ executablePath, args: [...QUIET, "--no-first-run"] });
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.route("**/*", (route) => {
    const { pathname } = new URL(route.request().url());
    const file = { path: join(import.meta.dirname, "../dist", pathname) };
    return route.fulfill(pathname === "/" ? { contentType: "text/html", body: "" } : file);
  });
  await page.goto("http://127.0.0.1:8000/");
  const answers = await page.evaluate(async () => {
    const { Game, Referee } = await import("/index.js");
    const mended = new Referee().mendGame({ records: ["1. e4 e5 2. Nf3 Nc6 3. Bb6 a6 4. Ba4 Nf6"] });
    return [new Game({ variant: "atomic" }).play("Nf3").played.uci, mended.edits[0].san];
  });
  assert.deepEqual(answers, ["g1f3", "Bb5"]);
});
