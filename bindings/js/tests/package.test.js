// Tests of the built package. ARBITER_ADDRESS must name a running server.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { Chess } from "chess.js";
import { BadInput, connect, Game, Referee, ServerError } from "chess-arbiter";

assert.ok(process.env.ARBITER_ADDRESS, "Set ARBITER_ADDRESS to a running server.");
const remote = connect(`http://${process.env.ARBITER_ADDRESS}`);

function played(moves, options) {
  const game = new Game(options);
  for (const move of moves.split(" ").filter(Boolean)) assert.ok(game.play(move).legal, move);
  return game;
}

test("seeded games with takebacks follow chess.js", () => {
  let seed = 1;
  const below = (count) => (seed = (seed * 48271) % 2147483647) % count;
  for (let round = 0; round < 3; round++) {
    const game = new Game();
    const board = new Chess();
    while (!game.outcome) {
      const legal = board.moves().sort();
      assert.deepEqual(
        game
          .legalMoves()
          .map((move) => move.san)
          .sort(),
        legal,
      );
      if (game.moves.length > 0 && below(10) === 0) {
        assert.equal(game.undo(), board.undo().lan);
      } else {
        assert.ok(game.play(board.move(legal[below(legal.length)]).san).legal);
      }
      assert.deepEqual([game.fen, game.turn[0]], [board.fen(), board.turn()]);
    }
  }
});

test("no text throws, and an empty list is present", () => {
  const game = new Game();
  for (const text of ["", " ", "\0", "\ud800", "hello there", "x".repeat(2_000_000)]) {
    assert.equal(game.play(text).objection.reason, "REASON_UNREADABLE");
  }
  for (const other of [null, { from: "e2", to: "e4" }]) assert.throws(() => game.play(other), TypeError);
  const { played, after, traversed, objection } = game.play("`Nf3`");
  assert.deepEqual(
    [played.uci, played.localSan, after.checkers, traversed, objection],
    ["g1f3", "", [], [], undefined],
  );
});

test("every end is final until it is undone", () => {
  const [resigned, flagged, claimed] = ["e4", "e4", "Nf3 Nf6 Ng1 Ng8 ".repeat(2)].map((moves) => played(moves));
  assert.equal(resigned.claimDraw().outcome, undefined);
  resigned.resign(resigned.turn);
  flagged.flag("SIDE_WHITE");
  assert.deepEqual(claimed.claimDraw().repeatedAt, [0, 4, 8]);
  assert.deepEqual([resigned.winner, flagged.winner, claimed.winner], ["white", "black", undefined]);
  assert.match(flagged.pgn(), /Termination "time forfeit"/);
  assert.throws(() => flagged.pgn({ Result: "1-0" }), BadInput);
  const games = [resigned, flagged, claimed, played("f3 e5 g4 Qh4"), played("Nf3 Nf6 Ng1 Ng8 ".repeat(4))];
  for (const [index, result] of ["1-0", "0-1", "1/2-1/2", "0-1", "1/2-1/2"].entries()) {
    const game = games[index];
    const { legal, objection } = game.play("e5");
    assert.deepEqual([legal, objection.reason, objection.suggestions], [false, "REASON_GAME_OVER", []]);
    assert.deepEqual([game.flag("black").outcome.result, game.legalMoves()], [result, []]);
    assert.ok(game.pgn({ White: "Ann" }).endsWith(` ${result}\n`));
    assert.ok(game.play(game.undo()).legal);
  }
});

test("an undecided ruling ends nothing", () => {
  const game = new Game({ fen: "8/8/3b3p/4bp1P/5p1K/4bPp1/5bP1/5k2 b - -" });
  assert.deepEqual([game.flag("white").outcome.result, game.outcome], ["*", undefined]);
});

test("options are read, and none is passed over", () => {
  assert.equal(played("", { variant: "threeCheck" }).fen.split(" ")[4], "3+3");
  assert.match(played("", { chess960Number: 0 }).fen, /^bbqnnrkr/);
  assert.match(played("Sf3", { language: "de", pieceLetters: "de" }).play("Sf5").objection.explanation, /Springer/);
  assert.throws(() => new Game({ fen: "8/8" }), { name: "BadInput", reason: "INVALID_FEN", field: "position.fen" });
  assert.throws(() => new Game({ variant: "shogi" }), BadInput);
  assert.throws(() => new Referee().checkColor({ sqare: "a1" }), /sqare/);
  for (const options of ["8/8 w - -", { FEN: "" }, { referee: remote }])
    assert.throws(() => new Game(options), TypeError);
});

test("connect follows more, and tells a server's refusal from bad input", async () => {
  const request = { pgn: "1. Nf3 Nf6 2. Ng1 Ng8 *\n\n".repeat(9000), includePlies: true, skipGames: 2 };
  assert.equal(
    JSON.stringify(await remote.validateGames(request)),
    JSON.stringify(new Referee().validateGames(request)),
  );
  await assert.rejects(remote.checkColor({ square: " ".repeat(2 << 20) }), ServerError);
  await assert.rejects(connect(`${process.env.ARBITER_ADDRESS}/elsewhere`).checkColor({}), ServerError);
});

test("a panic is an error, and leaves the module and its games usable", () => {
  const game = played("e4");
  for (let count = 0; count < 50; count++) {
    assert.throws(() => new Referee().exchange("NoSuchMethod", {}), /a bug in Arbiter/);
  }
  assert.ok(game.play("e5").legal);
});

test("the WebAssembly is at most 1 MB gzipped", (t) => {
  const { length } = gzipSync(readFileSync(new URL("../dist/generated/native_bg.wasm", import.meta.url)));
  t.diagnostic(`${length} bytes`);
  assert.ok(length <= 1_000_000);
});
