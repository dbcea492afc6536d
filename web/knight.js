// The Knight view: a shortest path round blocked squares, and whether the cache knew it.

/** @import {Replies} from "./types.js" */
/** @import {Fields} from "./address.js" */
import { Board, coordinates, squareAt } from "./board.js";
import { announce, byId, consume, field, offer, on } from "./dom.js";
import { Tab } from "./tab.js";
import { plural } from "./words.js";

/** The API takes far larger boards, but beyond "z" the squares are too small to click. */
const MAX_SIZE = 26;
const MIN_SIZE = 3;
const FIELDS = /** @type {const} */ (["start", "end", "size"]);

/** @typedef {{size: number, start: string, end: string, blocked: string[]}} Problem */
/** @typedef {{problem: Problem, reply?: Replies["KnightPath"]}} Knight */

const board = new Board(byId("knight-board"), pick);
const tab = new Tab("knight", /** @type {Knight} */ ({ problem: { size: 8, start: "a1", end: "h8", blocked: [] } }), draw, ({ problem }) => ({
  ...problem,
  size: String(problem.size),
  blocked: problem.blocked.join(" "),
}));

/** @param {Knight} knight */
function draw({ problem, reply }) {
  const { size, start, end, blocked } = problem;
  const pieces = [{ square: start, piece: "PIECE_KNIGHT", side: "SIDE_WHITE" }];
  board.draw({ size, pieces, marks: { blocked, goal: [end] }, path: reply?.path });
  for (const id of FIELDS) offer(id, String(problem[id]));
  const detail = reply?.path?.join(" → ") ?? `The knight cannot get from ${start} to ${end}.`;
  const title = reply?.reachable ? plural(reply.moveCount ?? 0, "move") : "No path";
  announce("knight-verdict", reply && { tone: reply.reachable ? "good" : "bad", title, detail });
  byId("knight-source").textContent = reply ? (reply.cached ? "From the cache" : "New search") : "";
}

/** The API also takes a square as "file,rank", but the board is drawn by name. @param {string} text */
function algebraic(text) {
  const pair = /^(\d+)\s*,\s*(\d+)$/.exec(text.trim());
  const named = pair && Number(pair[1]) >= 1 && Number(pair[1]) <= MAX_SIZE;
  return named ? squareAt(Number(pair[1]) - 1, Number(pair[2]) - 1) : text.trim().toLowerCase();
}

/** @param {string} square @param {number} size */
function fits(square, size) {
  return coordinates(square).every((index) => index >= 0 && index < size);
}

/** @param {string | undefined} text */
function sizeIn(text) {
  return Math.max(MIN_SIZE, Math.min(MAX_SIZE, Math.trunc(Number(text)) || 8));
}

/** Solves the problem with what has been typed, and then `change`. @param {string} name @param {(problem: Problem) => Partial<Problem>} change */
function solve(name, change) {
  const typed = new Map(FIELDS.filter((id) => !["", String(tab.state.problem[id])].includes(field(id).value)).map((id) => [id, field(id).value]));
  tab.act({
    name,
    async run({ problem: old }, call) {
      const size = sizeIn(typed.get("size") ?? String(old.size));
      /** A square that a smaller board has cut off moves to its edge. @param {string} square */
      const within = (square) => {
        const [file, rank] = coordinates(square).map((index) => Math.min(index, size - 1));
        return fits(square, old.size) ? squareAt(file, rank) : square;
      };
      const [start, end] = /** @type {const} */ (["start", "end"]).map((id) => algebraic(typed.get(id) ?? within(old[id])));
      const read = { size, start, end, blocked: old.blocked.filter((square) => fits(square, size)) };
      const problem = { ...read, ...change(read) };
      const request = { ...problem, size: undefined, board: { fileCount: size, rankCount: size } };
      const reply = await call("KnightPath", request);
      typed.forEach((text, id) => consume(id, text));
      return { problem, reply };
    },
  });
}

/** @param {string} square */
function pick(square) {
  const tool = ["start", "end"].find((id) => field(`tool-${id}`).checked);
  solve(`a click on ${square}`, ({ start, blocked }) => {
    const others = blocked.filter((other) => other !== square);
    if (tool) return { [tool]: square, blocked: others };
    return { blocked: square === start || blocked.includes(square) ? others : [...others, square] };
  });
}

/** @param {(file: number, rank: number, last: number) => [number, number]} mirror */
function reflect(mirror) {
  solve("the reflection", ({ size, start, end, blocked }) => {
    /** @param {string} square */
    const image = (square) => (fits(square, size) ? squareAt(...mirror(...coordinates(square), size - 1)) : square);
    return { start: image(start), end: image(end), blocked: blocked.map(image) };
  });
}

/** @param {Fields} fields */
export function restore(fields) {
  const size = sizeIn(fields.size);
  const { start = "a1", end = squareAt(size - 1, size - 1), blocked = "" } = fields;
  const problem = { size, start: algebraic(start), end: algebraic(end), blocked: blocked.split(" ").filter(Boolean).map(algebraic) };
  for (const id of FIELDS) consume(id, field(id).value);
  tab.act({ name: "leaving", run: () => ({ problem, reply: undefined }) });
  solve("opening the link", () => problem);
}

/** A path has no sentences, so only the address changes. */
export function translate() {
  tab.draw();
}

on("knight-form", "submit", () => solve("the search", () => ({})));
on("unblock", "click", () => solve("clearing the blocks", () => ({ blocked: [] })));
on("mirror-files", "click", () => reflect((file, rank, last) => [last - file, rank]));
on("mirror-ranks", "click", () => reflect((file, rank, last) => [file, last - rank]));
on("mirror-diagonal", "click", () => reflect((file, rank) => [rank, file]));
