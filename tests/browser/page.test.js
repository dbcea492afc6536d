import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { scenario, startServer } from "./harness.js";

const clipboard = { context: { permissions: ["clipboard-read", "clipboard-write"] } };

scenario("copied commands carry awkward text through a shell unchanged", clipboard, async (user, server) => {
  const notation = `it's "$(echo x)" \`echo y\` \\ !! é`;
  await user.enter("#move", notation);
  const copy = async (name) => {
    await user.press(`Copy ${name}`);
    await user.page.locator(`[data-name=${name}]`).getByText("Copied").waitFor();
    return user.page.evaluate(() => navigator.clipboard.readText());
  };
  const shell = (script) => execFileSync("sh", ["-c", script], { encoding: "utf8", stdio: "pipe", env: { ...process.env, no_proxy: "*" } });

  assert.deepEqual(JSON.parse(shell(await copy("curl"))), JSON.parse(await copy("reply")));
  // A function stands in for grpcurl, and prints the arguments that the shell gave it.
  const [plaintext, flag, body, ...rest] = shell(`grpcurl() { printf '%s\\n' "$@"; }\n${await copy("grpcurl")}`).trim().split("\n");
  assert.deepEqual([plaintext, flag, ...rest], ["-plaintext", "-d", server.address, "arbiter.v1.ChessService/ValidateMove"]);
  assert.equal(JSON.parse(body).notation, notation);
});

scenario("a bad FEN gets a plain message and loses nothing", { hash: "#play?moves=e4", failedRequests: true }, async (user) => {
  await user.enter("#fen", "8/8/8 w");
  assert.match(await user.verdict(), /3 ranks; expected 8/);
  await user.enter("#move", "e5");
  assert.deepEqual(await user.moves(), ["1. e4", "e5"]);
  assert.equal(await user.page.inputValue("#fen"), "8/8/8 w");
});

scenario("a link with a bad FEN leaves it there to be mended", { hash: "#play?fen=junk", failedRequests: true }, async (user) => {
  assert.match(await user.verdict(), /expected 8/);
  assert.equal(await user.page.inputValue("#fen"), "junk");
});

scenario("a stopped server gets a plain message and loses nothing", { ownServer: true, failedRequests: true }, async (user, server, t) => {
  await user.enter("#move", "e4");
  await server.stop();
  await user.enter("#move", "e5");
  assert.match(await user.verdict(), /The server cannot be reached/);
  assert.equal(await user.page.inputValue("#move"), "e5");
  t.after((await startServer(server.address)).stop);
  await user.press("Play");
  assert.deepEqual(await user.moves(), ["1. e4", "e5"]);
});

/** Plays e4 and holds its whole reply back, where cancelling its request can no longer stop it, and gives the way to let it go. */
async function playAndHoldReply({ page }) {
  await page.evaluate(() => {
    const realFetch = window.fetch;
    window.fetch = async (...request) => {
      window.fetch = realFetch;
      const response = await realFetch(...request);
      const text = await response.text();
      response.text = () => new Promise((resolve) => (window.release = () => resolve(text)));
      return response;
    };
  });
  await page.fill("#move", "e4");
  await page.press("#move", "Enter");
  await page.waitForFunction(() => Boolean(window.release));
  return () =>
    page.evaluate(() => {
      window.release();
      return new Promise((resolve) => setTimeout(resolve));
    });
}

scenario("a late reply never overwrites a newer one, and moves that waited for it are dropped", {}, async (user) => {
  const release = await playAndHoldReply(user);
  await user.page.keyboard.type("d4\n");
  await user.choose("#variant", "Atomic");
  await release();
  await user.settle();
  assert.deepEqual(await user.moves(), []);
  assert.match(await user.verdict(), /White to move/);
});

scenario("moves that are made before a reply comes are played after it, in order", {}, async (user) => {
  const release = await playAndHoldReply(user);
  await user.page.keyboard.type("e5\nNf3\n\n");
  await user.spot("b8").click();
  await user.spot("c6").click();
  await user.spot("f1").dragTo(user.spot("b5"));
  await release();
  await user.settle();
  assert.deepEqual(await user.moves(), ["1. e4", "e5", "2. Nf3", "Nc6", "3. Bb5"]);
});

scenario("a link with a bad move shows the game up to it", { hash: "#play?moves=e4+e5+Ke3+Nf6", failedRequests: true }, async (user) => {
  assert.deepEqual(await user.moves(), ["1. e4", "e5"]);
  assert.match(await user.verdict(), /Ke3 is refused A king moves one square/);
});

scenario("users' text stays text", {}, async (user) => {
  const markup = "<img src=x><b>bold</b>";
  await user.enter("#move", markup);
  assert.ok((await user.verdict()).includes(markup));
  await user.follow("Games");
  await user.page.fill("#pgn", `[White "${markup}"]\n\n1. e4 *`);
  await user.press("Check games");
  assert.equal(await user.page.textContent("article h3"), `${markup} – ?`);
  assert.equal(await user.page.locator("main img, main b").count(), 0);
});

const phone = { context: { viewport: { width: 360, height: 740 }, hasTouch: true, colorScheme: "dark" } };

scenario("a phone can tap a move, and no view scrolls sideways", phone, async (user) => {
  const overflow = () => user.page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
  await user.spot("e2").tap();
  await user.spot("e4").tap();
  await user.settle();
  assert.deepEqual(await user.moves(), ["1. e4"]);
  assert.equal(await overflow(), 0);
  await user.follow("Knight");
  assert.equal(await overflow(), 0);
  await user.follow("Games");
  await user.press("Use an example");
  assert.equal(await overflow(), 0);
});
