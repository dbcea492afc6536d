// The Knight tab: a shortest path round blocked squares, and whether the cache knew it.
//
// The problem changes at once, whether or not the server answers, so a failure forgets no click.

/** @import {Call, Methods} from "../shared/types.js" */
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
  board.draw({
    size,
    pieces: [{ square: start, piece: "PIECE_KNIGHT", side: "SIDE_WHITE" }],
    marks: { blocked, goal: [end] },
    path: reply?.path,
  });
  for (const id of /** @type {const} */ ([...ENDS, "size"])) offer(id, String(problem[id]));
  const detail = reply?.path?.join(" → ") ?? `The knight cannot get from ${start} to ${end}.`;
  const title = reply?.reachable ? plural(reply.moveCount ?? 0, "move") : "No path";
  announce("knight-verdict", reply && { tone: reply.reachable ? "good" : "bad", title, detail });
  byId("knight-source").textContent = reply ? (reply.cached ? "From the cache" : "New search") : "";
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

/** @param {string | undefined} text */
function sizeIn(text) {
  return Math.max(MIN_SIZE, Math.min(MAX_SIZE, Math.trunc(Number(text)) || 8));
}

/** What a field holds, if that is not the problem's own. @param {"start" | "end" | "size"} id */
function typedIn(id) {
  return ["", String(tab.state.problem[id])].includes(field(id).value.trim()) ? undefined : field(id).value;
}

/** The problem with what has been typed. A square that is not on its board stays in its field. */
function withTyped() {
  const old = tab.state.problem;
  const size = sizeIn(typedIn("size") ?? String(old.size));
  const [start, end] = ENDS.map((id) => {
    const typed = named(typedIn(id) ?? "");
    if (!fits(typed, size)) {
      // A square that a smaller board has cut off moves to its edge.
      const [file, rank] = coordinates(old[id]).map((index) => Math.min(index, size - 1));
      return fits(old[id], old.size) ? squareAt(file, rank) : old[id];
    }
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
    if (fits(named(text), problem.size)) continue;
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
  let hasFailed = false;
  return tab.act({
    name: "the search",
    async run({ solved }, call) {
      if (hasFailed) tab.set({ problem: withTyped() });
      if (solved?.problem === tab.state.problem) return {};
      await readOddSquares(call);
      const { problem } = tab.state;
      const { size, start, end } = problem;
      const blocked = problem.blocked.filter((square) => fits(square, size));
      return {
        solved: {
          problem,
          reply: await call("KnightPath", { start, end, blocked, board: { fileCount: size, rankCount: size } }),
        },
      };
    },
    onFailure: () => (hasFailed = true),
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
  const size = sizeIn(fields.size);
  const { start = "a1", end = squareAt(size - 1, size - 1), blocked = "" } = fields;
  for (const id of [...ENDS, "size"]) consume(id, field(id).value);
  solve(() => ({ size, start: named(start), end: named(end), blocked: blocked.split(" ").filter(Boolean).map(named) }));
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
