// The Play tab: one game, its refusals and its rulings. `game.js` has its state.

/** @import {Call, Move} from "../shared/types.js" */
/** @import {Fields} from "../shared/address.js" */
/** @import {Game, Play} from "./game.js" */
/** @import {Cursor} from "../shared/stepper.js" */
import { keepForBack, positionFields, positionFrom } from "../shared/address.js";
import { Failure } from "../shared/api.js";
import { between } from "../shared/attempt.js";
import { Board } from "../shared/board.js";
import { announce, button, byId, consume, field, html, language, offer, on, redraw } from "../shared/dom.js";
import { enableDragging } from "../shared/drag.js";
import { dueIn } from "../shared/fen.js";
import { adjudicate, fieldsOf, follow, gameFields, judge, load, setUp } from "./game.js";
import { phrase, situation } from "./phrases.js";
import { player } from "../shared/player.js";
import { askPromotion } from "../shared/promotion.js";
import { reveal } from "../shared/steady.js";
import { drawStepper } from "../shared/stepper.js";
import { Tab } from "../shared/tab.js";

const board = new Board(byId("play-board"), pick);
const tab = new Tab("play", /** @type {Play} */ ({ answer: {}, flipped: false }), draw, fieldsOf);

/** @param {Game | undefined} game @param {string | undefined} spot */
function targetsOf(game, spot) {
  const moves = game?.state.legalMoves?.filter(
    (move) => spot && (move.start ? move.start === spot : move.uci.startsWith(spot)),
  );
  return moves?.map((move) => move.target) ?? [];
}

/** @param {Play} play */
function drawTable({ game, answer, proof, selected, flipped }) {
  const state = answer.setUp ? undefined : (proof?.state ?? game?.state);
  const moved = proof ? answer.proofs?.[proof.index].lines[0].plies?.[proof.at - 1].played : state && game?.moved;
  const kings = state?.pieces?.filter(
    ({ piece, side }) => state.check && piece === "PIECE_KING" && side === state.turn,
  );
  const marks = {
    moved: [moved?.start, moved?.end],
    check: kings?.map(({ square }) => square),
    selected: [selected],
    target: targetsOf(game, selected),
  };
  board.draw({
    flipped,
    pieces: answer.setUp?.pieces ?? state?.pieces,
    marks: { ...marks, ...answer.marks },
    arrows: answer.arrows,
  });
  for (const [index, id] of ["near-side", "far-side"].entries()) {
    const side = index === Number(flipped) ? "SIDE_WHITE" : "SIDE_BLACK";
    const isOver = Boolean(state?.outcome || (!proof && game?.ruling));
    redraw(id, [state, side, isOver], () => (state ? player(side, state, pick, isOver) : []));
  }
  for (const pocket of byId("play-view").querySelectorAll(".pocket"))
    pocket.ariaPressed = String(pocket.getAttribute("data-spot") === selected);
}

/** @param {Game} game */
function moveItems({ position: { moves = [] }, state }) {
  return moves.map((move, index) => {
    const number = dueIn(state.fen, index - moves.length);
    return html("li", {}, index && number.endsWith("…") ? move : `${number} ${move}`);
  });
}

/** @param {Play} play */
function draw(play) {
  const { game, answer, proof, link } = play;
  drawTable(play);
  announce("play-verdict", answer.saying);
  redraw("suggestions", [answer, Boolean(proof)], () => {
    if (answer.bounce) board.springBack(...answer.bounce);
    if (answer.promotion && game) askPromotion(game.state, answer.promotion, playInstead);
    // A suggestion that has the focus is about to go, and would take the keyboard's place with it.
    if (byId("suggestions").querySelector(":focus-visible")) byId("move").focus();
    if ((answer.setUp || proof) && game) return [button("Back to the game", backToTheGame)];
    const offers = (answer.offers ?? []).map((move) =>
      button(move.san, () => playInstead(move), { "aria-label": `Play ${move.san}` }),
    );
    return offers.length ? [html("span", { class: "hint", lang: language() }, phrase("perhaps")), ...offers] : [];
  });
  for (const index of [0, 1]) {
    drawStepper(
      `proof-${index}`,
      answer.proofs?.[index],
      { line: 0, at: proof?.index === index ? proof.at : 0 },
      (move) => step(index, move),
    );
  }
  byId("proof-step").textContent = proof ? situation(proof.state) : "";
  byId("proof-step").lang = language();
  redraw("moves", [game], () => (game ? moveItems(game) : []));
  byId("moves").scrollTop = byId("moves").scrollHeight;
  byId("undo").ariaDisabled = String(!game?.position.moves?.length && !game?.ruling);

  const position = answer.setUp?.position ?? game?.position;
  const { variant, number = "" } = position ? positionFields(position) : (link ?? {});
  field("variant").value = variant || "standard";
  field("variant").value ||= "standard";
  // A field that is hidden must not hold the form back.
  field("number").hidden = field("number").disabled = variant !== "chess960";
  field("number").placeholder = number ? `Random; now ${number}` : "Random";
  offer("fen", answer.setUp?.position.fen ?? game?.state.fen ?? link?.fen ?? "");
}

