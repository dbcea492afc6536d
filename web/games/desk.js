// The Games tab's queue, which all its parts share.

/** @import {Saying} from "../shared/dom.js" */
/** @import {Game, Round} from "./round.js" */
/** @import {Viewing} from "./viewing.js" */
import { update } from "./reports.js";
import { change, endTyping, selected, withChanged } from "./round.js";
import { Tab } from "../shared/tab.js";
import { isOf, view } from "./viewing.js";

/**
 * What is shown beside the round, and is not kept.
 * @typedef {object} Desk
 * @property {Viewing} [viewing]
 * @property {string} [lifted] the square or pocket from which the true move is being made
 * @property {{round: Round, saying: Saying}} [receipt] of a download, which stands until the round changes
 * @property {{games: Game[], href: string, isCopied: boolean}} [link] which stands until the games change
 * @property {Awaited<ReturnType<typeof import("./round.js").open>>} [earlier] rounds that other tabs have left
 */

/** @type {((desk: Desk) => void)[]} */
const drawings = [];

export const tab = new Tab(
  "games",
  /** @type {Desk} */ ({}),
  (desk) => drawings.forEach((draw) => draw(desk)),
  () => ({}),
);

/** @param {(desk: Desk) => void} draw */
export function onDraw(draw) {
  drawings.push(draw);
}

/** Draws at once, and leaves the address alone, which may not change at every keystroke. */
export function drawNow() {
  tab.set({});
}

/** After an edit or an undo, the cursor goes to a doubt that is new, or else stays. @param {Viewing} fresh @param {Viewing} old */
function nearOld({ reply, cursor }, old) {
  if (!reply || !old.reply) return cursor.at;
  const isNew = (/** @type {{ply: number}} */ { ply }) => !old.reply?.doubts?.some((doubt) => doubt.ply === ply);
  return reply.doubts?.find(isNew)?.ply ?? (old.cursor.line ? cursor.at : old.cursor.at);
}

/**
 * Brings the server's answers up to date with the round.
 * @param {string} name @param {(fresh: Viewing, old: Viewing) => number} [plyOf] where the cursor goes, if the same game is shown
 */
export function refresh(name, plyOf = nearOld) {
  endTyping();
  drawNow();
  return tab.act({
    name,
    async run({ viewing: old }, call) {
      await update(call, drawNow);
      const game = selected();
      if (isOf(old, game)) return {};
      const fresh = game && (await view(call, game));
      if (!fresh || old?.game.id !== game.id) return { viewing: fresh, lifted: undefined };
      const at = Math.min(plyOf(fresh, old), fresh.tree?.lines[0].plies?.length ?? 0);
      return { viewing: { ...fresh, cursor: { line: 0, at } }, lifted: undefined };
    },
  });
}

/** An action on the round, and then the server's answers to it. @param {string} name @param {(old: Round) => Partial<Round>} edit @param {Parameters<typeof refresh>[1]} [plyOf] */
export function perform(name, edit, plyOf) {
  change(name, edit);
  return refresh("the check", plyOf);
}

/** The same, on the selected game. @param {string} name @param {(game: Game) => Partial<Game>} edit @param {Parameters<typeof perform>[2]} [plyOf] */
export function changeGame(name, edit, plyOf) {
  const game = selected();
  return game && perform(name, (now) => withChanged(now, game.id, edit), plyOf);
}
