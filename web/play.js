// The Play view: one game, its refusals and its rulings.

/** @import {Call, Move, Position, Prospect, Refusal, State} from "./types.js" */
/** @import {Fields} from "./address.js" */
import { keepForBack, positionFields, positionFrom, save } from "./address.js";
import { Failure, runner } from "./api.js";
import { Board } from "./board.js";
import { announce, button, byId, field, html, language, on, translated } from "./dom.js";
import { enableDragging } from "./drag.js";
import { drawPlayer } from "./player.js";
import { choosePromotion } from "./promotion.js";
import { arrowsFor } from "./refusal.js";
import { stepper } from "./stepper.js";
import { inTurn, takeTurn } from "./turns.js";
import { numbered, pliesBefore, situation, title } from "./words.js";

/** @typedef {{notation?: string, start?: string, end?: string}} Attempt */
/** @typedef {{state: State, moved?: Move, culprits?: string[], arrows?: [string, string][]}} Scene */

const verdict = byId("play-verdict");
const run = runner(verdict, byId("play-calls"));
const board = new Board(byId("play-board"), pick);

/** The whole game, rather than `next_position`, so that a refusal can say when castling was lost. @type {Position} */
let position = {};
/** The state after those moves. @type {State | undefined} */
let state;
/** What the board shows, which is another state while a proof is stepped through. @type {Scene | undefined} */
let scene;
/** The refused move or the ruling on show, kept so that a link shares it. @type {Fields} */
let question = {};
/** A square, or a pocket's spot. @type {string | undefined} */
let selected;
let flipped = false;
/** The last FEN that the page put in its field. Any other text there is the user's, and stays. */
let offeredFen = "";

function remember() {
  save("play", { ...positionFields(position), ...question, flip: flipped ? "1" : "" });
}

/** @param {string | undefined} spot */
function targetsOf(spot) {
  const moves = state?.legalMoves?.filter((move) => spot && (move.start ? move.start === spot : move.uci.startsWith(spot)));
  return moves?.map((move) => move.target) ?? [];
}

function drawBoard() {
  if (!scene) return;
  const { state: { pieces, check, turn }, moved, culprits, arrows } = scene;
  const kings = pieces?.filter(({ piece, side }) => check && piece === "PIECE_KING" && side === turn);
  const marks = {
    moved: [moved?.start, moved?.end],
    check: kings?.map(({ square }) => square),
    culprit: culprits,
    selected: [selected],
    target: targetsOf(selected),
  };
  board.draw({ flipped, pieces, marks, arrows });
  for (const pocket of byId("play-view").querySelectorAll(".pocket")) {
    pocket.ariaPressed = String(pocket.getAttribute("data-spot") === selected);
  }
}

/** @param {Scene} next */
function show(next) {
  scene = next;
  selected = undefined;
  drawPlayer(byId(flipped ? "far-side" : "near-side"), "SIDE_WHITE", next.state, pick);
  drawPlayer(byId(flipped ? "near-side" : "far-side"), "SIDE_BLACK", next.state, pick);
  drawBoard();
}

/** Clears what the last question left behind. @param {Fields} next */
function setQuestion(next) {
  question = next;
  // A suggestion that has the focus is about to go, and would take the keyboard's place with it.
  if (byId("suggestions").querySelector(":focus-visible")) byId("move").focus();
  byId("suggestions").replaceChildren();
  byId("proofs").replaceChildren();
  remember();
}

/** @param {Position} nextPosition @param {State} nextState @param {Move} [moved] */
function commit(nextPosition, nextState, moved) {
  position = nextPosition;
  state = nextState;
  const moves = position.moves ?? [];
  const list = byId("moves");
  list.replaceChildren(...numbered(moves, pliesBefore(state) - moves.length).map((move) => html("li", {}, move)));
  list.scrollTop = list.scrollHeight;
  if ([offeredFen, ""].includes(field("fen").value)) field("fen").value = state.fen;
  offeredFen = state.fen;
  byId("undo").ariaDisabled = String(moves.length === 0);
  show({ state, moved });
  setQuestion({});
}

