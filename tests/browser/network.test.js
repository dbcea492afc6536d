// The page on a network that is slow, hangs, is cut, or answers with a page of its own.

import assert from "node:assert/strict";
import { scenario } from "./harness.js";

const failing = (hash, mode) => ({ hash, mode, failedRequests: true });
const button = (user, name) => user.page.getByRole("button", { name, exact: true });

scenario("with a delay, Undo takes back one move, and a flag falls after a mate in flight", { hash: "#play?moves=f3+e5" }, async (user, proxy) => {
  proxy.delay = 300;
  await user.page.locator("#move").pressSequentially("a3\n");
  await user.press("Undo");
  assert.deepEqual(await user.moves(), ["1. f3", "e5"]);
  await user.page.locator("#move").pressSequentially("g4\nQh4\n");
  await user.press("Black's flag falls");
  assert.match(await user.verdict(), /^0-1 The game was already over/);
});

scenario("moves that are made while the server hangs are played after it, in order", {}, async (user, proxy) => {
  proxy.mode = "hang";
  await user.page.locator("#move").pressSequentially("e4\ne5\nNf3\n\n");
  await user.spot("b8").click();
  await user.spot("c6").click();
  await user.spot("f1").dragTo(user.spot("b5"));
  await user.page.getByText("Waiting for the server").waitFor();
  proxy.mode = "";
  proxy.release();
  await user.settle();
  assert.deepEqual([await user.moves(), await user.notice()], [["1. e4", "e5", "2. Nf3", "Nc6", "3. Bb5"], ""]);
});

scenario("moves that were given up are named, and can be tried again", failing(), async (user, proxy) => {
  proxy.mode = "hang";
  await user.page.locator("#move").pressSequentially("e4\ne5\n");
  await user.press("Stop waiting");
  assert.match(await user.notice(), /Not done: e4, e5\./);
  assert.equal(await user.page.inputValue("#move"), "e4");
  proxy.mode = "";
  await user.press("Try again");
  assert.deepEqual([await user.moves(), await user.page.inputValue("#move")], [["1. e4", "e5"], ""]);
});

scenario("a move behind a refused one is held back", {}, async (user, proxy) => {
  proxy.delay = 300;
  await user.page.locator("#move").pressSequentially("e5\nd4\n");
  await user.settle();
  assert.deepEqual(await user.moves(), []);
  assert.match((await user.verdict()) + (await user.notice()), /e5 is refused.*Not done: d4/);
});

for (const [mode, said] of [["cut", /cannot be reached/], ["html", /Something other than Arbiter answered/]]) {
  scenario(`a failure changes nothing: ${mode}`, failing("#play?moves=e4"), async (user, proxy) => {
    const verdict = await user.verdict();
    proxy.mode = mode;
    await user.choose("#variant", "Atomic");
    assert.match(await user.notice(), said);
    assert.deepEqual([await user.page.inputValue("#variant"), await user.verdict(), await user.moves()], ["standard", verdict, ["1. e4"]]);
    assert.match(await user.page.textContent("#play-calls h2"), /got no answer/);
    assert.equal(await user.pieceOn("e4"), "white pawn");
    assert.ok((await user.spot("e4").locator("use").boundingBox()).width > 20);

    await user.follow("Knight");
    assert.equal(await user.verdict(), "");
    assert.match(await user.notice(), said);
    proxy.mode = "";
    await user.press("Try again");
    assert.match(await user.verdict(), /6 moves/);

    await user.follow("Games");
    await user.press("Use an example");
    proxy.mode = mode;
    await user.press("View Cy – Di");
    assert.match(await user.verdict(), /2 games checked/);
    await user.page.fill("#pgn", "1. e4 *");
    assert.match(await user.verdict(), /^Not checked/);
    await user.press("Check games");
    assert.match(await user.verdict(), /^Not checked/);
    assert.deepEqual([await user.page.locator("article").count(), await user.page.inputValue("#pgn")], [0, "1. e4 *"]);
    proxy.mode = "";
    await user.press("Try again");
    assert.match(await user.verdict(), /1 game checked/);
    assert.deepEqual(proxy.paths.filter((path) => path.includes("pieces")), []);
  });
}

scenario("a link that failed to load stays, and loads with the next move", failing("#play?variant=atomic&moves=e4+e5", "cut"), async (user, proxy) => {
  await user.click("e2");
  await user.press("Flip");
  assert.match(user.page.url(), /variant=atomic&moves=e4\+e5/);
  assert.equal(await user.pieceOn("e2"), "");
  proxy.mode = "";
  await user.enter("#move", "d4");
  assert.deepEqual([await user.moves(), await user.page.inputValue("#variant")], [["1. e4", "e5", "2. d4"], "atomic"]);
});

scenario("a step during a check does not cancel it", { hash: "#games" }, async (user, proxy) => {
  await user.press("Use an example");
  proxy.delay = 300;
  await user.page.fill("#pgn", "1. d4 d5 *");
  await button(user, "Check games").click();
  await user.key("ArrowLeft");
  assert.match(await user.verdict(), /1 game checked/);
});
