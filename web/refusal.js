// Works out where a refusal's arrows point, from what chess.proto says of each reason's squares.

/** @import {Call, Position, Refusal, State} from "./types.js" */
import { coordinates, squareAt } from "./board.js";

/** The squares from `start` to `end` along a rank, without `start`. @param {string} start @param {string} end */
function along(start, end) {
  const [[from, rank], [to]] = [coordinates(start), coordinates(end)];
  return Array.from({ length: Math.abs(to - from) }, (_, index) => squareAt(from + Math.sign(to - from) * (index + 1), rank));
}

/**
 * @param {Call} call
 * @param {Position} position
 * @param {State} state
 * @param {Refusal} refusal
 * @returns {Promise<[string, string][]>}
 */
export async function arrowsFor(call, position, state, { piece, start, end, objection }) {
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
    case "REASON_CASTLING_THROUGH_CHECK": {
      if (!start || !end) return [];
      // The refusal names the attackers but not the square that they attack, so ask.
      const { squares = [] } = await call("DescribePosition", { position, squares: along(start, end) });
      return attackers.flatMap((attacker) => {
        const hit = squares.find((report) => [report.whiteAttackers, report.blackAttackers].flat().includes(attacker));
        return hit ? [/** @type {[string, string]} */ ([attacker, hit.square])] : [];
      });
    }
    default:
      return [];
  }
}
