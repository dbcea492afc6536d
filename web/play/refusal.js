// Works out where a refusal's arrows point, from what chess.proto says of each reason's squares.

/** @import {Refusal, State} from "../shared/types.js" */

/** @param {State} state @param {Refusal} refusal @returns {[string, string][]} */
export function arrowsFor(state, { piece, end, objection }) {
  const attackers = objection.squares ?? [];
  const king = state.pieces?.find((placed) => placed.piece === "PIECE_KING" && placed.side === state.turn)?.square;
  /** @param {string | undefined} target @returns {[string, string][]} */
  const aimedAt = (target) => (target ? attackers.map((attacker) => [attacker, target]) : []);

  switch (objection.reason) {
    case "REASON_CASTLING_OUT_OF_CHECK":
    case "REASON_PINNED":
      return aimedAt(king);
    case "REASON_CHECK_NOT_ANSWERED":
      return aimedAt(piece === "PIECE_KING" ? end : king);
    case "REASON_KING_INTO_CHECK":
      return aimedAt(end);
    case "REASON_CASTLING_THROUGH_CHECK":
      // The reply does not say which piece attacks which square, so several squares are only marked.
      return objection.attacked?.length === 1 ? aimedAt(objection.attacked[0]) : [];
    default:
      return [];
  }
}
