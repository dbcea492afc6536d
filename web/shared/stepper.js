// A line of moves with its variations, to step through: a proof, a game or a repair.

/** @import {Line} from "./types.js" */
import { button, byId, html, redraw } from "./dom.js";
import { dueIn } from "./fen.js";
import { scrollWithin } from "./steady.js";

/**
 * @typedef {object} Tree
 * @property {string} name
 * @property {string} fen the position before the main line
 * @property {Line[]} lines the main line, and then the variations
 * @property {Map<number, string>} [marks] for a count of the main line's plies, what is special about the last
 */

/** @typedef {{line: number, at: number}} Cursor `at` counts the plies of that line that have been played */

/** @param {Tree} tree @param {Cursor} cursor @returns {string} */
export function fenAt(tree, { line, at }) {
  const { plies = [], parent = 0, replaces = 0 } = tree.lines[line];
  if (at > 0) return plies[at - 1].fen;
  return line ? fenAt(tree, { line: parent, at: replaces }) : tree.fen;
}

/** A ply as a scoresheet has it, such as "12… Nf6". @param {Tree} tree @param {Cursor} cursor */
export function nameAt(tree, { line, at }) {
  return `${dueIn(fenAt(tree, { line, at: at - 1 }))} ${tree.lines[line].plies?.[at - 1].played.san}`;
}

/** A step back from a variation's first move leaves it. @param {Tree} tree @param {Cursor} cursor @param {number} steps @returns {Cursor} */
export function stepped(tree, { line, at }, steps) {
  const { plies = [], parent = 0, replaces = 0 } = tree.lines[line];
  if (line && at + steps < 1) return stepped(tree, { line: parent, at: replaces }, at + steps);
  return { line, at: Math.max(0, Math.min(plies.length, at + steps)) };
}

/**
 * The next of the moves that could stand at the cursor, or else the first variation that lies ahead.
 * @param {Tree} tree @param {Cursor} cursor @returns {Cursor}
 */
export function nextVariation(tree, cursor) {
  /** The ply that a line's first move replaces, in the line where that is not the first. @param {Cursor} it @returns {Cursor} */
  const root = (it) =>
    it.line && it.at === 1
      ? root({ line: tree.lines[it.line].parent ?? 0, at: (tree.lines[it.line].replaces ?? 0) + 1 })
      : it;
  const here = root(cursor);
  const variations = tree.lines
    .map((_, line) => ({ line, from: root({ line, at: 1 }) }))
    .filter(({ line, from }) => line && from.line === here.line);
  const own = variations.filter(({ from }) => from.at === here.at);
  const next = own.length
    ? own[own.findIndex(({ line }) => line === cursor.line) + 1]
    : variations.find(({ from }) => from.at > here.at);
  return next ? { line: next.line, at: 1 } : here;
}

/** Commands for programs, such as a clock's, are left out. @param {string} [comment] */
function remark(comment = "") {
  const text = comment.replace(/\[%[^\]]*]/g, "").trim();
  return text ? [html("span", { class: "comment" }, text)] : [];
}

/** @param {Tree} tree @param {(move: (cursor: Cursor) => Cursor) => void} go */
function moveList(tree, go) {
  /** @type {Map<string, number[]>} */
  const branches = new Map();
  tree.lines.forEach(({ parent = 0, replaces = 0 }, line) => {
    if (line) branches.set(`${parent} ${replaces}`, [...(branches.get(`${parent} ${replaces}`) ?? []), line]);
  });
  /** @param {number} line @returns {HTMLElement[]} */
  const list = (line) => [
    ...remark(tree.lines[line].comment),
    ...(tree.lines[line].plies ?? []).flatMap(({ played, comment }, index) => {
      const cursor = { line, at: index + 1 };
      const name = nameAt(tree, cursor);
      const isPlain = index > 0 && name.includes("…") && !branches.has(`${line} ${index - 1}`);
      const marks = (line === 0 && tree.marks?.get(cursor.at)) || "";
      // The buttons above and the arrow keys serve the keyboard, which would otherwise have a stop for every move.
      const attributes = { tabindex: "-1", "data-at": `${line} ${cursor.at}`, "data-marks": marks, title: marks };
      const variations = (branches.get(`${line} ${index}`) ?? []).map((child) =>
        html("span", { class: "variation" }, ...list(child)),
      );
      return [
        button(isPlain ? played.san : name, () => go(() => cursor), attributes),
        ...remark(comment),
        ...variations,
      ];
    }),
  ];
  return html("div", { class: "moves" }, ...list(0));
}

/**
 * @param {string} id
 * @param {Tree | undefined} tree
 * @param {Cursor | undefined} cursor
 * @param {(move: (cursor: Cursor) => Cursor) => void} go is given the way from wherever the cursor will be by then
 */
export function drawStepper(id, tree, cursor, go) {
  redraw(id, [tree], () => {
    if (!tree) return [];
    /** @type {[string, string, number][]} */
    const steps = [
      ["«", "Start", -Infinity],
      ["‹", "Previous move", -1],
      ["›", "Next move", 1],
      ["»", "End", Infinity],
    ];
    const controls = steps.map(([sign, name, count]) =>
      button(sign, () => go((from) => stepped(tree, from, count)), { "aria-label": name }),
    );
    if (tree.lines.length > 1)
      controls.push(
        button("↳", () => go((from) => nextVariation(tree, from)), {
          "aria-label": "Next variation",
          title: "Next variation (↓)",
        }),
      );
    const heading = html(
      "div",
      { class: "heading" },
      html("h3", {}, tree.name),
      html("div", { class: "row" }, ...controls),
    );
    return [html("div", { class: "stepper", role: "group", "aria-label": tree.name }, heading, moveList(tree, go))];
  });
  const list = byId(id).querySelector(".moves");
  const current = list?.querySelector(`[data-at="${cursor?.line} ${cursor?.at}"]`);
  if (!list || current?.ariaCurrent) return;
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  if (!(current instanceof HTMLElement)) return;
  current.ariaCurrent = "step";
  scrollWithin(list, current);
}
