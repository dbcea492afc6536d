// The Knight tab: a shortest path round blocked squares, and whether the cache knew it.
//
// The problem changes at once, whether or not the server answers, so a failure forgets no click.

/** @import {Call, Methods} from "../shared/types.js" */
/** @import {Saying} from "../shared/dom.js" */
/** @import {Fields} from "../shared/address.js" */
import { Board, coordinates, squareAt } from "../shared/board.js";
import { announce, byId, consume, field, offer, on } from "../shared/dom.js";
import { enableDragging } from "../shared/drag.js";
import { Tab } from "../shared/tab.js";
import { plural } from "../shared/words.js";

/** The API takes far larger boards, but beyond "z" the squares are too small to click. */
const MAX_SIZE = 26;
const MIN_SIZE = 3;
const ENDS = /** @type {const} */ (["start", "end"]);

/** @typedef {{size: number, start: string, end: string, blocked: string[]}} Problem `blocked` keeps those that a smaller board hides */
/** @typedef {{problem: Problem, solved?: {problem: Problem, reply: Methods["KnightPath"][1]}}} Knight */

const board = new Board(byId("knight-board"), pick);
const tab = new Tab(
  "knight",
  /** @type {Knight} */ ({ problem: { size: 8, start: "a1", end: "h8", blocked: [] } }),
  draw,
  ({ problem }) => ({
    ...problem,
    size: String(problem.size),
    blocked: problem.blocked.join(" "),
  }),
);

/** @param {Knight} knight */
function draw({ problem, solved }) {
  const { size, start, end, blocked } = problem;
  const reply = solved?.problem === problem ? solved.reply : undefined;
  /** @type {import("../shared/board.js").Picture} */
  const picture = {
    size,
    pieces: [{ square: start, piece: "PIECE_KNIGHT", side: "SIDE_WHITE" }],
    marks: { blocked, goal: [end] },
    path: reply?.path,
  };
  board.draw(isDrawn(size) ? picture : {});
  for (const id of /** @type {const} */ ([...ENDS, "size"])) offer(id, String(problem[id]));
  const detail = reply?.path?.join(" → ") ?? `The knight cannot get from ${start} to ${end}.`;
  const title = reply?.reachable ? plural(reply.moveCount ?? 0, "move") : "No path";
  announce("knight-verdict", reply ? { tone: reply.reachable ? "good" : "bad", title, detail } : obstacleTo(problem));
  byId("knight-source").textContent = reply ? (reply.cached ? "From the cache" : "New search") : "";
}

/** Why there is nothing to search for. The problem is never changed to avoid that. @param {Problem} problem @returns {Saying | undefined} */
function obstacleTo(problem) {
  const { size, start, end, blocked } = problem;
  if (!isDrawn(size)) {
    const detail = `This page takes a board size from ${MIN_SIZE} to ${MAX_SIZE}.`;
    return { tone: "warn", title: "Choose another size", detail };
  }
  const cutOff = ENDS.find((id) => isCutOff(problem[id], size));
  if (cutOff) {
    const detail = `The ${cutOff}, ${problem[cutOff]}, is off the ${size}×${size} board. Move it, or choose a larger board.`;
    return { tone: "warn", title: "Off the board", detail };
  }
  const isBarred = end !== start && blocked.includes(end);
  return isBarred ? { tone: "bad", title: "No path", detail: `The end, ${end}, is blocked.` } : undefined;
}

/** The name by which the board draws a square, from "g2", "G02" or "7,2". Other text is left for the server. @param {string} text */
function named(text) {
  const [, letter, file, rank] = /^(?:([a-z])|(\d+)\s*,)\s*(\d+)$/.exec(text.trim().toLowerCase()) ?? [];
  const index = letter ? coordinates(letter)[0] : Number(file) - 1;
  return index >= 0 && index < MAX_SIZE ? squareAt(index, Number(rank) - 1) : text;
}

/** @param {string} square @param {number} size */
function fits(square, size) {
  return /^[a-z][1-9]\d*$/.test(square) && coordinates(square).every((index) => index < size);
}

/** Whether it is a square of a larger board. @param {string} square @param {number} size */
function isCutOff(square, size) {
  return fits(square, Infinity) && !fits(square, size);
}

/** @param {number} size */
function isDrawn(size) {
  return Number.isInteger(size) && size >= MIN_SIZE && size <= MAX_SIZE;
}