/** @param {Call} call @param {Position} next */
async function load(call, next) {
  const reply = await call("DescribePosition", { position: next });
  commit(next, reply.state);
  const hint = reply.state.outcome ? "Undo a move, or start a new game." : "Drag, click or type a move. Try an illegal one.";
  const array = next.chess960Number === undefined ? "" : `Array ${next.chess960Number}. `;
  announce(verdict, "plain", situation(reply.state), array + hint);
}

/** @param {Call} call @param {Attempt} attempt */
async function judge(call, attempt) {
  const request = { position, ...attempt, language: language(), includePieces: true, includeLegalMoves: true };
  const reply = await call("ValidateMove", request);
  if (!state) await load(call, position);
  if (!reply.legal) return refuse(call, attempt, reply);
  commit({ ...position, moves: [...(position.moves ?? []), reply.played.san] }, reply.after, reply.played);
  announce(verdict, "good", `${reply.played.san} is legal`, situation(reply.after));
}

/** @param {Call} call @param {Attempt} attempt @param {Refusal} refusal */
async function refuse(call, attempt, refusal) {
  if (!state) return;
  const { start, end, objection } = refusal;
  const arrows = await arrowsFor(call, position, state, refusal);
  const written = attempt.notation ?? `${attempt.start}-${attempt.end}`;
  /** @param {Move} move */
  const playInstead = (move) => {
    // The refused text has served its purpose, unless it has been edited since.
    if (field("move").value.trim() === written) field("move").value = "";
    inTurn(() => play({ notation: move.uci }));
  };
  show({ state, culprits: objection.squares, arrows });
  setQuestion({ try: written });

  if (objection.reason === "REASON_PROMOTION_REQUIRED") {
    announce(verdict, "plain", "Promotion", translated(objection.explanation));
    const ways = state.legalMoves?.filter((move) => move.start === start && move.end === end);
    return choosePromotion(ways ?? [], state.turn, playInstead);
  }
  announce(verdict, "bad", `${written} is refused`, translated(objection.explanation));
  if (start && end) board.springBack(start, end);
  const offers = (objection.candidates ?? objection.suggestions ?? []).map((move) =>
    button(move.san, () => playInstead(move), { "aria-label": `Play ${move.san}` }),
  );
  if (offers.length) byId("suggestions").append(html("span", { class: "hint" }, "Did you mean"), ...offers);
}

/** @param {Call} call @param {string} flag "white", "black" or "none" */
async function adjudicate(call, flag) {
  if (!state) await load(call, position);
  const flagged = flag === "none" ? undefined : `SIDE_${flag.toUpperCase()}`;
  const { outcome, explanation, prospects = [] } = await call("Adjudicate", { position, flagged, language: language() });
  if (state) show({ state });
  setQuestion({ flag });
  const result = outcome?.winner ? `${title(outcome.winner)} wins` : "A draw";
  announce(verdict, "plain", outcome ? result : "Play goes on", translated(explanation));
  byId("proofs").append(...prospects.flatMap(proofOf));
}

/** @param {Prospect} prospect */
function proofOf({ side, proof }) {
  const game = state;
  if (!proof || !game) return [];
  const line = proof.map(({ played }) => played.san);
  const spoken = html("p", { class: "hint", role: "status" });
  const { element } = stepper(`How ${title(side)} could mate`, numbered(line, pliesBefore(game)), (count) =>
    run(async (call) => {
      const moves = [...(position.moves ?? []), ...line.slice(0, count)];
      const reply = await call("DescribePosition", { position: { ...position, moves } });
      show(count ? { state: reply.state, moved: proof[count - 1].played } : { state: game });
      byId("play-board").scrollIntoView({ block: "nearest" });
      spoken.textContent = count ? `After ${line[count - 1]}. ${situation(reply.state)} Go to the start to play on.` : "";
    }),
  );
  element.append(spoken);
  return [element];
}

/** @param {Attempt} attempt @param {string} [typed] what goes back into an empty field, unless the move is played */
function play(attempt, typed = "") {
  return takeTurn(async () => {
    const before = position.moves?.length ?? 0;
    const isJudged = await run((call) => judge(call, attempt));
    if ((position.moves?.length ?? 0) === before) field("move").value ||= typed;
    return isJudged;
  });
}

