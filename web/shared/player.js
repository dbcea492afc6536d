// The strip beside the board for one player: whose turn it is, their pocket and their counter.

/** @import {State} from "./types.js" */
import { pieceImage } from "./board.js";
import { button, html } from "./dom.js";
import { PIECES } from "./fen.js";
import { plural, title, word } from "./words.js";

/**
 * A pocket's spot is the first half of a drop in UCI, such as "N@".
 * @param {string} side
 * @param {Pick<State, "turn" | "pockets" | "checksLeft">} state
 * @param {(spot: string) => void} onPick
 * @param {boolean} [isOver]
 */
export function player(side, state, onPick, isOver) {
  const toMove = state.turn === side && !isOver;
  const pocket = (state.pockets ?? [])
    .filter((held) => held.side === side)
    .map(({ piece, count }) => {
      const spot = `${Object.keys(PIECES).find((letter) => PIECES[letter] === piece)}@`;
      const label = `${title(side)}'s pocket: ${plural(count, word(piece))}`;
      const element = button(pieceImage(piece, side), () => onPick(spot), { class: "pocket", "aria-label": label });
      element.append(String(count));
      // A drop's notation names no side, so the waiting side's pocket would play for the other.
      if (state.turn === side) element.dataset.spot = spot;
      else element.disabled = true;
      return element;
    });
  const checks = state.checksLeft?.find((counter) => counter.side === side);
  return [
    html("span", { class: `name ${word(side)}` }, title(side)),
    html("span", { class: "hint" }, toMove ? "to move" : ""),
    ...pocket,
    checks ? html("span", { class: "badge" }, `${plural(checks.count ?? 0, "check")} to give`) : "",
  ];
}
