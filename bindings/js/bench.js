// The caller's CPU with this package, beside chess.js and chessops, in interleaved rounds. benches/bindings/run runs it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Chess as ChessJs } from "chess.js";
import { Game } from "chess-arbiter";
import { Chess as Chessops } from "chessops/chess";
import { makeFen } from "chessops/fen";
import { makeSan, parseSan } from "chessops/san";

const ROUNDS = 9;

/** Each contender plays a game's moves, and gives what it has learnt at each. They must all give the same. */
const RACES = {
  "a move, its FEN and the outcome": {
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
  },
  "the legal moves in SAN, and a move": {
    Arbiter(sans) {
      const game = new Game();
      return sans.map((san) => [game.legalMoves().some((move) => move.san === san), game.play(san)][0]);
    },
    "chess.js"(sans) {
      const board = new ChessJs();
      return sans.map((san) => [board.moves().includes(san), board.move(san)][0]);
    },
    chessops(sans) {
      const position = Chessops.default();
      const promotions = (from, to) =>
        position.board.pawn.has(from) && (to < 8 || to > 55) ? ["queen", "rook", "bishop", "knight"] : [undefined];
      return sans.map((san) => {
        const legal = [...position.allDests()].flatMap(([from, targets]) =>
          [...targets].flatMap((to) => promotions(from, to).map((promotion) => ({ from, to, promotion }))),
        );
        return [legal.map((move) => makeSan(position, move)).includes(san), position.play(parseSan(position, san))][0];
      });
    },
  },
  "a move, its undo, and the move again": {
    Arbiter(sans) {
      const game = new Game();
      return sans.map((san) => [game.play(san), game.undo(), game.play(san), game.turn[0]].pop());
    },
    "chess.js"(sans) {
      const board = new ChessJs();
      return sans.map((san) => [board.move(san), board.undo(), board.move(san), board.turn()].pop());
    },
    // It has no undo, so its users keep a copy.
    chessops(sans) {
      const position = Chessops.default();
      return sans.map((san) => {
        position.clone().play(parseSan(position, san));
        position.play(parseSan(position, san));
        return position.turn[0];
      });
    },
  },
};

// A few games go on after Arbiter has ended them, as when a position is dead.
const isPlayedOut = (sans) => !new Game({ moves: sans.slice(0, -1) }).outcome;
const games = readFileSync(`${process.env.REFERENCE_DATA}/games.jsonl`, "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line))
  .filter((game) => game.variant === "STANDARD" && !game.fen)
  .map((game) => game.san.split(" "))
  .filter(isPlayedOut)
  .filter((_, index) => index % 3 === 0);

for (const [work, contenders] of Object.entries(RACES)) {
  const expected = games.flatMap(contenders.Arbiter);
  const times = new Map(Object.keys(contenders).map((name) => [name, []]));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, play] of Object.entries(contenders)) {
      const before = process.cpuUsage();
      const answers = games.flatMap(play);
      const { user, system } = process.cpuUsage(before);
      times.get(name).push((user + system) / answers.length);
      assert.deepEqual(answers, expected, name);
    }
  }
  const median = (name) => times.get(name).sort((a, b) => a - b)[ROUNDS >> 1];
  for (const name of ["chess.js", "chessops"]) {
    const [ours, theirs] = [median("Arbiter"), median(name)];
    const ratio = 2 * ours < theirs ? `1/${(theirs / ours).toFixed(1)}` : (ours / theirs).toFixed(2);
    console.log(`| Node, ${work} | ${ours.toFixed(1)} | ${name} | ${theirs.toFixed(1)} | ${ratio} |`);
  }
}
