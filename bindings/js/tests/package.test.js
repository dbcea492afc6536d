// Tests of the built package. ARBITER_ADDRESS must name a running server.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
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
  for (const other of [null, { from: "e2" }, 4]) assert.throws(() => game.play(other), TypeError);
  const { played, after, traversed, objection } = game.play("`Nf3`");
  assert.deepEqual(
    [played.uci, played.localSan, played.captured, after.checkers, traversed, objection],
    ["g1f3", "", undefined, [], [], undefined],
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
    assert.ok(game.pgn({ White: "Ann" }).endsWith(` ${result}\n\n`));
    assert.ok(game.play(game.undo()).legal);
  }
});

test("nothing that is returned is shared with the game", () => {
  const game = played("f3 e5 g4");
  const verdict = game.play({ from: "d8", to: "h4", promotion: "q" });
  const before = JSON.stringify([game, game.fen, game.outcome]);
  verdict.after.fen = verdict.after.outcome.result = game.outcome.result = "edited";
  game.moves.pop();
  game.toJSON().moves.pop();
  assert.equal(JSON.stringify([game, game.fen, game.outcome]), before);
});

test("a game loads from its report, and takes dates and absent tags", () => {
  const [report] = new Referee().validateGames({ pgn: '[White "Ann"] 1. e4 {Good} *', includePlies: true }).games;
  const game = Game.fromPgn(report);
  const pgn = game.pgn({ White: undefined, Date: new Date(2024, 2, 9), Round: 3 });
  assert.match(pgn, /Date "2024.03.09"[^]*Round "3"[^]*White "Ann"[^]*1. e4 { Good }/);
  for (const value of [NaN, new Date(NaN), {}]) assert.throws(() => game.pgn({ Round: value }), BadInput);
  assert.equal(game.legalMoves({ square: "e7" }).length, 2);
  assert.throws(() => game.legalMoves({ sqare: "e7" }), TypeError);
  assert.throws(() => game.pgn(new Map([["White", "Bob"]])), /must be an object, and not Map/);
  const moment = new Date("2024-01-05T02:00Z");
  assert.match(game.pgn({ UTCDate: moment, UTCTime: moment }), /UTCDate "2024.01.05"[^]*UTCTime "02:00:00"/);
});

test("a subclass is kept by loading and copying", () => {
  class Named extends Game {
    name = "Ann";
  }
  const game = new Named({ moves: ["e4"] });
  for (const made of [game.clone(), game.at(1), Named.fromJSON(game.toJSON()), Named.fromPgn("1. e4 *")]) {
    assert.deepEqual([made instanceof Named, made.moves], [true, ["e2e4"]]);
  }
  assert.equal(game.clone().name, "Ann");
});

test("a game is the same after more than fit in the WebAssembly have been made", () => {
  const first = Game.fromPgn("1. e4 {Good} e5 1-0", { language: "de" });
  const before = [first.pgn(), first.outcome];
  for (let count = 0; count < 45_000; count++) new Game();
  assert.deepEqual([first.pgn(), first.outcome], before);
});

function peakMegabytes(code) {
  const program = `const { Game } = require("chess-arbiter"); ${code}; console.log(process.resourceUsage().maxRSS)`;
  return execFileSync(process.execPath, ["--input-type=commonjs", "--eval", program], { encoding: "utf8" }) / 1000;
}

test("memory stays small, with nothing freed by hand", (t) => {
  const undoing = (count) => `const game = new Game(); for (let i = 0; i < ${count}; i++) game.play("e4"), game.undo()`;
  const [few, many] = [200_000, 1_000_000].map((count) => peakMegabytes(undoing(count)));
  const kept = peakMegabytes(`const games = Array.from({ length: 100_000 }, () => new Game());
    for (const game of games) for (const san of ["e4", "e5", "Nf3", "Nc6", "Bb5", "a6"]) game.play(san)`);
  const dropped = peakMegabytes(`const game = new Game(); for (let i = 0; i < 1e6; i++) game.clone().play("e4")`);
  t.diagnostic(`MB after undos: ${few}, ${many}; with games kept: ${kept}; with games dropped: ${dropped}`);
  const none = peakMegabytes("");
  assert.ok(many < few + 20 && kept - none < 200 && dropped - none < 200);
});

test("options are read, and none is passed over", () => {
  assert.equal(played("", { variant: "threeCheck" }).fen.split(" ")[4], "3+3");
  assert.match(played("", { chess960Number: 0 }).fen, /^bbqnnrkr/);
  assert.match(played("Sf3", { language: "de", pieceLetters: "de" }).play("Sf5").objection.explanation, /Springer/);
  assert.throws(() => new Game({ fen: "8/8" }), { name: "BadInput", reason: "INVALID_FEN", field: "position.fen" });
  assert.throws(() => new Game({ variant: "shogi" }), BadInput);
  assert.throws(() => new Referee().adjudicate({ position: {}, maxNodes: NaN }), /maxNodes/);
  assert.throws(() => new Referee().checkColor({ sqare: "a1" }), /sqare/);
  for (const options of ["8/8 w - -", { FEN: "" }, { referee: remote }, { chess960Number: NaN }, { automaticDraws: 0 }])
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

test("a reply that is cut, stalls or is a proxy's is a ServerError with Connect's code", async (t) => {
  const begin = (response) => response.writeHead(200, { "content-type": "application/proto", "content-length": 9 });
  const cases = [
    ["unavailable", (response) => begin(response).write("\x08", () => response.destroy())],
    ["deadline_exceeded", (response) => begin(response).write("\x08")],
    ["deadline_exceeded", (response) => response.writeHead(503).write("<html>")],
    ["internal", (response) => response.writeHead(200, { "content-type": "application/proto" }).end("\x12\x09d")],
    ["unknown", (response) => response.end("<html>Sign in</html>")],
    ["unauthenticated", (response) => response.writeHead(401).end('{"code": 401}')],
    ["unavailable", (response) => response.writeHead(502).end("null")],
    ...Object.entries({
      400: "internal",
      403: "permission_denied",
      404: "unimplemented",
      429: "unavailable",
      500: "unknown",
      504: "unavailable",
    }).map(([status, code]) => [code, (response) => response.writeHead(Number(status)).end("<html>")]),
  ];
  const server = createServer((request, response) => cases[request.url.split("/")[1]][1](response));
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  for (const [index, [code]] of cases.entries()) {
    const timeoutMs = code === "deadline_exceeded" ? 300 : undefined;
    const referee = connect(`127.0.0.1:${server.address().port}/${index}`, { timeoutMs });
    await assert.rejects(referee.checkColor({ square: "a1" }), { name: "ServerError", code });
  }
});

test("a panic is an error, and leaves the module and its games usable", () => {
  const game = played("e4");
  for (let count = 0; count < 50; count++) {
    assert.throws(() => new Referee().exchange("NoSuchMethod", {}), /a bug in Arbiter/);
  }
  assert.ok(game.play("e5").legal);
});

test("a page with no bundler downloads at most 0.82 MB gzipped", (t) => {
  const size = (file) => gzipSync(readFileSync(new URL(`../dist/${file}`, import.meta.url))).length;
  const bytes = size("index.js") + size("generated/native_bg.wasm");
  t.diagnostic(`${bytes} bytes, and ${size("inlined.js")} through a bundler`);
  assert.ok(bytes <= 820_000);
});
