// Reads from a FEN what there is to draw. Whether it is a position is for the server to say.

/** @import {Piece, PlacedPiece, Side, State} from "./types.js" */
import { squareAt } from "./board.js";

/** @type {Record<string, Piece>} */
export const PIECES = {
  P: "PIECE_PAWN",
  N: "PIECE_KNIGHT",
  B: "PIECE_BISHOP",
  R: "PIECE_ROOK",
  Q: "PIECE_QUEEN",
  K: "PIECE_KING",
};

/** @param {string} symbol @returns {{piece: Piece, side: Side}} */
function manOf(symbol) {
  return { piece: PIECES[symbol.toUpperCase()], side: symbol in PIECES ? "SIDE_WHITE" : "SIDE_BLACK" };
}

/** @param {string} fen @returns {PlacedPiece[]} */
export function piecesOf(fen) {
  const rows = /(?:[1-8pnbrqk~]+\/){7}[1-8pnbrqk~]+/i.exec(fen)?.[0].split("/") ?? [];
  return rows.flatMap((row, index) => {
    const symbols = [...row.replaceAll("~", "").replace(/\d/g, (count) => " ".repeat(Number(count)))];
    return symbols.flatMap((symbol, file) => {
      const man = manOf(symbol);
      return man.piece ? [{ square: squareAt(file, 7 - index), ...man }] : [];
    });
  });
}

/** @param {string} fen @returns {Side} */
export function turnIn(fen) {
  return fen.split(" ")[1] === "b" ? "SIDE_BLACK" : "SIDE_WHITE";
}

/** Nothing, unless the variant has pockets. @param {string} fen @returns {State["pockets"]} */
export function pocketsOf(fen) {
  const held = /\[(\w*)]/.exec(fen)?.[1];
  if (held === undefined) return undefined;
  return [...new Set(held)].map((symbol) => ({ ...manOf(symbol), count: held.split(symbol).length - 1 }));
}

/** The number, with its dots, of the move that is due some plies after a FEN that the server wrote. @param {string} fen @param {number} [plies] */
export function dueIn(fen, plies = 0) {
  const fields = fen.split(" ");
  const ply = 2 * Number(fields.at(-1)) + Number(fields[1] === "b") + plies;
  return `${Math.floor(ply / 2)}${ply % 2 ? "…" : "."}`;
}
