// The caller's CPU with this package, beside chess.js and chessops, in interleaved rounds. benches/bindings/run runs it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Chess as ChessJs } from "chess.js";
import { Game } from "chess-arbiter";
import { Chess as Chessops } from "chessops/chess";
import { makeFen } from "chessops/fen";
import { parseSan } from "chessops/san";

const ROUNDS = 9;

/** Each plays a game's moves, asks after each whether it has ended, and gives the FENs. */
const contenders = {
  Arbiter(sans) {
    const game = new Game();
    return sans.map((san) => [game.play(san), game.outcome, game.fen].pop());
  },
  "chess.js"(sans) {
    const board = new ChessJs();
    return sans.map((san) => [board.move(san), board.isGameOver(), board.fen()].pop());
  },
  chessops(sans) {
    const position = Chessops.default();
    return sans.map((san) =>
      [position.play(parseSan(position, san)), position.outcome(), makeFen(position.toSetup())].pop(),
    );
  },
};

// A few games go on after Arbiter has ended them, as when a position is dead.
const isPlayedOut = (sans) => new Set(contenders.Arbiter(sans)).size === sans.length;
const games = readFileSync(`${process.env.REFERENCE_DATA}/games.jsonl`, "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line))
  .filter((game) => game.variant === "STANDARD" && !game.fen)
  .map((game) => game.san.split(" "))
  .filter(isPlayedOut)
  .filter((_, index) => index % 3 === 0);

const expected = games.flatMap(contenders.Arbiter);
const times = new Map(Object.keys(contenders).map((name) => [name, []]));
for (let round = 0; round < ROUNDS; round++) {
  for (const [name, play] of Object.entries(contenders)) {
    const before = process.cpuUsage();
    const fens = games.flatMap(play);
    const { user, system } = process.cpuUsage(before);
    times.get(name).push((user + system) / fens.length);
    assert.deepEqual(fens, expected, name);
  }
}
const median = (name) => times.get(name).sort((a, b) => a - b)[ROUNDS >> 1];
for (const name of ["chess.js", "chessops"]) {
  const [ours, theirs] = [median("Arbiter"), median(name)];
  const ratio = ours < theirs ? `1/${(theirs / ours).toFixed(1)}` : (ours / theirs).toFixed(1);
  console.log(
    `| Node, moves, ${expected.length} plies | ${ours.toFixed(1)} | ${name} | ${theirs.toFixed(1)} | ${ratio} |`,
  );
}
