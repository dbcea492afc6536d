// Finds the choices that no longer stand where they were made.
//
// `{sure}` confirms a word of a sheet, and not its number. Where the sheet has lost moves or has no numbers, a later
// mending may put that word at another ply. Nobody has confirmed it there, so it is a doubt.

/** @import {MendedGame, Word} from "../shared/types.js" */
/** @import {Choice} from "./round.js" */
/** @import {Marked} from "./sheets.js" */

/** @typedef {NonNullable<MendedGame["doubts"]>[number] & {chosenAt?: number}} Doubt `chosenAt` is the ply that its move was chosen for */
/** @typedef {Omit<MendedGame, "doubts"> & {doubts?: Doubt[]}} Reading */

/**
 * The choice that wrote a word: the one for its ply, or else the nearest that has no word at its own.
 * @param {Marked} game @param {Word[]} words all that the sheets have @param {Word} word @returns {Choice | undefined}
 */
export function choiceOf({ overwritten }, words, word) {
  /** @param {Choice} choice @param {Word} it */
  const isAlike = (choice, it) => it.sure && it.record === choice.record && it.written === choice.written;
  const isFree = (/** @type {Choice} */ choice) =>
    !words.some((it) => it !== word && it.ply === choice.ply && isAlike(choice, it));
  const distance = (/** @type {Choice} */ { ply }) => Math.abs(ply - word.ply);
  return overwritten.filter((it) => isAlike(it, word) && isFree(it)).sort((a, b) => distance(a) - distance(b))[0];
}

/** @param {Marked} game @param {MendedGame} reply @returns {Reading} */
export function withMovedChoices(game, reply) {
  const { words = [] } = reply;
  /** @type {Map<number, Doubt>} */
  const doubts = new Map(reply.doubts?.map((doubt) => [doubt.ply, doubt]));
  for (const word of words.filter(({ sure }) => sure)) {
    const { ply } = word;
    const choice = choiceOf(game, words, word);
    const chosenAt = choice?.ply ?? ply;
    if (chosenAt !== ply) doubts.set(ply, { ply, note: "", ...doubts.get(ply), chosenAt });
    // The server still doubts a word that it set aside beside a sure move. Whoever chose that move here saw the note.
    else if (choice && !doubts.get(ply)?.rivals) doubts.delete(ply);
  }
  return { ...reply, doubts: doubts.size ? [...doubts.values()].sort((a, b) => a.ply - b.ply) : undefined };
}
