// Writes a person's decisions into a game's sheets, as they would with an editor.

/** @import {MendedGame, Word} from "../shared/types.js" */
import { Failure } from "../shared/api.js";
import { choiceOf } from "./moved.js";

const SURE = /^\s*(?:[{(]\s*sure\.?\s*[})]|;?\s*\bsure\b\.?)/i;
/** The same, after any other comments. */
const LATER_SURE = new RegExp(`^((?:\\{[^}]*\\}|[^{])*?)${SURE.source.slice(1)}`, "i");
/** The comments, glyphs and variations that follow a move, and the edge of an empty cell. */
const ANNOTATIONS = /^(?:\s*(?:\{[^}]*\}|\$\d+|\((?:[^()]|\([^()]*\))*\)))*(?: *[;|\t](?= *(?:[;|\t\n]|$)))?/;
/** They are read in every language's letters. @type {Record<string, string>} */
const FIGURINES = { K: "♔", Q: "♕", R: "♖", B: "♗", N: "♘" };

/** @typedef {Pick<Word, "record" | "line" | "column" | "written">} Place */
/** @typedef {Pick<import("./round.js").Game, "sheets" | "overwritten">} Marked */

/** Where a word begins. The server counts characters, but no byte order mark. @param {string} text @param {{line: number, column: number}} place */
export function offsetOf(text, { line = 1, column = 1 }) {
  const lines = text.split("\n", line);
  const lead = new RegExp(`^(?:\ufeff*[^\ufeff]){0,${column - 1}}\ufeff*`, "u").exec(lines.pop() ?? "");
  return [...lines, lead?.[0]].join("\n").length;
}

/** @param {string[]} sheets @param {Place} word @param {(rest: string) => string} rewrite gives the text from the word on, from what follows it */
function rewriteAt(sheets, word, rewrite) {
  const text = sheets[word.record - 1];
  const at = offsetOf(text, word);
  return sheets.with(word.record - 1, text.slice(0, at) + rewrite(text.slice(at + word.written.length)));
}

/** @param {MendedGame} reply @param {Word} word @param {string} san */
function spelled({ pieceLetters }, { record }, san) {
  const isPlain = pieceLetters?.[record - 1] === "en" || san.includes("@");
  return isPlain ? san : san.replace(/[KQRBN]/g, (letter) => FIGURINES[letter]);
}

/** Whether a word is an attempt at a move, and no hole or gap. @param {Word} word */
export function isLegible({ written = "" }) {
  return /[\p{L}\d]/u.test(written);
}

/** The game's sheets, with `san` confirmed as the move at `ply`. @param {Marked} game @param {MendedGame} reply @param {number} ply @param {string} san @returns {Marked} */
export function confirmed(game, reply, ply, san) {
  const { words = [], edits = [], plies = [] } = reply;
  const own = words.filter((word) => word.ply === ply && word.written);
  if (!own.length) return inserted(game, reply, ply, san);
  const isRight = (/** @type {Word} */ { record }) =>
    plies[ply - 1].played.san === san &&
    !edits.some((edit) => edit.ply === ply && edit.record === record && edit.kind === "EDIT_KIND_REPLACED");
  const sure = own.filter((word) => word.sure);
  return (sure.length ? sure : [own.find(isRight) ?? own[0]]).reduce(({ sheets, overwritten }, word) => {
    const written = isRight(word) ? word.written : spelled(reply, word, san);
    /** @type {[Word, (rest: string) => string][]} */
    const rewrites = [[word, (rest) => `${written} {sure}${rest.replace(SURE, "")}`]];
    // The word that is overwritten may be the only record of another move.
    const partner = words.find((it) => it.record === word.record && it.ply === word.swappedWith);
    if (partner) rewrites.push([partner, (rest) => word.written + rest]);
    rewrites.sort(([a], [b]) => b.line - a.line || b.column - a.column);
    return {
      sheets: rewrites.reduce((all, [place, rewrite]) => rewriteAt(all, place, rewrite), sheets),
      overwritten: [
        { record: word.record, ply, written, was: original(game, words, partner ?? word) },
        ...overwritten.filter((it) => it !== choiceOf(game, words, word)),
      ],
    };
  }, game);
}

/** For a move that no sheet has. Those that are missing beside it become holes. @param {Marked} game @param {MendedGame} reply @param {number} ply @param {string} san @returns {Marked} */
function inserted({ sheets, overwritten }, reply, ply, san) {
  const words = (reply.words ?? []).map(({ written = "", ...word }) => ({ ...word, written }));
  words.sort((a, b) => a.ply - b.ply || b.record - a.record);
  const before = words.findLast((word) => word.ply <= ply);
  const near = before ?? words[0];
  if (!near) throw new Failure("The sheet has no moves yet. Type the first into it.", "");
  const gap = words
    .filter((it) => !it.written && it.record === before?.record && it.line === near.line && it.column === near.column)
    .map((it) => it.ply);
  const [first, last] = [gap[0] ?? (before?.ply ?? 0) + 1, Math.max(ply, ...gap)];
  const written = spelled(reply, near, san);
  const moves = `${"_ ".repeat(ply - first)}${written} {sure}${" _".repeat(last - ply)}`;
  return {
    sheets: rewriteAt(sheets, near, (rest) =>
      before ? near.written + rest.replace(ANNOTATIONS, (own) => `${own} ${moves}`) : `${moves} ${near.written}${rest}`,
    ),
    overwritten: [{ record: near.record, ply, written, was: "_" }, ...overwritten],
  };
}

/** What the sheet had before a choice was written there. @param {Marked} game @param {Word[]} words @param {Word} word */
function original(game, words, word) {
  return choiceOf(game, words, word)?.was ?? word.written;
}

/** The game's sheets as they were before the move at `ply` was confirmed. @param {Marked} game @param {MendedGame} reply @param {number} ply @returns {Marked} */
export function unconfirmed(game, { words = [] }, ply) {
  return words
    .filter((word) => word.ply === ply && word.sure)
    .reduce(
      ({ sheets, overwritten }, word) => ({
        sheets: rewriteAt(sheets, word, (rest) => original(game, words, word) + rest.replace(LATER_SURE, "$1")),
        overwritten: overwritten.filter((it) => it !== choiceOf(game, words, word)),
      }),
      game,
    );
}

/** @param {Marked} game @param {Place} word an illegal move that was really played @returns {Marked} */
export function stood(game, word) {
  return { ...game, sheets: rewriteAt(game.sheets, word, (rest) => `${word.written} {stood}${rest}`) };
}