/**
 * An action on the game, which is first loaded if its link has not been.
 * @param {string} name @param {(call: Call, game: Game) => Promise<Partial<Play>>} run
 * @param {Partial<import("../shared/tab.js").Action<Play>>} [more]
 */
function onGame(name, run, more) {
  return tab.act({
    name,
    async run(play, call) {
      const { game, link } = play;
      refuseIfHidden(play);
      const loaded = game ? { game } : await follow(call, link ?? {});
      if (!loaded.game) throw new Failure("There is no game. Mend the FEN, or start a new one.", "");
      return { ...loaded, ...(await run(call, loaded.game)) };
    },
    holdsBack: isRefusal,
    ...more,
  });
}

/** The same, for a move or a ruling. @type {typeof onGame} */
function inGame(name, run, more) {
  /** @type {typeof run} */
  const unlessRuled = (call, game) => {
    refuseIfRuled(game);
    return run(call, game);
  };
  return onGame(name, unlessRuled, more);
}

/** The server knows only the moves, and would let the game go on. @param {Game | undefined} game */
function refuseIfRuled(game) {
  if (game?.ruling) throw new Failure("The game is over. Undo takes its result back.", "");
}

/** No action may change a game that the user cannot see. @param {Play} play */
function refuseIfHidden({ game, answer, proof }) {
  if (proof) throw new Failure("The board shows a proof. Go back to the game first.", "");
  if (answer.setUp)
    throw new Failure(
      `The board shows a FEN that cannot be played. Mend it, or ${game ? "go back to the game" : "start a new game"}.`,
      "",
    );
}

function backToTheGame() {
  const run = (/** @type {Play} */ { game, proof }, /** @type {Call} */ call) =>
    proof || !game ? { proof: undefined } : follow(call, gameFields(game));
  tab.act({ name: "going back", run });
}

/** What was done after a move was meant for the position after it. @param {Play} play */
function isRefusal({ answer }) {
  return Boolean(answer.question?.try || answer.promotion);
}

/** @param {Pick<Move, "san" | "uci">} move */
function playInstead(move) {
  inGame(move.san, (call, game) => judge(call, game, { notation: move.uci }));
}

/** The game, if a move can be tried on the board. @param {Play} play */
function onBoard({ game, answer, proof }) {
  return answer.setUp || proof || game?.ruling ? undefined : game;
}

/** @param {string} spot */
function pick(spot) {
  let isMove = false;
  tab.act({
    name: `a move on the board, at ${spot}`,
    run(play, call) {
      refuseIfHidden(play);
      const { game, selected } = play;
      refuseIfRuled(game);
      /** @param {string} at */
      const holder = (at) =>
        at.endsWith("@")
          ? { side: game?.state.turn, piece: "" }
          : game?.state.pieces?.find(({ square }) => square === at);
      if (!game || spot === selected) return { selected: undefined };
      if (!selected) return { selected: holder(spot) && spot };
      // A king that is put on a rook beside it asks to castle, and the server says whether it may.
      const mayCastle =
        holder(selected)?.piece === "PIECE_KING" && holder(spot)?.piece === "PIECE_ROOK" && selected[1] === spot[1];
      isMove = !spot.endsWith("@") && (mayCastle || holder(spot)?.side !== holder(selected)?.side);
      return isMove ? judge(call, game, between(selected, spot)) : { selected: spot };
    },
    holdsBack: (play) => isMove && isRefusal(play),
  });
}

/** @param {string | undefined} spot */
function select(spot) {
  tab.act({ name: "a selection", run: (play) => ({ selected: onBoard(play) && spot }) });
}

/** @param {number} index @param {(cursor: Cursor) => Cursor} move */
function step(index, move) {
  const tree = tab.state.answer.proofs?.[index];
  tab.act({
    name: "a step",
    async run({ game, answer, proof }, call) {
      if (!game || !tree || answer.proofs?.[index] !== tree) return {};
      const { at } = move({ line: 0, at: proof?.index === index ? proof.at : 0 });
      if (!at) return { proof: undefined };
      const position = {
        ...game.position,
        chess960Number: undefined,
        moves: undefined,
        fen: tree.lines[0].plies?.[at - 1].fen,
      };
      const { state } = await call("DescribePosition", { position, language: language() });
      return { proof: { index, at, state }, selected: undefined };
    },
  });
}

