import assert from "node:assert/strict";
import { scenario } from "./harness.js";

const at = (fields) => ({ hash: `#play?${new URLSearchParams(fields)}` });

scenario("moves are dragged, clicked and typed, then undone", {}, async (user) => {
  await user.drag("e2", "e4");
  assert.match(await user.verdict(), /e4 is legal Black to move/);
  await user.click("g8");
  assert.deepEqual(await user.marked("target"), ["f6", "h6"]);
  await user.click("f6");
  await user.enter("#move", "Nc3");
  assert.deepEqual(await user.moves(), ["1. e4", "Nf6", "2. Nc3"]);
  assert.equal(await user.pieceOn("c3"), "white knight");
  assert.equal(await user.page.inputValue("#move"), "");
  await user.press("Undo");
  assert.deepEqual(await user.moves(), ["1. e4", "Nf6"]);
  assert.equal(await user.pieceOn("b1"), "white knight");
});

scenario(
  "a pinned piece goes back, with an arrow from the pinner",
  at({ fen: "4k3/4r3/8/8/8/8/4N3/4K3 w - -" }),
  async (user) => {
    await user.drag("e2", "c3");
    assert.match(await user.verdict(), /pinned by the rook on e7/);
    assert.deepEqual(await user.arrows(), ["e7 e1"]);
    assert.deepEqual([await user.pieceOn("e2"), await user.pieceOn("c3")], ["white knight", ""]);
    await user.choose("#language", "Deutsch");
    assert.match(await user.page.textContent("#play-verdict[lang=de]"), /^e2-c3 wird abgelehnt Der Springer/);
    await user.reload();
    assert.match(await user.verdict(), /Springer/);
  },
);

scenario("blockers are marked, and a suggestion plays", {}, async (user) => {
  await user.drag("f1", "c4");
  assert.deepEqual(await user.marked("culprit"), ["e2"]);
  assert.deepEqual(await user.arrows(), []);
  await user.enter("#move", "e5");
  assert.equal(await user.page.inputValue("#move"), "");
  await user.press("Play e4");
  assert.deepEqual(await user.moves(), ["1. e4"]);
});

scenario(
  "castling through check points at the square crossed",
  at({ fen: "4kr2/8/8/8/8/8/8/4K2R w K -" }),
  async (user) => {
    await user.drag("e1", "g1");
    assert.deepEqual(await user.arrows(), ["f8 f1"]);
    await user.click("e1");
    await user.click("h1");
    assert.match(await user.verdict(), /cannot castle across f1/);
  },
);

scenario(
  "promotion asks for a piece, and can be cancelled",
  at({ fen: "4k3/P6p/8/8/8/8/8/4K3 w - -" }),
  async (user) => {
    await user.drag("a7", "a8");
    assert.equal(await user.page.locator("#promotion-choices button").count(), 4);
    await user.press("Cancel");
    assert.equal(await user.pieceOn("a7"), "white pawn");
    await user.enter("#move", "a8");
    await user.press("Knight");
    assert.equal(await user.pieceOn("a8"), "white knight");
  },
);

scenario("the address holds the game and the flip", at({ moves: "e4" }), async (user) => {
  await user.press("Flip");
  await user.drag("c7", "c5");
  await user.follow("Knight");
  await user.follow("Play");
  await user.reload();
  assert.deepEqual(await user.moves(), ["1. e4", "c5"]);
  const [a1, h8] = [await user.spot("a1").boundingBox(), await user.spot("h8").boundingBox()];
  assert.ok(a1.y < h8.y && a1.x > h8.x);
});

scenario("pieces drop from pockets by drag and by click", {}, async (user) => {
  await user.follow("Crazyhouse");
  await user.drag("P@", "e4");
  await user.click("P@");
  assert.ok((await user.marked("target")).includes("e5"));
  await user.click("e5");
  assert.deepEqual([await user.pieceOn("e4"), await user.pieceOn("e5")], ["white pawn", "black pawn"]);
  assert.equal(await user.page.locator(".pocket").count(), 0);
});

scenario(
  "Three-check counts, and every variant starts",
  at({ variant: "three_check", moves: "e4 f6" }),
  async (user) => {
    await user.enter("#move", "Qh5");
    assert.match(await user.page.textContent("#near-side"), /2 checks to give/);
    assert.match(await user.page.textContent("#far-side"), /3 checks to give/);
    for (const variant of await user.page.locator("#variant option").allTextContents()) {
      await user.choose("#variant", variant);
      assert.match(await user.verdict(), /White to move/, variant);
    }
    assert.equal(await user.pieceOn("a2"), "black king");
  },
);