/** What a field holds, if that is not the problem's own. @param {"start" | "end" | "size"} id */
function typedIn(id) {
  return ["", String(tab.state.problem[id])].includes(field(id).value.trim()) ? undefined : field(id).value;
}

/** The problem with what has been typed. A square that is not on its board stays in its field. */
function withTyped() {
  const old = tab.state.problem;
  const size = Number(typedIn("size") ?? old.size);
  const [start, end] = ENDS.map((id) => {
    const typed = named(typedIn(id) ?? "");
    if (!fits(typed, size)) return old[id];
    consume(id, field(id).value);
    return typed;
  });
  consume("size", field("size").value);
  return { ...old, size, start, end };
}

/** The server knows more ways to write a square than the page does, and says what is wrong with any other. @param {Call} call */
async function readOddSquares(call) {
  for (const id of ENDS) {
    const { problem } = tab.state;
    const text = typedIn(id) ?? problem[id];
    if (fits(named(text), problem.size) || (!typedIn(id) && isCutOff(text, problem.size))) continue;
    const { square } = await call("CheckColor", {
      square: text,
      board: { fileCount: problem.size, rankCount: problem.size },
    });
    consume(id, text);
    tab.set({ problem: { ...tab.state.problem, [id]: named(square) } });
  }
}

/** Solves the problem with what has been typed, and then `change`. @param {(problem: Problem) => Partial<Problem>} change */
function solve(change) {
  const typed = withTyped();
  tab.set({ problem: { ...typed, ...change(typed) } });
  return tab.act({
    name: "the search",
    async run({ solved }, call) {
      if (solved?.problem === tab.state.problem || !isDrawn(tab.state.problem.size)) return {};
      await readOddSquares(call);
      const { problem } = tab.state;
      if (obstacleTo(problem)) return {};
      const { size, start, end } = problem;
      const blocked = problem.blocked.filter((square) => !isCutOff(square, size));
      return {
        solved: {
          problem,
          reply: await call("KnightPath", { start, end, blocked, board: { fileCount: size, rankCount: size } }),
        },
      };
    },
    retry: () => solve(() => ({})),
  });
}

/** @param {"start" | "end"} id @param {string} square */
function place(id, square) {
  consume(id, field(id).value);
  return solve(({ blocked }) => ({ [id]: square, blocked: blocked.filter((other) => other !== square) }));
}

/** @param {string} square */
function pick(square) {
  const tool = ENDS.find((id) => field(`tool-${id}`).checked);
  if (tool) return place(tool, square);
  return solve(({ start, blocked }) => {
    const others = blocked.filter((other) => other !== square);
    return { blocked: square === start || blocked.includes(square) ? others : [...others, square] };
  });
}

/** @param {(file: number, rank: number, last: number) => [number, number]} mirror */
function reflect(mirror) {
  solve(({ size, start, end, blocked }) => {
    /** @param {string} square */
    const image = (square) => (fits(square, size) ? squareAt(...mirror(...coordinates(square), size - 1)) : square);
    return { start: image(start), end: image(end), blocked: blocked.map(image) };
  });
}

/** @param {Fields} fields */
export function restore(fields) {
  const size = Number(fields.size || 8);
  const { start = "a1", end = isDrawn(size) ? squareAt(size - 1, size - 1) : "h8", blocked = "" } = fields;
  // A comma parts squares, unless it is within one such as "7,2".
  const squares = blocked.match(/\d+,\d+|[^\s,]+/g) ?? [];
  for (const id of [...ENDS, "size"]) consume(id, field(id).value);
  solve(() => ({ size, start: named(start), end: named(end), blocked: squares.map(named) }));
}

/** A path has no sentences, so only the address changes. */
export function translate() {
  tab.draw();
}

enableDragging(
  byId("knight-board"),
  () => true,
  async (from, to) => {
    if (to && to !== from) place("start", to);
  },
);
on("knight-form", "submit", () => solve(() => ({})));
on("unblock", "click", () => solve(() => ({ blocked: [] })));
on("mirror-files", "click", () => reflect((file, rank, last) => [last - file, rank]));
on("mirror-ranks", "click", () => reflect((file, rank, last) => [file, last - rank]));
on("mirror-diagonal", "click", () => reflect((file, rank) => [rank, file]));
