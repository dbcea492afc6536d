// Runs each test in a fresh browser context against a real server, and fails it on any console or CSP error.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";

const QUIET = ["gpu", "quic", "background-networking", "component-update", "sync"].map((name) => `--disable-${name}`);

export async function startServer(address = "127.0.0.1:0") {
  assert.ok(process.env.ARBITER, "Set ARBITER to the path of the server's binary.");
  const child = spawn(process.env.ARBITER, ["--listen", address, "--no-cache"], { stdio: ["ignore", "ignore", "pipe"] });
  await once(child, "spawn");
  const exited = once(child, "exit");
  const stop = async () => {
    child.kill("SIGKILL");
    await exited;
  };
  for await (const line of createInterface({ input: child.stderr })) {
    const listening = /listening address=(\S+)/.exec(line);
    if (!listening) continue;
    child.stderr.resume();
    return { address: listening[1], stop };
  }
  throw new Error("The server ended without listening.");
}

let browser;
let shared;

before(async () => {
  const executablePath = process.env.PATH.split(delimiter).map((directory) => join(directory, "chromium")).find(existsSync);
  assert.ok(executablePath, "Put chromium on PATH.");
  shared = await startServer();
  browser = await chromium.launch({ executablePath, args: [...QUIET, "--no-first-run"] });
});

after(async () => {
  await browser?.close();
  await shared?.stop();
});

/** The page as a user works it. Each action returns once its answer is on show. */
function drive(page) {
  const settle = () => page.waitForFunction(() => !document.querySelector("[aria-busy=true], .ghost"));
  const view = page.locator(".view:not([hidden])");
  const spot = (name) => view.locator(`[data-spot="${name}"]`);
  const settled = (action) => async (...values) => {
    await action(...values);
    await settle();
  };
  return {
    page,
    spot,
    settle,
    verdict: () => view.locator(".verdict[role=status]").textContent(),
    pieceOn: (square) => spot(square).getAttribute("data-piece"),
    moves: () => page.locator("#moves li").allTextContents(),
    marked: (mark) => view.locator(`[data-marks~=${mark}]`).evaluateAll((all) => all.map((cell) => cell.dataset.spot).sort()),
    arrows: () => view.locator(".arrow").evaluateAll((all) => all.map((arrow) => arrow.dataset.squares)),
    click: settled((name) => spot(name).click()),
    drag: settled((from, to) => spot(from).dragTo(spot(to))),
    press: settled((name) => page.getByRole("button", { name, exact: true }).click()),
    choose: settled((selector, label) => page.selectOption(selector, { label })),
    reload: settled(() => page.reload()),
    follow: settled(async (name) => {
      await page.evaluate(() => {
        window.routed = new Promise((resolve) => addEventListener("hashchange", () => resolve()));
      });
      await page.getByRole("link", { name, exact: true }).click();
      await page.evaluate(() => window.routed);
    }),
    enter: settled(async (selector, text) => {
      await page.fill(selector, text);
      await page.press(selector, "Enter");
    }),
  };
}

/**
 * @param {string} name
 * @param {{hash?: string, ownServer?: boolean, failedRequests?: boolean, context?: object}} options
 *   `failedRequests` allows the line that Chromium itself logs for each.
 */
export function scenario(name, { hash = "", ownServer, failedRequests, context: settings }, body) {
  test(name, async (t) => {
    const server = ownServer ? await startServer() : shared;
    if (ownServer) t.after(server.stop);
    const context = await browser.newContext({ viewport: { width: 1280, height: 900 }, ...settings });
    t.after(() => context.close());
    context.setDefaultTimeout(10_000);
    const page = await context.newPage();
    const origin = `http://${server.address}/`;
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => request.url().startsWith(origin) || faults.push(`Loaded ${request.url()}`));
    page.on("console", (message) => {
      const expected = failedRequests && message.text().startsWith("Failed to load resource");
      if (message.type() === "error" && !expected) faults.push(message.text());
    });
    const response = await page.goto(origin + hash);
    assert.match(response.headers()["content-security-policy"], /default-src 'none'/);
    const user = drive(page);
    await user.settle();
    await body(user, server, t);
    assert.deepEqual(faults, []);
  });
}
