// Puts the API's enums and states into English.

/** @import {State} from "./types.js" */

/** "PIECE_KING" gives "king", and "DRAW_CLAIM_FIFTY_MOVES" gives "fifty moves". @param {string} name */
export function word(name) {
  return name.replace(/^(DRAW_CLAIM|[A-Z]+)_/, "").replaceAll("_", " ").toLowerCase();
}

/** @param {string} name */
export function title(name) {
  return word(name).replace(/^./, (letter) => letter.toUpperCase());
}

/** @param {number} count @param {string} one @param {string} many */
export function plural(count, one, many = `${one}s`) {
  return `${count} ${count === 1 ? one : many}`;
}

/** @param {State} state */
export function situation({ outcome, turn, check, drawClaims = [] }) {
  if (outcome) return `${title(outcome.termination)}: ${outcome.winner ? `${title(outcome.winner)} wins` : "a draw"}.`;
  const claims = drawClaims.length ? ` A draw may be claimed: ${drawClaims.map(word).join(", ")}.` : "";
  return `${title(turn)} to move${check ? ", in check" : ""}.${claims}`;
}

/** The plies before a state, by its move number. @param {State} state */
export function pliesBefore(state) {
  return (state.moveNumber - 1) * 2 + (state.turn === "SIDE_BLACK" ? 1 : 0);
}

/** Writes moves as a score sheet does. @param {string[]} moves @param {number} before the plies before the first */
export function numbered(moves, before) {
  return moves.map((move, index) => {
    const ply = before + index;
    const number = Math.floor(ply / 2) + 1;
    if (ply % 2 === 0) return `${number}. ${move}`;
    return index === 0 ? `${number}… ${move}` : move;
  });
}
