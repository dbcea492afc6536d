// Runs each test in a fresh browser context against a real server behind a proxy, and fails it on any console or CSP error.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";
import { startProxy } from "./proxy.js";
import { program, startServer } from "./server.js";

const QUIET = ["gpu", "quic", "background-networking", "component-update", "sync"].map((name) => `--disable-${name}`);

let browser;
let shared;

before(async () => {
  shared = await startServer();
  browser = await chromium.launch({ executablePath: program("chromium"), args: [...QUIET, "--no-first-run"] });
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
  const settled =
    (action) =>
    async (...values) => {
      await action(...values);
      await settle();
    };
  return {
    page,
    spot,
    settle,
    verdict: () => view.locator(".verdict[role=status]").textContent(),
    notice: () => view.locator(".notice").textContent(),
    overflow: () => page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth),
    open: settled((...files) => page.setInputFiles("#pgn-file", files)),
    /** Adds a text to the round. */
    add: settled(async (text) => {
      await page.fill("#pgn", text);
      await page.getByRole("button", { name: "Add and check" }).click();
    }),
    select: settled((number) =>
      page
        .locator("#game-list input")
        .nth(number - 1)
        .check(),
    ),
    statuses: () => page.locator("#game-list .badge").allTextContents(),
    download: async () => {
      const [download] = await Promise.all([page.waitForEvent("download"), page.click("#download")]);
      await settle();
      return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
    },
    /** Whether all of an element is on the screen. */
    sees: (selector) =>
      page.locator(selector).evaluate((element) => {
        const { top, bottom, height } = element.getBoundingClientRect();
        return height > 0 && top > -1 && bottom < innerHeight + 1;
      }),
    /** The round's link, as "Copy a link" shows it. */
    link: async () => {
      await page.click("#share");
      await settle();
      return page.inputValue("#link");
    },
    /** Types over what a field holds, key by key. */
    type: settled(async (selector, text) => {
      await page.locator(selector).selectText();
      await page.keyboard.type(text);
    }),
    tap: settled((selector) => page.locator(selector).tap()),
    /** Another tab of the same browser. */
    newTab: async (url) => {
      const other = drive(await page.context().newPage());
      await other.page.goto(url);
      await other.settle();
      return other;
    },
    /** Back, once the page has followed it. */
    back: settled(() =>
      page.evaluate(() => new Promise((resolve) => (addEventListener("hashchange", () => resolve()), history.back()))),
    ),
    key: settled((name) => page.keyboard.press(name)),
    pieceOn: (square) => spot(square).getAttribute("data-piece"),
    moves: () => page.locator("#moves li").allTextContents(),
    marked: (mark) =>
      view.locator(`.board [data-marks~=${mark}]`).evaluateAll((all) => all.map((cell) => cell.dataset.spot).sort()),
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
 * @param {{hash?: string, ownServer?: boolean, failedRequests?: boolean, mode?: string, context?: object}} options
 *   `failedRequests` allows the line that Chromium itself logs for each, and `mode` is the proxy's at first.
 */
export function scenario(name, { hash = "", ownServer, failedRequests, mode, context: settings }, body) {
  test(name, async (t) => {
    const server = ownServer ? await startServer() : shared;
    if (ownServer) t.after(server.stop);
    const proxy = await startProxy(server.address);
    t.after(proxy.stop);
    proxy.mode = mode;
    const context = await browser.newContext({ viewport: { width: 1280, height: 900 }, ...settings });
    t.after(() => context.close());
    context.setDefaultTimeout(10_000);
    const page = await context.newPage();
    const origin = `http://${proxy.address}/`;
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on(
      "request",
      (request) => request.url().replace("blob:", "").startsWith(origin) || faults.push(`Loaded ${request.url()}`),
    );
    page.on("console", (message) => {
      const expected = failedRequests && message.text().startsWith("Failed to load resource");
      if (message.type() === "error" && !expected) faults.push(message.text());
    });
    const response = await page.goto(origin + hash);
    assert.match(response.headers()["content-security-policy"], /default-src 'none'/);
    const user = drive(page);
    await user.settle();
    await body(user, proxy);
    assert.deepEqual(faults, []);
  });
}

export const PHONE = { viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

/** A file to open, from its text or its bytes. */
export function file(name, content) {
  return { name, mimeType: "text/plain", buffer: Buffer.from(content) };
}
