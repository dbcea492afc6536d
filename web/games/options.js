// What else may be decided about the move that is shown: a rival, or that an illegal move stood.
//
// Only the server knows whether the rest of the sheets can be read round such a decision. So each is tried first,
// and is offered only if it brings no new error. Trials change no state, so they run beside the tab's queue.

/** @import {Call, MendedGame, Move, Word} from "../shared/types.js" */
/** @import {Marked} from "./sheets.js" */
/** @import {Viewing} from "./viewing.js" */
import { Failure, failureOf, post } from "../shared/api.js";
import { byId } from "../shared/dom.js";
import { drawNow, onDraw, tab } from "./desk.js";
import { mended } from "./reports.js";
import { selected } from "./round.js";
import { confirmed, isLegible, stood } from "./sheets.js";
import { doubtAt, isOf } from "./viewing.js";

/** @typedef {{key: string, rival?: Move, suspect?: Word, marked: () => Marked}} Option */

/** For each mended game, whether the options that have been tried fit it. @type {WeakMap<MendedGame, Map<string, boolean>>} */
const trials = new WeakMap();
let isTrying = false;
/** What was shown when a trial got no answer. It is not tried again unasked. @type {Viewing | undefined} */
let failedAt;

/** @param {Viewing} viewing @returns {Option[]} */
function candidates(viewing) {
  const { game, reply, cursor, finding } = viewing;
  if (!reply || cursor.line || finding) return [];
  const { at } = cursor;
  // Up to a sheet's first change, its moves are legal as written.
  const isSuspect = (/** @type {Word} */ word) =>
    word.ply === at && isLegible(word) && reply.edits?.some(({ record, ply }) => record === word.record && ply <= at);
  return [
    ...(doubtAt(viewing)?.rivals ?? []).map((rival) => ({
      key: `${at} ${rival.uci}`,
      rival,
      marked: () => confirmed(game, reply, at, rival.san),
    })),
    ...(reply.words ?? [])
      .filter(isSuspect)
      .map((suspect) => ({ key: `${at} stood ${suspect.record}`, suspect, marked: () => stood(game, suspect) })),
  ];
}

/** The options that are known to fit. @param {Viewing} viewing */
export function optionsOf(viewing) {
  return candidates(viewing).filter(({ key }) => viewing.reply && trials.get(viewing.reply)?.get(key));
}

/** @type {Call} */
async function call(method, request) {
  const { ok, reply } = await post(method, request, new AbortController().signal);
  if (!ok) throw failureOf(reply);
  return reply;
}

/** @param {Viewing} viewing @param {Option} option */
async function fits({ findings }, option) {
  const result = await mended(call, option.marked());
  if (result instanceof Failure) return false;
  return !result.findings?.some(({ error, message }) => error && !findings.some((known) => known.message === message));
}

/** Tries one more option, if any is left. The drawing that follows starts the next. @param {Viewing | undefined} viewing */
async function tryNext(viewing) {
  if (isTrying || !viewing?.reply || viewing === failedAt || !isOf(viewing, selected())) return;
  const tried = trials.get(viewing.reply) ?? new Map();
  trials.set(viewing.reply, tried);
  const option = candidates(viewing).find(({ key }) => !tried.has(key));
  if (!option) return;
  isTrying = true;
  byId("choices").ariaBusy = "true";
  try {
    tried.set(option.key, await fits(viewing, option));
  } catch (error) {
    failedAt = viewing;
    if (viewing === tab.state.viewing)
      tab.act({ name: "finding the other choices", run: () => Promise.reject(error), retry });
  }
  isTrying = false;
  byId("choices").ariaBusy = "false";
  drawNow();
}

function retry() {
  failedAt = undefined;
  drawNow();
}

onDraw(({ viewing }) => tryNext(viewing));
