// The Knight view: a shortest path round blocked squares, and whether the cache knew it.

/** @import {Fields} from "./address.js" */
import { save } from "./address.js";
import { runner } from "./api.js";
import { Board, coordinates, squareAt } from "./board.js";
import { announce, byId, field, html, on } from "./dom.js";
import { plural } from "./words.js";

/** The API takes far larger boards, but beyond "z" the squares are too small to click. */
const MAX_SIZE = 26;
const MIN_SIZE = 3;

const verdict = byId("knight-verdict");
const run = runner(verdict, byId("knight-calls"));
const board = new Board(byId("knight-board"), pick);

let problem = { size: 8, start: "a1", end: "h8", blocked: /** @type {string[]} */ ([]) };

function remember() {
  save("knight", { ...problem, size: String(problem.size), blocked: problem.blocked.join(" ") });
}

/** @param {string[]} [path] */
function draw(path) {
  const { size, start, end, blocked } = problem;
  const pieces = [{ square: start, piece: "PIECE_KNIGHT", side: "SIDE_WHITE" }];
  board.draw({ size, pieces, marks: { blocked, goal: [end] }, path });
}

/** @param {Partial<typeof problem>} change */
function solve(change) {
  problem = { ...problem, ...change };
  const { size, start, end, blocked } = problem;
  field("start").value = start;
  field("end").value = end;
  field("size").value = String(size);
  draw();
  remember();
  run(async (call) => {
    const request = { start, end, board: { fileCount: size, rankCount: size }, blocked };
    const { reachable, moveCount = 0, path = [], cached } = await call("KnightPath", request);
    draw(path.map(algebraic));
    const detail = reachable ? path.join(" → ") : `The knight cannot get from ${start} to ${end}.`;
    announce(verdict, reachable ? "good" : "bad", reachable ? plural(moveCount, "move") : "No path", detail);
    verdict.prepend(html("span", { class: "badge" }, cached ? "From the cache" : "New search"));
  });
}

/** The API also takes a square as "file,rank", but the board is drawn by name. @param {string} text */
function algebraic(text) {
  const pair = /^(\d+),(\d+)$/.exec(text.trim());
  const named = pair && Number(pair[1]) >= 1 && Number(pair[1]) <= MAX_SIZE;
  return named ? squareAt(Number(pair[1]) - 1, Number(pair[2]) - 1) : text.trim().toLowerCase();
}

/** @param {string} square */
function pick(square) {
  const others = problem.blocked.filter((blocked) => blocked !== square);
  if (field("tool-start").checked) solve({ start: square, blocked: others });
  else if (field("tool-end").checked) solve({ end: square, blocked: others });
  else if (square !== problem.start) solve({ blocked: problem.blocked.includes(square) ? others : [...others, square] });
}

/** @param {(file: number, rank: number, last: number) => [number, number]} mirror */
function reflect(mirror) {
  const { size, start, end, blocked } = problem;
  /** @param {string} square */
  const image = (square) => (fits(square, size) ? squareAt(...mirror(...coordinates(square), size - 1)) : square);
  solve({ start: image(start), end: image(end), blocked: blocked.map(image) });
}

/** @param {string} square @param {number} size */
function fits(square, size) {
  return coordinates(square).every((index) => index >= 0 && index < size);
}

function submit() {
  const size = Number(field("size").value);
  /** A square that a smaller board has cut off moves to its edge. @param {string} id */
  const read = (id) => {
    const square = algebraic(field(id).value);
    if (!fits(square, problem.size)) return square;
    const [file, rank] = coordinates(square);
    return squareAt(Math.min(file, size - 1), Math.min(rank, size - 1));
  };
  solve({ size, start: read("start"), end: read("end"), blocked: problem.blocked.filter((square) => fits(square, size)) });
}

/** @param {Fields} fields */
export function restore(fields) {
  const size = Math.max(MIN_SIZE, Math.min(MAX_SIZE, Math.trunc(Number(fields.size)) || 8));
  const { start = "a1", end = squareAt(size - 1, size - 1), blocked = "" } = fields;
  solve({ size, start: algebraic(start), end: algebraic(end), blocked: blocked.split(" ").filter(Boolean).map(algebraic) });
}

/** A path has no sentences, so only the address changes. */
export const translate = remember;

on("knight-form", "submit", submit);
on("unblock", "click", () => solve({ blocked: [] }));
on("mirror-files", "click", () => reflect((file, rank, last) => [last - file, rank]));
on("mirror-ranks", "click", () => reflect((file, rank, last) => [file, last - rank]));
on("mirror-diagonal", "click", () => reflect((file, rank) => [rank, file]));
