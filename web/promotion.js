// The promotion chooser.

/** @import {Move} from "./types.js" */
import { pieceImage } from "./board.js";
import { button, byId, on } from "./dom.js";
import { title } from "./words.js";

const ORDER = ["PIECE_QUEEN", "PIECE_ROOK", "PIECE_BISHOP", "PIECE_KNIGHT", "PIECE_KING"];
const dialog = /** @type {HTMLDialogElement} */ (byId("promotion"));

/** @param {Move[]} moves the legal ways to promote @param {string} side @param {(move: Move) => void} onChoice */
export function choosePromotion(moves, side, onChoice) {
  const choices = ORDER.flatMap((piece) => {
    const move = moves.find(({ promotion }) => promotion === piece);
    if (!move) return [];
    const choose = () => {
      dialog.close();
      onChoice(move);
    };
    return [button(pieceImage(piece, side), choose, { "aria-label": title(piece) })];
  });
  byId("promotion-choices").replaceChildren(...choices);
  dialog.showModal();
}

on("promotion-cancel", "click", () => dialog.close());
// The choices belong to the position that was showing.
addEventListener("hashchange", () => dialog.close());
