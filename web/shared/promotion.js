// The promotion chooser.

/** @import {Move} from "./types.js" */
import { pieceImage } from "./board.js";
import { button, byId, on, redraw } from "./dom.js";
import { title } from "./words.js";

const ORDER = ["PIECE_QUEEN", "PIECE_ROOK", "PIECE_BISHOP", "PIECE_KNIGHT", "PIECE_KING"];
const dialog = /** @type {HTMLDialogElement} */ (byId("promotion"));

/** @param {Move[] | undefined} moves the legal ways to promote @param {string | undefined} side @param {(move: Move) => void} onChoice */
export function drawPromotion(moves, side, onChoice) {
  redraw("promotion-choices", [moves], () => {
    // The dialog opens once its buttons are there to take the focus.
    queueMicrotask(() => (moves ? dialog.showModal() : dialog.close()));
    return ORDER.flatMap((piece) => {
      const move = moves?.find(({ promotion }) => promotion === piece);
      if (!move || !side) return [];
      const choose = () => {
        dialog.close();
        onChoice(move);
      };
      return [button(pieceImage(piece, side), choose, { "aria-label": title(piece) })];
    });
  });
}

on("promotion-cancel", "click", () => dialog.close());
addEventListener("hashchange", () => dialog.close());
