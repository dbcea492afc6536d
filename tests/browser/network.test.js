// The page on a network that is slow, hangs, is cut, or answers with a page of its own.

import assert from "node:assert/strict";
import { scenario } from "./harness.js";

const failing = (hash, mode) => ({ hash, mode, failedRequests: true });

scenario(
  "with a delay, Undo takes back one move, and a flag falls after a mate in flight",
  { hash: "#play?moves=f3+e5" },
  async (user, proxy) => {
    proxy.delay = 300;
    await user.page.locator("#move").pressSequentially("a3\n");
    await user.press("Undo");
    assert.deepEqual(await user.moves(), ["1. f3", "e5"]);
    await user.page.locator("#move").pressSequentially("g4\nQh4\n");
    await user.press("Black's flag falls");
    assert.match(await user.verdict(), /^0-1 The game was already over/);
  },
);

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

for (const [mode, said] of [
  ["cut", /cannot be reached/],
  ["html", /Something other than Arbiter answered/],
  ["json", /Something other than Arbiter answered/],
]) {
  scenario(`a failure changes nothing: ${mode}`, failing("#play?moves=e4"), async (user, proxy) => {
    const verdict = await user.verdict();
    proxy.mode = mode;
    await user.choose("#variant", "Atomic");
    assert.match(await user.notice(), said);
    assert.deepEqual(
      [await user.page.inputValue("#variant"), await user.verdict(), await user.moves()],
      ["standard", verdict, ["1. e4"]],
    );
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
    await user.select(2);
    assert.match(await user.notice(), said);
    await user.add("1. e4 *");
    await user.reload();
    assert.deepEqual(await user.statuses(), ["1 error", "1 error", "Not checked"]);
    assert.equal(await user.page.inputValue("#sheet"), "1. e4 *");
    proxy.mode = "";
    await user.press("Try again");
    assert.equal((await user.statuses())[2], "Valid");
    assert.deepEqual(
      proxy.paths.filter((path) => path.includes("pieces")),
      [],
    );
  });
}

scenario(
  "a link that failed to load stays, and loads with the next move",
  failing("#play?variant=atomic&moves=e4+e5", "cut"),
  async (user, proxy) => {
    await user.click("e2");
    await user.press("Flip");
    assert.match(user.page.url(), /variant=atomic&moves=e4\+e5/);
    assert.equal(await user.pieceOn("e2"), "");
    proxy.mode = "";
    await user.enter("#move", "d4");
    assert.deepEqual(
      [await user.moves(), await user.page.inputValue("#variant")],
      [["1. e4", "e5", "2. d4"], "atomic"],
    );
  },
);

scenario(
  "text that is typed while the server hangs is kept, and a choice waits for it",
  { hash: "#games" },
  async (user, proxy) => {
    await user.press("Use an example");
    await user.press("Mend");
    proxy.mode = "hang";
    await user.page.click("#choices .primary");
    await user.page.fill("#other", "1. e4 e5");
    await user.page.fill("#pgn", "1. d4");
    proxy.mode = "";
    proxy.release();
    await user.settle();
    await user.reload();
    const texts = await Promise.all(["#sheet", "#other", "#pgn"].map((id) => user.page.inputValue(id)));
    assert.deepEqual([texts[0].includes("{sure}"), ...texts.slice(1)], [true, "1. e4 e5", "1. d4"]);
  },
);

scenario("a game is accepted while the server is away", failing("#games"), async (user, proxy) => {
  await user.press("Use an example");
  await user.press("Mend");
  await user.select(2);
  proxy.mode = "cut";
  await user.select(1);
  await user.press("Accept");
  proxy.mode = "";
  await user.reload();
  assert.equal((await user.statuses())[0], "Accepted");
});

scenario(
  "Knight forgets no click in a failure, and tries again with what its fields hold",
  failing("#knight"),
  async (user, proxy) => {
    proxy.mode = "cut";
    await user.click("b3");
    await user.click("f7");
    await user.enter("#end", "d4");
    await user.page.fill("#end", "e3");
    proxy.mode = "";
    await user.press("Try again");
    assert.match(await user.verdict(), /a1 → c2 → e3$/);
    assert.deepEqual(await user.marked("blocked"), ["b3", "f7"]);
  },
);

scenario("what is tried again is what its field holds now", failing(), async (user, proxy) => {
  const changeAndRetry = async (selector, first, second) => {
    proxy.mode = "cut";
    await user.type(selector, `${first}\n`);
    await user.type(selector, second);
    proxy.mode = "";
    await user.press("Try again");
  };
  await changeAndRetry("#move", "Nf3", "d4");
  assert.deepEqual([await user.moves(), await user.page.inputValue("#move")], [["1. d4"], ""]);
  await changeAndRetry("#fen", "4k3/8/8/8/8/8/8/R3K3 w - -", "4k3/8/8/8/8/8/8/Q3K3 w - -");
  assert.equal(await user.pieceOn("a1"), "white queen");
  await user.follow("Games");
  await user.add("1. e4 ?? 2. d4 *");
  await user.press("Mend");
  await changeAndRetry("#true-move", "a6", "h6");
  assert.match(await user.page.inputValue("#sheet"), /e4 h6 \{sure\}/);
});