/**
 * @param {string} name @param {(play: Play) => string | undefined} fenOf gives any FEN to start from
 * @param {{chosen?: string, retry?: () => void}} [more] `chosen` is a Chess960 number
 */
function begin(name, fenOf, { chosen, retry } = {}) {
  const [variant, typed, typedNumber] = ["variant", "fen", "number"].map((id) => field(id).value);
  return tab.act({
    name,
    retry,
    async run(play, call) {
      const fen = fenOf(play);
      const number = variant === "chess960" && !fen ? chosen || String(Math.floor(Math.random() * 960)) : "";
      const change = await setUp(call, positionFrom({ variant, fen, number }));
      if (change.game && (play.link || play.game?.position.moves?.length)) keepForBack("play");
      consume("fen", typed);
      // The field's placeholder gives the board's own number.
      consume("number", typedNumber);
      return { link: change.game || play.game ? undefined : { variant, fen }, ...change };
    },
  });
}

/** Begins a game from a form, which on a phone is a screen away from the board. @param {Parameters<typeof begin>} what */
async function beginInView(...what) {
  const { answer } = tab.state;
  await begin(...what);
  if (tab.state.answer !== answer) reveal(byId("play-board"));
}

function newGame() {
  beginInView("a new game", () => undefined, { chosen: field("number").value, retry: newGame });
}

function loadFen() {
  const fen = field("fen").value.trim();
  beginInView("loading the FEN", () => fen, { retry: loadFen });
}

/** Plays what the field holds. @param {string} [failed] the move that it held when that got no verdict */
function playTyped(failed) {
  const notation = field("move").value.trim();
  field("move").value = "";
  if (!notation) return;
  // A move that got no verdict goes back into its field, where it can be changed before it is tried again.
  let isBack = false;
  inGame(notation, (call, game) => judge(call, game, { notation }), {
    onFailure: () => (isBack = (field("move").value ||= notation) === notation),
    retry: () => (isBack ? playTyped(notation) : playInstead({ san: notation, uci: notation })),
    holdsBack: (play) => isRefusal(play) || notation !== (failed ?? notation),
  });
}

/** @param {Fields} fields */
export function restore(fields) {
  for (const id of ["fen", "number"]) consume(id, field(id).value);
  const link = { ...fields, flip: undefined };
  tab.act({
    name: "leaving",
    run: () => ({
      link,
      game: undefined,
      answer: {},
      proof: undefined,
      selected: undefined,
      flipped: Boolean(fields.flip),
    }),
  });
  tab.act({ name: "opening the link", run: (_, call) => follow(call, link) });
}

export function translate() {
  tab.act({ name: "the change of language", run: (play, call) => follow(call, fieldsOf(play)) });
}

enableDragging(
  byId("play-view"),
  (from) => {
    const mayMove = Boolean(onBoard(tab.state));
    (mayMove ? select : pick)(from);
    return mayMove;
  },
  async (from, to) => {
    if (to && to !== from && !to.endsWith("@"))
      await inGame(`${from}-${to}`, (call, game) => judge(call, game, between(from, to)));
  },
);
byId("play-view").addEventListener("keydown", (event) => event.key === "Escape" && select(undefined));
on("move-form", "submit", playTyped);
on("undo", "click", () =>
  // A ruling that has ended the game is taken back before any move.
  onGame("Undo", (call, { position, ruling }) =>
    load(call, ruling ? position : { ...position, moves: position.moves?.slice(0, -1) }),
  ),
);
on("flip", "click", () => tab.act({ name: "Flip", run: ({ flipped }) => ({ flipped: !flipped }) }));
for (const element of byId("rulings").querySelectorAll("button")) {
  const question = { [element.name]: element.value };
  element.addEventListener("click", () =>
    inGame(element.textContent ?? "", (call, game) => adjudicate(call, game, question)),
  );
}
// A FEN that is typed or pasted replaces the game's. A bad one stays to be mended.
for (const type of ["focus", "click"]) {
  byId("fen").addEventListener(type, () => field("fen").value === tab.state.game?.state.fen && field("fen").select());
}
on("variant", "change", () => {
  const typed = field("fen").value.trim();
  const pasted = typed === tab.state.game?.state.fen ? "" : typed;
  begin(
    "the change of variant",
    ({ answer, game, link }) => pasted || (answer.setUp?.position ?? game?.position ?? link)?.fen,
  );
});
on("new-form", "submit", newGame);
on("fen-form", "submit", loadFen);
