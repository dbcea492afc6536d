// Takes the actions on standard input with this package's `Game`, and prints what it shows after each, for
// tests/games/compare.py.

import { createInterface } from "node:readline";
import { BadInput, Game } from "chess-arbiter";

let game = new Game();
const become = (other) => void (game = other);
const ACTIONS = {
  start: (variant, fen, language, automaticDraws) =>
    become(new Game({ variant, fen, language, pieceLetters: language, automaticDraws })),
  play: (text) => game.play(text).objection?.explanation,
  drag: (from, to) => game.play({ from, to, promotion: "q" }).objection?.explanation,
  undo: () => game.undo(),
  flag: (side, maxNodes) => game.flag(side, { maxNodes }).explanation,
  resign: (side, maxNodes) => game.resign(side, { maxNodes }).explanation,
  claim: () => game.claimDraw().explanation,
  agree: () => game.agreeDraw().result,
  resume: () => game.resume(),
  copy: () => become(game.clone()),
  at: (ply) => become(game.at(ply)),
  load: (saved) => become(Game.fromJSON(saved)),
  read: (pgn) => become(Game.fromPgn(pgn)),
};

for await (const line of createInterface({ input: process.stdin })) {
  const [name, ...given] = JSON.parse(line);
  let answer;
  try {
    answer = ACTIONS[name](...given) ?? null;
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    answer = error.message;
  }
  const { fen, check, outcome } = game;
  const shown = {
    answer,
    saved: game,
    fen,
    check,
    outcome: outcome ? [outcome.termination, outcome.explanation] : null,
    claims: game.drawClaims,
    moves: game.legalMoves().map((move) => move.localSan + move.san),
    destinations: Object.fromEntries(game.destinations()),
    history: game.history().map((ply) => ply.fen + ply.comment),
    pgn: game.pgn(),
    text: String(game),
  };
  console.log(JSON.stringify(shown));
}
