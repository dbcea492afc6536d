// A person's decisions about the selected game's moves. Each is written into its sheets, and mended round.

/** @import {Attempt} from "../shared/attempt.js" */
/** @import {Move} from "../shared/types.js" */
/** @import {Viewing} from "./viewing.js" */
import { Failure } from "../shared/api.js";
import { nameOf } from "../shared/attempt.js";
import { changeGame, refresh, tab } from "./desk.js";
import { focusNext } from "./focus.js";
import { askPromotion } from "../shared/promotion.js";
import { judged } from "./reports.js";
import { amend, rewritten, selected, withChanged } from "./round.js";
import { confirmed, stood, unconfirmed } from "./sheets.js";
import { isOf } from "./viewing.js";

const OUT_OF_DATE = "The game has changed since that was shown. Look at it again, and then choose.";

/**
 * The game as it is shown. If its text has changed since, the places shown are no longer true, so it is checked, and
 * the decision is refused.
 * @param {string} name the decision's
 */
function current(name) {
  const { viewing } = tab.state;
  if (isOf(viewing, selected())) return viewing;
  refresh("the check");
  tab.act({ name, run: () => Promise.reject(new Failure(OUT_OF_DATE, "")) });
  return undefined;
}

/** Writes a decision about `ply` into the sheets, and goes on to a choice that it has moved, or else to the next doubt. @param {string} name @param {import("./sheets.js").Marked} marked @param {number} ply */
async function decide(name, { sheets, overwritten }, ply) {
  const nextDoubt = (/** @type {Viewing} */ { reply }) =>
    (reply?.doubts?.find((it) => it.chosenAt) ?? reply?.doubts?.find((it) => it.ply > ply) ?? reply?.doubts?.[0])
      ?.ply ?? ply;
  await changeGame(name, (game) => ({ ...rewritten(game, sheets), overwritten, isMended: true }), nextDoubt);
  focusNext();
}

/** @param {number} ply @param {string} san */
export function confirm(ply, san) {
  const name = `the choice of ${san}`;
  const { game, reply } = current(name) ?? {};
  if (game && reply) decide(name, confirmed(game, reply, ply, san), ply);
}

/** @param {number} ply */
export function unconfirm(ply) {
  const name = "doubting a move again";
  const { game, reply } = current(name) ?? {};
  if (game && reply) decide(name, unconfirmed(game, reply, ply), ply - 1);
}

/** @param {import("./sheets.js").Place & {ply: number}} word an illegal move that was really played */
export function letStand(word) {
  const name = `letting ${word.written} stand`;
  const { game } = current(name) ?? {};
  if (game) decide(name, stood(game, word), word.ply);
}

/** Has the server judge the true move at `ply`, and confirms it. @param {Attempt} attempt @param {(viewing: Viewing) => number} plyOf @param {() => void} [retry] */
export async function offerMove(attempt, plyOf, retry) {
  const name = nameOf(attempt);
  const viewing = current(name);
  if (!viewing) return;
  const ply = plyOf(viewing);
  await tab.act({
    name,
    retry,
    async run(_, call) {
      if (!viewing.reply || viewing.cursor.line)
        throw new Failure("Moves are chosen in a mended game's main line. Press Mend first, or edit the sheet.", "");
      const moves = viewing.reply.plies?.slice(0, ply - 1).map(({ played }) => played.uci);
      const position = { ...viewing.start, moves };
      const verdict = await judged(call, position, attempt, viewing.reply.pieceLetters ?? []);
      if (!isOf(viewing, selected())) throw new Failure(OUT_OF_DATE, "");
      const choose = (/** @type {Move} */ { san }) => {
        if (selected()?.typed?.move === attempt.notation)
          amend((now) => withChanged(now, viewing.game.id, () => ({ typed: undefined })));
        confirm(ply, san);
      };
      // What follows goes through the queue, so it cannot be awaited here.
      if (verdict.legal) choose(verdict.played);
      else askPromotion((await call("DescribePosition", { position })).state, verdict, choose);
      return {};
    },
  });
}
