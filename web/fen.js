// Reads from a FEN what there is to draw. Whether it is a position is for the server to say.

/** @import {PlacedPiece} from "./types.js" */
import { squareAt } from "./board.js";

/** @type {Record<string, string>} */
export const PIECES = { P: "PIECE_PAWN", N: "PIECE_KNIGHT", B: "PIECE_BISHOP", R: "PIECE_ROOK", Q: "PIECE_QUEEN", K: "PIECE_KING" };

/** @param {string} fen @returns {PlacedPiece[]} */
export function piecesOf(fen) {
  const rows = /(?:[1-8pnbrqk~]+\/){7}[1-8pnbrqk~]+/i.exec(fen)?.[0].split("/") ?? [];
  return rows.flatMap((row, index) => {
    const symbols = [...row.replaceAll("~", "").replace(/\d/g, (count) => " ".repeat(Number(count)))];
    return symbols.flatMap((symbol, file) => {
      const piece = PIECES[symbol.toUpperCase()];
      return piece ? [{ square: squareAt(file, 7 - index), piece, side: symbol in PIECES ? "SIDE_WHITE" : "SIDE_BLACK" }] : [];
    });
  });
}

/** The number, with its dots, of the move that is due some plies after a FEN that the server wrote. @param {string} fen @param {number} [plies] */
export function dueIn(fen, plies = 0) {
  const fields = fen.split(" ");
  const ply = 2 * Number(fields.at(-1)) + Number(fields[1] === "b") + plies;
  return `${Math.floor(ply / 2)}${ply % 2 ? "…" : "."}`;
}
