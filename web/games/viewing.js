// What the Games tab shows of the selected game: as it is written, or as it is mended.

/** @import {Call, Finding, GameReport, MendedGame, Position, Repair} from "../shared/types.js" */
/** @import {Game} from "./round.js" */
/** @import {Cursor, Tree} from "../shared/stepper.js" */
import { Failure } from "../shared/api.js";
import { language } from "../shared/dom.js";
import { mended, reportsOn } from "./reports.js";

/** The page shows these in its own way. */
const WORKING_NOTES = /\{\s*(?:\[%mended\s[^}]*|sure\.?\s*)\}/gi;

/**
 * @typedef {object} Viewing
 * @property {Game} game as it was when the server was asked
 * @property {string} language
 * @property {Finding[]} findings
 * @property {Finding} [illegal] in a mended game, the first move that is illegal as it is written
 * @property {string} [problem] why there is nothing to show
 * @property {import("./moved.js").Reading} [reply]
 * @property {Position} start
 * @property {Tree} [tree]
 * @property {Tree} [written] the game's own tree, while `tree` is a repair's
 * @property {Cursor} cursor
 * @property {Finding} [finding] the one that the board shows
 * @property {{fen: string, explanation: string}} [end] how the game ended on the board
 */

/** Whether what is shown is true of `game`. @param {Viewing | undefined} viewing @param {Game | undefined} game */
export function isOf(viewing, game) {
  const shown = viewing?.game;
  const isAlike = shown?.id === game?.id && shown?.isMended === game?.isMended && shown?.sheets === game?.sheets;
  return Boolean(game) && isAlike && viewing?.language === language();
}

/** @param {GameReport | undefined} report @param {string} name @returns {Pick<Viewing, "start" | "tree" | "end">} */
function lineOf(report, name) {
  const { start, plies, comment, variations = [], last } = report ?? {};
  return {
    start: start ?? {},
    tree: start && { name, fen: start.fen, lines: [{ plies, comment }, ...variations] },
    end: last?.outcome && { fen: last.fen, explanation: last.outcome.explanation },
  };
}

/** @param {Call} call @param {Game} game @returns {Promise<Viewing>} */
export async function view(call, game) {
  const nothing = { game, language: language(), findings: [], start: {}, cursor: { line: 0, at: 0 } };
  const options = { language: language(), includeVariations: true, includeText: true };
  if (!game.isMended) {
    const reports = await reportsOn(call, game.sheets[0], {
      ...options,
      includeRepairs: true,
      pieceLetters: game.check?.letters,
    });
    const findings = reports.flatMap((report) => report.findings ?? []);
    const problem =
      reports.length === 1 ? undefined : "This is not one game of PGN. Mend reads sheets as people type them.";
    const viewing = { ...nothing, ...lineOf(reports[0], "As written"), findings, problem };
    const fault = reports[0]?.findings?.find(({ error, fen, inVariation }) => error && fen && !inVariation);
    return {
      ...viewing,
      ...(fault ? atFinding(viewing, fault) : { cursor: { line: 0, at: reports[0]?.plyCount ?? 0 } }),
    };
  }
  const reply = await mended(call, game);
  if (reply instanceof Failure) {
    const sheet = reply.field === "records[1]" ? "The second sheet" : "This sheet";
    return { ...nothing, problem: `${sheet} cannot be mended. ${reply.message}` };
  }
  const [report] = await reportsOn(call, reply.pgn.replace(WORKING_NOTES, ""), options);
  const { tree, ...line } = lineOf(report, "As mended");
  const marks = marksOf(reply);
  const wanted = game.typed?.ply ?? reply.doubts?.[0].ply ?? Math.min(...marks.keys());
  const at = Math.min(wanted, reply.plies?.length ?? 0);
  return {
    ...nothing,
    ...line,
    tree: tree && { ...tree, marks },
    reply,
    findings: reply.findings ?? [],
    illegal: await firstIllegal(call, game, reply),
    cursor: { line: 0, at },
  };
}

/** Whether a finding is of a move that can be read, and so may have been played. @param {Finding} finding */
export function isIllegalMove({ objection, inVariation }) {
  return Boolean(objection) && !inVariation && objection?.reason !== "REASON_UNREADABLE";
}

/** Mending may change an innocent earlier move, so the reason for that is shown too. @param {Call} call @param {Game} game @param {MendedGame} reply */
async function firstIllegal(call, { sheets }, { edits = [], words = [], pieceLetters = [] }) {
  if (!edits.some(({ record }) => record === 1)) return undefined;
  const [report] = await reportsOn(call, sheets[0], { language: language(), pieceLetters: pieceLetters[0] });
  const finding = report?.findings?.find(isIllegalMove);
  const own = words.filter(({ record, written }) => record === 1 && written);
  const word = finding && own[finding.ply - 1];
  // A check reads only PGN, and may take the words of a table in another order.
  const isReadAlike = word && word.line === finding.line && word.column === finding.column;
  return isReadAlike ? finding : undefined;
}

/** @param {MendedGame} reply */
function marksOf({ plies = [], edits = [], doubts = [], words = [] }) {
  /** @type {Map<number, string>} */
  const marks = new Map();
  for (const [mark, notes] of Object.entries({
    changed: edits,
    doubtful: doubts,
    sure: words.filter(({ sure }) => sure),
  })) {
    for (const ply of new Set(notes.map((note) => Math.min(note.ply, plies.length)))) {
      marks.set(ply, `${marks.get(ply) ?? ""} ${mark}`.trim());
    }
  }
  return marks;
}

/** @param {Viewing} viewing @param {Finding} finding @returns {Partial<Viewing>} */
export function atFinding({ tree, written = tree }, finding) {
  const length = written?.lines[0].plies?.length ?? 0;
  const at = finding.ply && !finding.inVariation ? Math.min(finding.ply - 1, length) : length;
  return { tree: written, cursor: { line: 0, at }, finding };
}

/** The game's plies stop at the fault, so the repaired line ends there too. @param {Call} call @param {Viewing} viewing @param {Finding} finding @param {Repair} repair @returns {Promise<Partial<Viewing>>} */
export async function atRepair(call, { start, tree, written = tree }, finding, repair) {
  const legal = written?.lines[0].plies?.map(({ played }) => played.san) ?? [];
  const moves = [...legal, finding.text].with(repair.ply - 1, repair.san).slice(0, repair.plyCount);
  const { plies } = await call("DescribePosition", { position: { ...start, moves }, includePlies: true });
  const repaired = { name: `Repaired: ${repair.san} for ${repair.written}`, fen: start.fen ?? "", lines: [{ plies }] };
  return { written, tree: repaired, cursor: { line: 0, at: repair.ply }, finding: undefined };
}

/** The doubt about the ply at the cursor. The board then shows the position before it. @param {Viewing} viewing */
export function doubtAt({ reply, cursor, finding }) {
  return cursor.line || finding ? undefined : reply?.doubts?.find(({ ply }) => ply === cursor.at);
}
