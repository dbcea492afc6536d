// One short run in Firefox, which playwright cannot drive as Debian builds it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { launch } from "puppeteer-core";
import { program, startServer } from "./server.js";

test("Firefox plays a move, finds a path and mends a game", async (t) => {
  const server = await startServer();
  t.after(server.stop);
  const browser = await launch({ browser: "firefox", executablePath: program("firefox-esr") });
  t.after(() => browser.close());
  const [page, faults] = [await browser.newPage(), []];
  page.on("pageerror", (error) => faults.push(error.message));
  await page.setViewport({ width: 1280, height: 900 });
  const shows = (selector, text) =>
    page.waitForFunction(
      (...[where, what]) => document.querySelector(where).textContent.includes(what),
      {},
      selector,
      text,
    );

  await page.goto(`http://${server.address}/`);
  await shows("#play-verdict", "White to move");
  for (const square of ["e2", "e4"]) await page.click(`#play-board [data-spot=${square}]`);
  await shows("#play-verdict", "e4 is legal");
  assert.ok(await page.$eval("#play-board [data-spot=e4] use", (piece) => piece.getBoundingClientRect().width > 20));
  await page.click("#knight-tab");
  await shows("#knight-verdict", "6 moves");
  await page.click("#games-tab");
  await page.locator("#pgn-example").click();
  await page.locator("#mend-all").click();
  await shows("#findings", '"h6" is read as 3... a6');
  await page.reload();
  await shows("#findings", '"h6" is read as 3... a6');
  assert.deepEqual(faults, []);
});
