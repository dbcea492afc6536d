// A person's decisions about the selected game's moves. Each is written into its sheets, and mended round.

/** @import {Attempt} from "./game.js" */
/** @import {Viewing} from "./viewing.js" */
import { Failure } from "./api.js";
import { changeGame, refresh, tab } from "./desk.js";
import { consume } from "./dom.js";
import { focusNext } from "./focus.js";
import { judged } from "./reports.js";
import { rewritten, selected } from "./round.js";
import { confirmed, stood, unconfirmed } from "./sheets.js";
import { isOf } from "./viewing.js";

/** The game as it is shown. If its text has changed since, that is checked instead, since the places shown are no longer true. */
function current() {
  const { viewing } = tab.state;
  if (isOf(viewing, selected())) return viewing;
  refresh("the check");
  return undefined;
}

/** Writes a decision about `ply` into the sheets, and goes on to the next doubt. @param {string} name @param {import("./sheets.js").Marked} marked @param {number} ply */
async function decide(name, { sheets, overwritten }, ply) {
  const nextDoubt = (/** @type {Viewing} */ { reply }) =>
    (reply?.doubts?.find((it) => it.ply > ply) ?? reply?.doubts?.[0])?.ply ?? ply;
  await changeGame(name, (game) => ({ ...rewritten(game, sheets), overwritten, isMended: true }), nextDoubt);
  focusNext();
}

/** @param {number} ply @param {string} san */
export function confirm(ply, san) {
  const { game, reply } = current() ?? {};
  if (game && reply) decide(`the choice of ${san}`, confirmed(game, reply, ply, san), ply);
}

/** @param {number} ply */
export function unconfirm(ply) {
  const { game, reply } = current() ?? {};
  const words = reply?.words?.filter((word) => word.ply === ply && word.sure) ?? [];
  if (game) decide("doubting a move again", unconfirmed(game, words), ply - 1);
}

/** @param {import("./sheets.js").Place & {ply: number}} word an illegal move that was really played */
export function letStand(word) {
  const { game } = current() ?? {};
  if (game) decide(`letting ${word.written} stand`, stood(game, word), word.ply);
}

/** Has the server judge the true move at `ply`, and confirms it. @param {Attempt} attempt @param {(viewing: Viewing) => number} plyOf */
export async function offerMove(attempt, plyOf) {
  const viewing = current();
  if (!viewing) return;
  const ply = plyOf(viewing);
  await tab.act({
    name: attempt.notation ?? `${attempt.start}-${attempt.end}`,
    async run(_, call) {
      if (!viewing.reply || viewing.cursor.line)
        throw new Failure("Moves are chosen in a mended game's main line. Press Mend first, or edit the sheet.", "");
      const moves = viewing.reply.plies?.slice(0, ply - 1).map(({ played }) => played.uci);
      const san = await judged(call, { ...viewing.start, moves }, attempt, viewing.reply.pieceLetters ?? []);
      if (!isOf(viewing, selected())) throw new Failure("The game has changed since that move was given.", "");
      const marked = confirmed(viewing.game, viewing.reply, ply, san);
      consume("true-move", attempt.notation ?? "");
      // What follows goes through the queue, so it cannot be awaited here.
      decide(`the choice of ${san}`, marked, ply);
      return {};
    },
  });
}
