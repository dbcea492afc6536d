// The promotion chooser.

/** @import {Move, Refusal, State} from "./types.js" */
import { pieceImage } from "./board.js";
import { button, byId, on } from "./dom.js";
import { title } from "./words.js";

const ORDER = ["PIECE_QUEEN", "PIECE_ROOK", "PIECE_BISHOP", "PIECE_KNIGHT", "PIECE_KING"];
const dialog = /** @type {HTMLDialogElement} */ (byId("promotion"));

/**
 * Asks which piece a pawn becomes.
 * @param {State} state before the move @param {Refusal} refusal of the move without a piece @param {(move: Move) => void} onChoice
 */
export function askPromotion({ legalMoves = [], turn }, { start, end }, onChoice) {
  const choices = ORDER.flatMap((piece) => {
    const move = legalMoves.find((it) => it.start === start && it.end === end && it.promotion === piece);
    if (!move) return [];
    const choose = () => {
      dialog.close();
      onChoice(move);
    };
    return [button(pieceImage(piece, turn), choose, { "aria-label": title(piece), "data-once": "" })];
  });
  byId("promotion-choices").replaceChildren(...choices);
  dialog.showModal();
}

/** @param {Refusal} refusal */
export function lacksPromotion({ objection }) {
  return objection.reason === "REASON_PROMOTION_REQUIRED";
}

on("promotion-cancel", "click", () => dialog.close());
addEventListener("hashchange", () => dialog.close());
