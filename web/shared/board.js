// Draws a square board of any size, and lets the keyboard move about it. It knows where squares are, and no more.

/** @import {PlacedPiece} from "./types.js" */
import { html, svg } from "./dom.js";
import { word } from "./words.js";

/**
 * @typedef {object} Picture
 * @property {number} [size]
 * @property {boolean} [flipped]
 * @property {PlacedPiece[]} [pieces]
 * @property {Record<string, (string | undefined)[] | undefined>} [marks] squares by mark, which is styled and read aloud
 * @property {[string, string][]} [arrows]
 * @property {string[]} [path] squares to join and number
 */

/** @param {number} file @param {number} rank both from 0 */
export function squareAt(file, rank) {
  return `${String.fromCharCode(97 + file)}${rank + 1}`;
}

/** @param {string} square @returns {[number, number]} */
export function coordinates(square) {
  return [square.charCodeAt(0) - 97, Number(square.slice(1)) - 1];
}

/** @param {string} piece @param {string} side */
export function pieceImage(piece, side) {
  const image = svg("use", { href: `#${word(piece)}` });
  return svg("svg", { class: `piece ${word(side)}`, viewBox: "0 0 24 24", "aria-hidden": "true" }, image);
}

/** @type {Record<string, [number, number] | undefined>} */
const KEY_STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

export class Board {
  /** @type {Map<string, HTMLElement>} */
  #cells = new Map();
  #overlay = svg("svg", { class: "overlay", "aria-hidden": "true" });
  #size = 0;
  #flipped = false;
  #root;
  #onPick;

  /** @param {HTMLElement} root @param {(square: string) => void} [onPick] */
  constructor(root, onPick) {
    this.#root = root;
    this.#onPick = onPick;
    root.className = "board";
    root.setAttribute("role", "group");
    root.ariaLabel = onPick ? "Board. Arrow keys move between squares." : "Board";
    this.draw({});
  }

  /** @param {Picture} picture */
  draw({ size = 8, flipped = false, pieces = [], marks = {}, arrows = [], path = [] }) {
    if (size !== this.#size || flipped !== this.#flipped) this.#layOut(size, flipped);
    for (const [square, cell] of this.#cells) {
      const placed = pieces.find((piece) => piece.square === square);
      const own = Object.keys(marks).filter((mark) => marks[mark]?.includes(square));
      const step = path.indexOf(square);
      const name = placed ? `${word(placed.side)} ${word(placed.piece)}` : "";
      cell.dataset.marks = own.join(" ");
      cell.ariaLabel = [square, name, ...own, step > 0 && `step ${step}`].filter(Boolean).join(", ");
      // Replacing an image that is under a finger would end its drag.
      if (name && name === cell.dataset.piece) continue;
      cell.dataset.piece = name;
      if (placed) cell.replaceChildren(pieceImage(placed.piece, placed.side));
      else cell.replaceChildren(step > 0 ? html("span", { class: "step" }, String(step)) : "");
    }
    const points = path.map((square) => this.#centre(square)).join(" ");
    this.#overlay.replaceChildren(svg("polyline", { points }), ...arrows.map(([from, to]) => this.#arrow(from, to)));
  }

  /** Slides the piece on `start` home from `end`. @param {string} start @param {string} end */
  springBack(start, end) {
    const [from, to] = [start, end].map((square) => this.#cells.get(square));
    if (!from || !to || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const offset = `${to.offsetLeft - from.offsetLeft}px ${to.offsetTop - from.offsetTop}px`;
    from.firstElementChild?.animate(
      { translate: [offset, "0 0"] },
      { duration: 320, easing: "cubic-bezier(.3, 1.3, .5, 1)" },
    );
  }

  /** @param {number} size @param {boolean} flipped */
  #layOut(size, flipped) {
    this.#size = size;
    this.#flipped = flipped;
    this.#cells.clear();
    for (let row = 0; row < size; row++) {
      for (let column = 0; column < size; column++) {
        const [file, rank] = flipped ? [size - 1 - column, row] : [column, size - 1 - row];
        const square = squareAt(file, rank);
        const cell = html("button", {
          class: (file + rank) % 2 ? "light" : "dark",
          "data-spot": square,
          tabindex: "-1",
        });
        if (column === 0) cell.dataset.rank = square.slice(1);
        if (row === size - 1) cell.dataset.file = square[0];
        if (column === 0 && row === size - 1 && this.#onPick) cell.tabIndex = 0;
        cell.addEventListener("click", () => this.#onPick?.(square));
        cell.addEventListener("keydown", (event) => this.#walk(event, file, rank));
        // The board is one tab stop, at the square last visited.
        cell.addEventListener("focus", () =>
          this.#cells.forEach((other) => (other.tabIndex = other === cell ? 0 : -1)),
        );
        this.#cells.set(square, cell);
      }
    }
    this.#root.style.setProperty("--size", String(size));
    this.#overlay.setAttribute("viewBox", `0 0 ${size} ${size}`);
    this.#root.replaceChildren(...this.#cells.values(), this.#overlay);
  }

  /** @param {KeyboardEvent} event @param {number} file @param {number} rank */
  #walk(event, file, rank) {
    const step = KEY_STEPS[event.key];
    if (!step || !this.#onPick || event.altKey || event.metaKey) return;
    event.preventDefault();
    const sign = this.#flipped ? -1 : 1;
    this.#cells.get(squareAt(file + sign * step[0], rank + sign * step[1]))?.focus();
  }

  /** @param {string} square */
  #centre(square) {
    const [file, rank] = coordinates(square);
    return this.#flipped ? [this.#size - file - 0.5, rank + 0.5] : [file + 0.5, this.#size - rank - 0.5];
  }

  /** @param {string} from @param {string} to */
  #arrow(from, to) {
    const [[x, y], [endX, endY]] = [this.#centre(from), this.#centre(to)];
    // It stops short at both ends, to leave the pieces visible.
    const tip = Math.hypot(endX - x, endY - y) - 0.25;
    const neck = tip - 0.34;
    return svg("path", {
      class: "arrow",
      "data-squares": `${from} ${to}`,
      d: `M.3 -.065H${neck}V-.2L${tip} 0L${neck} .2V.065H.3Z`,
      transform: `translate(${x} ${y}) rotate(${(Math.atan2(endY - y, endX - x) * 180) / Math.PI})`,
    });
  }
}
