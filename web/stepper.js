// A line of moves to step through: a proof, a game or a repair.

import { button, html } from "./dom.js";

/**
 * @param {string} name
 * @param {string[]} labels one for each move
 * @param {(count: number) => void} onStep is given the number of moves to show
 */
export function stepper(name, labels, onStep) {
  let current = 0;
  const moves = labels.map((label, index) => button(label, () => go(index + 1)));
  const list = html("div", { class: "moves" }, ...moves);
  const counter = html("span", { class: "hint" });

  /** Moves the highlight without asking for the position. @param {number} count */
  function mark(count) {
    current = Math.max(0, Math.min(labels.length, count));
    counter.textContent = `${current} / ${labels.length}`;
    moves.forEach((move, index) => {
      move.ariaCurrent = index + 1 === current ? "step" : null;
      // The four buttons serve the keyboard, which would otherwise have a stop for every move.
      move.tabIndex = -1;
    });
    list.scrollTop = (moves[current - 1]?.offsetTop ?? 0) - list.clientHeight / 2;
  }

  /** @param {number} count */
  function go(count) {
    mark(count);
    onStep(current);
  }

  const controls = html(
    "div",
    { class: "row" },
    html("h3", {}, name),
    counter,
    button("«", () => go(0), { "aria-label": "Start" }),
    button("‹", () => go(current - 1), { "aria-label": "Previous move" }),
    button("›", () => go(current + 1), { "aria-label": "Next move" }),
    button("»", () => go(labels.length), { "aria-label": "End" }),
  );
  mark(0);
  return { element: html("div", { class: "stepper", role: "group", "aria-label": name }, controls, list), mark, go };
}