/** @param {string} from @param {string} to */
function playBetween(from, to) {
  return play(from.endsWith("@") ? { notation: from + to } : { start: from, end: to });
}

/** Refuses while a proof is on the board, since those pieces are not the game's. @param {string | undefined} spot */
function select(spot) {
  if (scene?.state !== state) return false;
  selected = spot;
  drawBoard();
  return true;
}

/** @param {string} king @param {string} rook */
function castlesWith(king, rook) {
  return state?.legalMoves?.some(({ start, rookStart }) => start === king && rookStart === rook);
}

/** @param {string} spot */
function pick(spot) {
  inTurn(() => pickNow(spot));
}

/** @param {string} spot */
function pickNow(spot) {
  /** @param {string} at */
  const ownerOf = (at) => (at.endsWith("@") ? state?.turn : state?.pieces?.find(({ square }) => square === at)?.side);
  if (spot === selected) select(undefined);
  else if (!selected) select(ownerOf(spot) && spot);
  else if (targetsOf(selected).includes(spot) || castlesWith(selected, spot)) playBetween(selected, spot);
  else if (spot.endsWith("@") || ownerOf(spot) === ownerOf(selected)) select(spot);
  else playBetween(selected, spot);
}

/** Starts again with the chosen variant. @param {string} [fen] */
function setUp(fen) {
  const variant = field("variant").value;
  field("number").hidden = variant !== "chess960";
  const isShuffled = variant === "chess960" && !fen;
  const number = isShuffled ? field("number").value || String(Math.floor(Math.random() * 960)) : "";
  if (position.moves?.length) keepForBack();
  return run(async (call) => {
    await load(call, positionFrom({ variant, fen, number }));
    if (fen === field("fen").value.trim()) field("fen").value = offeredFen;
  });
}

/** @param {Call} call @param {Fields} fields */
async function ask(call, { try: notation, flag }) {
  if (notation) await judge(call, { notation });
  else if (flag) await adjudicate(call, flag);
}

/** @param {Fields} fields */
export function restore(fields) {
  flipped = Boolean(fields.flip);
  field("variant").value = fields.variant ?? "standard";
  field("variant").value ||= "standard";
  field("number").value = fields.number ?? "";
  field("number").hidden = fields.variant !== "chess960";
  // A link's FEN goes into the field first, so that a bad one is there to be mended.
  if (fields.fen) field("fen").value = offeredFen = fields.fen;
  run(async (call) => {
    const linked = positionFrom(fields);
    try {
      await load(call, linked);
    } catch (error) {
      // A game with a bad move is shown up to that move, which is then refused.
      const index = Number(error instanceof Failure ? /^position\.moves\[(\d+)]/.exec(error.message)?.[1] : NaN);
      if (!linked.moves?.[index]) throw error;
      await load(call, { ...linked, moves: linked.moves.slice(0, index) });
      return judge(call, { notation: linked.moves[index] });
    }
    await ask(call, fields);
  });
}

export function translate() {
  remember();
  if (question.try || question.flag) run((call) => ask(call, question));
}

enableDragging(byId("play-view"), select, async (from, to) => {
  let played;
  if (to && to !== from && !to.endsWith("@")) inTurn(() => (played = playBetween(from, to)));
  await played;
});
byId("play-view").addEventListener("keydown", (event) => {
  if (event.key === "Escape") select(undefined);
});
on("move-form", "submit", () => {
  const notation = field("move").value.trim();
  field("move").value = "";
  if (notation) inTurn(() => play({ notation }, notation));
});
on("undo", "click", () => {
  const { moves } = position;
  if (moves?.length) run((call) => load(call, { ...position, moves: moves.slice(0, -1) }));
});
on("flip", "click", () => {
  flipped = !flipped;
  if (scene) show(scene);
  remember();
});
for (const flag of ["white", "black", "none"]) on(`flag-${flag}`, "click", () => run((call) => adjudicate(call, flag)));
// A FEN that is pasted should replace the one on offer, not land inside it.
byId("fen").addEventListener("focus", () => field("fen").value === offeredFen && field("fen").select());
on("variant", "change", () => setUp());
on("new-form", "submit", () => setUp());
on("fen-form", "submit", () => setUp(field("fen").value.trim()));
