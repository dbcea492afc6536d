// The Play tab's state, and what each action makes of it.

/** @import {Call, Move, PlacedPiece, Position, Prospect, Refusal, Side, State} from "../shared/types.js" */
/** @import {Fields} from "../shared/address.js" */
/** @import {Attempt} from "../shared/attempt.js" */
/** @import {Saying} from "../shared/dom.js" */
/** @import {Tree} from "../shared/stepper.js" */
import { positionFields, positionFrom } from "../shared/address.js";
import { Failure } from "../shared/api.js";
import { nameOf } from "../shared/attempt.js";
import { byId, language } from "../shared/dom.js";
import { piecesOf } from "../shared/fen.js";
import { phrase, situation } from "./phrases.js";
import { arrowsFor } from "./refusal.js";
import { lacksPromotion } from "../shared/promotion.js";
import { title } from "../shared/words.js";

/**
 * `position` has the whole game, rather than `next_position`, so that a refusal can say when castling was lost.
 * A `ruling` is the question whose answer has ended the game. The board alone does not show that end.
 * @typedef {{position: Position, state: State, moved?: Move, ruling?: Fields}} Game
 */

/**
 * What the last question added to the game.
 * @typedef {object} Answer
 * @property {Saying} [saying]
 * @property {Fields} [question] which a link shares
 * @property {Record<string, string[] | undefined>} [marks]
 * @property {[string, string][]} [arrows]
 * @property {[string, string]} [bounce] the start and end of a refused move
 * @property {Move[]} [offers]
 * @property {Refusal} [promotion] of a move that lacks only its new piece
 * @property {Tree[]} [proofs]
 * @property {{position: Position, pieces: PlacedPiece[]}} [setUp] a bad FEN, which is shown in place of the game
 */

/**
 * @typedef {object} Play
 * @property {Game} [game]
 * @property {Answer} answer
 * @property {Fields} [link] one that did not load whole, which stays in the address until the game changes
 * @property {{index: number, at: number, state: State}} [proof] a step of a proof, which is shown in place of the game
 * @property {string} [selected] a square, or a pocket's spot
 * @property {boolean} flipped
 */

/** @param {Game | undefined} game @returns {Fields} */
export function gameFields(game) {
  return { ...positionFields(game?.position ?? {}), ...game?.ruling };
}

/** @param {Play} play @returns {Fields} */
export function fieldsOf({ game, answer, link, flipped }) {
  const edit = answer.setUp && {
    edit: answer.setUp.position.fen,
    as: positionFields(answer.setUp.position).variant || "standard",
  };
  return {
    ...(link ?? { ...gameFields(game), ...answer.question, ...edit }),
    flip: flipped ? "1" : "",
  };
}

/** @param {Saying["tone"]} tone @param {string} heading @param {string} detail @returns {Saying} */
function say(tone, heading, detail) {
  return { tone, title: heading, detail, lang: language() };
}

/** @param {Answer} answer @returns {Partial<Play>} */
function answered(answer) {
  return { answer, proof: undefined, selected: undefined };
}

/** @param {Call} call @param {Position} position @returns {Promise<Partial<Play> & {game: Game}>} */
export async function load(call, position) {
  const { state, plies = [] } = await call("DescribePosition", { position, language: language(), includePlies: true });
  const game = {
    position: { ...position, moves: plies.map(({ played }) => played.san) },
    state,
    moved: plies.at(-1)?.played,
  };
  const saying = state.outcome
    ? say("plain", state.outcome.result, situation(state))
    : say("plain", situation(state), phrase("invite"));
  return { ...answered({ saying }), game, link: undefined };
}

/** Starts a game, or shows what is wrong with its FEN. @param {Call} call @param {Position} position @returns {Promise<Partial<Play>>} */
export async function setUp(call, position) {
  if (!position.fen) return load(call, position);
  const request = { position: { ...position, moves: undefined }, language: language() };
  const { playable, faults = [] } = await call("ValidatePosition", request);
  const said = faults.map(({ explanation }) => explanation).join(" ");
  const marks = { culprit: faults.flatMap(({ squares = [] }) => squares) };
  if (!playable)
    return answered({
      saying: say("bad", phrase("unplayable"), said),
      marks,
      setUp: { position, pieces: piecesOf(position.fen) },
    });
  const loaded = await load(call, position);
  const isWarned = said && !position.moves?.length;
  return isWarned ? { ...loaded, answer: { saying: say("warn", situation(loaded.game.state), said), marks } } : loaded;
}