scenario("Chess960 starts by number, and castles king onto rook", {}, async (user) => {
  await user.choose("#variant", "Chess960");
  await user.enter("#number", "0");
  await user.reload();
  assert.match(await user.page.inputValue("#fen"), /^bbqnnrkr\//);
  await user.enter("#fen", "4k3/8/8/8/8/8/8/1K5R w H -");
  await user.click("b1");
  await user.click("h1");
  assert.deepEqual(await user.moves(), ["1. O-O"]);
});

scenario("a flag fall is ruled on, and its proof steps to mate", {}, async (user) => {
  await user.enter("#fen", "8/8/8/8/4n3/8/5k1P/7K w - -");
  await user.press("White's flag falls");
  assert.match(await user.verdict(), /^0-1 Black won on time/);
  await user.press("Next move");
  assert.match(await user.page.textContent("#proof-step"), /Black to move/);
  await user.press("End");
  assert.match(await user.page.textContent("#proofs"), /Black won by checkmate/);
  await user.press("Start");
  assert.equal(await user.pieceOn("h2"), "white pawn");
  assert.deepEqual(await user.moves(), []);
});

scenario("the examples show what they promise", {}, async (user) => {
  const promises = {
    "A pin": /pinned/,
    "Castling, lost": /rook.*moved/,
    "A dead position": /^1\/2-1\/2 The position is dead/,
    "A lone knight wins on time": /White won on time/,
  };
  for (const [name, verdict] of Object.entries(promises)) {
    await user.follow(name);
    assert.match(await user.verdict(), verdict);
  }
});

scenario("a move is played by keyboard alone", {}, async (user) => {
  const keys = async (...names) => {
    for (const name of names) await user.page.keyboard.press(name);
  };
  const focused = () => user.page.evaluate(() => document.activeElement.ariaLabel);
  await user.page.focus("#language");
  await keys("Tab", "ArrowRight", "Enter");
  assert.equal(await focused(), "b1, white knight, selected");
  await keys("ArrowUp", "ArrowUp", "ArrowRight", "Space");
  await user.settle();
  assert.deepEqual(await user.moves(), ["1. Nc3"]);
  await keys("Tab");
  assert.equal(await focused(), "Move");
});

scenario(
  "a click on the king and then its rook castles",
  at({ fen: "r3k2r/8/8/8/8/8/8/R3K2R w KQkq -" }),
  async (user) => {
    await user.click("e1");
    await user.click("h1");
    assert.deepEqual(await user.moves(), ["1. O-O"]);
  },
);

scenario("Back returns to a game that a new one replaced", at({ moves: "e4 e5" }), async (user) => {
  await user.choose("#variant", "Chess960");
  assert.match(await user.page.getAttribute("#number", "placeholder"), /now \d+/);
  await user.page.goBack();
  await user.page.locator("#moves li").first().waitFor();
  assert.deepEqual(await user.moves(), ["1. e4", "e5"]);
});

scenario("a FEN that is pasted replaces the one on offer", {}, async (user) => {
  await user.page.click("#fen");
  await user.page.keyboard.insertText("4k3/8/8/8/8/8/8/R3K3 w - -");
  await user.press("Load FEN");
  assert.equal(await user.pieceOn("b1"), "");
});

scenario(
  "a game ends in the server's words, by mate, resignation or a claim",
  at({ moves: "Nf3 Nf6 Ng1 Ng8" }),
  async (user) => {
    await user.press("Claim a draw");
    assert.match(await user.verdict(), /^Play goes on The claim is not granted/);
    for (const move of ["Nf3", "Nf6", "Ng1", "Ng8"]) await user.enter("#move", move);
    await user.press("Claim a draw");
    assert.match(await user.verdict(), /^1\/2-1\/2 The game is drawn by threefold repetition/);
    await user.press("Undo");
    await user.press("White resigns");
    await user.choose("#language", "Español");
    assert.match(await user.verdict(), /^0-1 Las negras ganaron por abandono/);
    await user.press("Undo");
    for (const move of ["f3", "e5", "g4", "Qh4"]) await user.enter("#move", move);
    assert.equal(await user.verdict(), "Qh4# 0-1 Las negras ganaron por jaque mate.");
  },
);

scenario("a change of variant keeps a loaded FEN, and a hidden number holds nothing back", {}, async (user) => {
  await user.choose("#variant", "Chess960");
  await user.page.fill("#number", "999");
  await user.enter("#fen", "4k3/8/8/8/8/8/8/R3K3 w - -");
  await user.choose("#variant", "Atomic");
  assert.deepEqual([await user.pieceOn("a1"), await user.pieceOn("b1")], ["white rook", ""]);
  await user.choose("#variant", "Horde");
  assert.match(await user.verdict(), /Horde has exactly one/);
  await user.press("New game");
  assert.equal(await user.pieceOn("a1"), "white pawn");
  assert.match(await user.page.inputValue("#fen"), /^rnbqkbnr/);
});

scenario("a variant takes a FEN that is pasted, and the Chess960 number is the board's", {}, async (user) => {
  await user.page.fill("#fen", "4k3/8/8/8/8/8/8/R3K3 w - -");
  await user.choose("#variant", "Atomic");
  assert.deepEqual([await user.pieceOn("a1"), await user.pieceOn("b1")], ["white rook", ""]);
  await user.choose("#variant", "Chess960");
  const number = async () => [
    await user.page.inputValue("#number"),
    await user.page.getAttribute("#number", "placeholder"),
  ];
  await user.enter("#number", "0");
  assert.deepEqual(await number(), ["", "Random; now 0"]);
  await user.page.fill("#number", "7");
  await user.enter("#fen", "4k3/8/8/8/8/8/8/1K5R w H -");
  assert.deepEqual(await number(), ["", "Random"]);
});

scenario("nothing acts on a game that a bad FEN or a proof hides", at({ moves: "f3 e5" }), async (user) => {
  const assertRefused = async (said) => {
    for (const act of [
      () => user.enter("#move", "g4"),
      () => user.press("Undo"),
      () => user.press("White resigns"),
      () => user.click("e1"),
    ]) {
      await act();
      assert.match(await user.notice(), said);
      await user.press("Dismiss");
    }
    await user.press("Back to the game");
    assert.deepEqual([await user.moves(), await user.pieceOn("f3")], [["1. f3", "e5"], "white pawn"]);
  };
  await user.enter("#fen", "P3k3/8/8/8/8/8/8/4K3 w - -");
  await assertRefused(/cannot be played/);
  await user.press("White's flag falls");
  await user.press("End");
  await assertRefused(/shows a proof/);
});

scenario("nobody is to move after a resignation, which Undo takes back", at({ moves: "e4 e5" }), async (user) => {
  await user.press("White resigns");
  assert.doesNotMatch(await user.page.textContent("#play-view .table"), /to move/);
  await user.press("Undo");
  assert.deepEqual([await user.page.textContent("#near-side"), await user.moves()], ["Whiteto move", ["1. e4", "e5"]]);
});

const SHUFFLE = "Nf3 Nf6 Ng1 Ng8 ";

scenario(
  "a fivefold repetition stays a draw, past a mate and a flag",
  at({ moves: SHUFFLE.repeat(4) }),
  async (user) => {
    await user.press("White's flag falls");
    assert.match(await user.verdict(), /^1\/2-1\/2 The game was already over/);
    assert.equal(await user.page.locator("#proofs .stepper").count(), 0);
    await user.type("#move", "f3\ne5\ng4\nQh4\n");
    assert.match(await user.verdict(), /^Qh4# 1\/2-1\/2 .*fivefold/);
  },
);

for (const ruling of ["White resigns", "Claim a draw", "Black's flag falls"]) {
  scenario(`a game stays ended until Undo: ${ruling}`, at({ moves: SHUFFLE.repeat(2) }), async (user) => {
    await user.press(ruling);
    const verdict = await user.verdict();
    assert.match(verdict, /^(0-1|1-0|1\/2-1\/2) /);
    await user.type("#fen", "junk\n");
    await user.reload();
    await user.press("Back to the game");
    for (const act of [
      () => user.type("#move", "e4\n"),
      () => user.drag("e2", "e4"),
      () => user.press("Black resigns"),
      () => user.press("Is it dead?"),
    ]) {
      await act();
      assert.deepEqual([await user.verdict(), (await user.moves()).length], [verdict, 8]);
      assert.match(await user.notice(), /The game is over/);
      await user.press("Dismiss");
    }
    await user.press("Undo");
    await user.drag("e2", "e4");
    assert.equal((await user.moves()).at(-1), "5. e4");
  });
}

scenario("Back finds a game as it is now, and so does not lose it", {}, async (user) => {
  await user.follow("Knight");
  await user.follow("Play");
  await user.type("#move", "e4\ne5\nNf3\n");
  await user.back();
  await user.back();
  await user.follow("Knight");
  await user.follow("Play");
  assert.deepEqual(await user.moves(), ["1. e4", "e5", "2. Nf3"]);
});

for (const [name, value] of Object.entries({ variant: "foo", flag: "foo", number: "1.5" })) {
  scenario(`a link with ${name}=${value} is refused in plain words`, at({ [name]: value }), async (user) => {
    assert.match(await user.notice(), new RegExp(`^The link asks for the [\\w ]+ “${value}”`));
    await user.press("New game");
    assert.match(await user.verdict(), /^White to move/);
  });
}