/** @param {Call} call @param {Game} game @param {Attempt} attempt @returns {Promise<Partial<Play>>} */
export async function judge(call, { position, state }, attempt) {
  const reply = await call("ValidateMove", {
    position,
    ...attempt,
    language: language(),
    includePieces: true,
    includeLegalMoves: true,
  });
  if (reply.legal) {
    const { played, after } = reply;
    const game = {
      position: { ...position, moves: [...(position.moves ?? []), played.san] },
      state: after,
      moved: played,
    };
    const heading = after.outcome ? `${played.san} ${after.outcome.result}` : phrase("legal", played.san);
    return { ...answered({ saying: say("good", heading, situation(after)) }), game, link: undefined };
  }
  const { start, end, objection } = reply;
  const written = nameOf(attempt);
  if (lacksPromotion(reply))
    return answered({ saying: say("plain", written, objection.explanation), promotion: reply });
  return answered({
    saying: say("bad", phrase("refused", written), objection.explanation),
    question: { try: written },
    marks: { culprit: objection.squares, attacked: objection.attacked },
    arrows: arrowsFor(state, reply),
    bounce: start && end ? [start, end] : undefined,
    offers: objection.candidates ?? objection.suggestions,
  });
}

/** @param {Call} call @param {Game} game @param {Fields} question has `flag` or `resign`, with a side or "none"; or `claim` */
export async function adjudicate(call, game, { flag, resign, claim }) {
  const { position, state } = game;
  const side = (/** @type {string | undefined} */ name) =>
    name && name !== "none" ? /** @type {Side} */ (`SIDE_${name.toUpperCase()}`) : undefined;
  const request = {
    position,
    flagged: side(flag),
    resigned: side(resign),
    claimDraw: claim ? true : undefined,
    language: language(),
  };
  const { outcome, explanation, prospects = [], endedAt } = await call("Adjudicate", request);
  const tree = (/** @type {Prospect} */ { side: winner, proof: plies }) =>
    plies ? [{ name: `How ${title(winner)} could win`, fen: state.fen, lines: [{ plies }] }] : [];
  const heading = outcome?.termination === "TERMINATION_UNDECIDED" ? phrase("undecided") : outcome?.result;
  const saying = say("plain", heading ?? phrase("goesOn"), explanation);
  const question = { flag, resign, claim };
  if (endedAt !== undefined) return { ...answered({ saying, question }), game };
  return {
    ...answered({ saying, question, proofs: prospects.flatMap(tree) }),
    game: outcome ? { ...game, ruling: question } : game,
  };
}

/** The server would answer these with its JSON parser's words, or not see them. @param {Fields} fields */
function refuseUnknownValues({ variant, as, number, flag, resign }) {
  const variants = [...byId("variant").querySelectorAll("option")].map(({ value }) => value);
  /** @type {[string, string | undefined, string[]][]} */
  const choices = [
    ["variant", variant, variants],
    ["variant", as, variants],
    ["side", flag, ["white", "black", "none"]],
    ["side", resign, ["white", "black", "none"]],
  ];
  for (const [kind, value, known] of choices) {
    if (value && !known.includes(value.toLowerCase()))
      throw new Failure(`The link asks for the ${kind} “${value}”, which is none of ${known.join(", ")}.`, "");
  }
  if (number && !/^\d{1,3}$/.test(number))
    throw new Failure(`The link asks for the Chess960 number “${number}”, which is not from 0 to 959.`, "");
}

/** All that a link holds. @param {Call} call @param {Fields} fields @returns {Promise<Partial<Play>>} */
export async function follow(call, fields) {
  refuseUnknownValues(fields);
  const position = positionFrom(fields);
  let loaded;
  try {
    loaded = await setUp(call, position);
  } catch (error) {
    // A game with a bad move is shown up to that move, which is then refused.
    const index = Number(error instanceof Failure ? /^position\.moves\[(\d+)]/.exec(error.field ?? "")?.[1] : NaN);
    if (!position.moves?.[index]) throw error;
    loaded = await load(call, { ...position, moves: position.moves.slice(0, index) });
    return { ...loaded, ...(await judge(call, loaded.game, { notation: position.moves[index] })), link: fields };
  }
  if (!loaded.game) return { ...loaded, link: fields };
  if (fields.try) return { ...loaded, ...(await judge(call, loaded.game, { notation: fields.try })) };
  const ruled = fields.flag || fields.resign || fields.claim ? await adjudicate(call, loaded.game, fields) : {};
  const edited = fields.edit ? await setUp(call, positionFrom({ variant: fields.as, fen: fields.edit })) : {};
  return { ...loaded, ...ruled, ...edited };
}
