// The Games tab's state, and what each action makes of it.

/** @import {Call, Doubt, Finding, GameReport, MendedGame, Position, Repair} from "./types.js" */
/** @import {Cursor, Tree} from "./stepper.js" */
import { language } from "./dom.js";
import { phrase } from "./phrases.js";
import { nameAt } from "./stepper.js";

/** Even if each takes six bytes in JSON, this many characters fit one request. */
const PART_CHARACTERS = 150_000;

/**
 * @typedef {GameReport & {number: number, offset: number, firstLine: number}} Entry
 *   A game of the text. Its findings' lines count from `firstLine`, which is at `offset` in the text.
 * @typedef {{reply: MendedGame, other: string, doubts: Doubt[], chosen: Doubt[], settled: string[]}} Mending
 *   `doubts` has the earlier ones too, and `chosen` those that the user has decided.
 * @typedef {{entry: Entry, start: Position, tree: Tree, cursor: Cursor, isMended?: boolean, finding?: Finding}} Viewing
 */

/**
 * @typedef {object} Records
 * @property {string} text what the entries are about
 * @property {Entry[]} [entries]
 * @property {string} language that of the entries' sentences
 * @property {Map<number, Mending>} mendings by game number
 * @property {Viewing} [viewing]
 */

/** @param {GameReport} game @param {string} name */
export function tag({ tags = [] }, name) {
  const value = tags.find((it) => it.name.toLowerCase() === name.toLowerCase())?.value ?? "";
  return /^[?\-\s]*$/.test(value) ? "" : value;
}

/** @param {Entry} game */
export function nameOf(game) {
  const [white, black] = [tag(game, "White"), tag(game, "Black")];
  const players = white || black ? `${white || "?"} – ${black || "?"}` : "";
  return tag(game, "ChapterName") || players || tag(game, "Event") || `Game ${game.number}`;
}

/** Whether mending could change its moves. @param {GameReport} game */
export function isFaulty({ start, findings = [] }) {
  return Boolean(start) && findings.some(({ kind, inVariation }) => !inVariation && /ILLEGAL_MOVE|MOVE_NUMBER|FALSE_MARK/.test(kind));
}

/** Every game of a text of any length. Each part's last game may be cut off, so the next part begins with it. @param {Call} call @param {string} text */
async function checkAll(call, text) {
  /** @type {Entry[]} */
  const entries = [];
  for (let offset = 0, firstLine = 1, length = PART_CHARACTERS; offset < text.length; ) {
    const pgn = text.slice(offset, offset + length).toWellFormed();
    /** @type {GameReport[]} */
    const games = [];
    for (let more = true; more; ) {
      const request = { pgn, language: language(), includeText: true, includeRepairs: true, skipGames: games.length || undefined };
      const reply = await call("ValidateGames", request);
      reply.games?.forEach((game) => games.push(game));
      more = reply.more ?? false;
    }
    const isLast = offset + length >= text.length;
    if (!isLast && games.length < 2) {
      length *= 2;
      continue;
    }
    const done = isLast ? pgn : pgn.slice(0, pgn.lastIndexOf(games.pop()?.text ?? ""));
    games.forEach((game) => entries.push({ ...game, number: entries.length + 1, offset, firstLine }));
    [offset, firstLine, length] = [offset + done.length, firstLine + done.split("\n").length - 1, PART_CHARACTERS];
  }
  return entries;
}

/** It opens on the first fault, which is what the user came for. @param {Call} call @param {string} text @returns {Promise<Records>} */
export async function check(call, text) {
  const entries = await checkAll(call, text);
  const entry = entries.find(({ valid, start }) => !valid && start) ?? entries.find(isFaulty) ?? entries.find(({ start }) => start);
  const viewing = entry && (await view(call, entry, entry.findings?.find(({ fen, inVariation }) => fen && !inVariation)));
  return { text, entries, language: language(), mendings: new Map(), viewing };
}

/** @param {Call} call @param {Position} start @param {string} pgn @param {string} name @returns {Promise<Tree>} */
async function treeOf(call, start, pgn, name) {
  const { games = [] } = await call("ValidateGames", { pgn, includeVariations: true });
  return { name, fen: start.fen ?? "", lines: [{ plies: games[0]?.plies }, ...(games[0]?.variations ?? [])] };
}

/** @param {Call} call @param {Entry} entry @param {Finding} [finding] @returns {Promise<Viewing>} */
export async function view(call, entry, finding) {
  const start = entry.start ?? {};
  const tree = await treeOf(call, start, entry.text, nameOf(entry));
  const at = finding?.ply && !finding.inVariation ? finding.ply - 1 : (entry.plyCount ?? 0);
  return { entry, start, tree, cursor: { line: 0, at: Math.min(at, entry.plyCount ?? 0) }, finding };
}

/** The report's plies stop at the fault, so the repaired line ends there too. @param {Call} call @param {Entry} entry @param {Finding} finding @param {Repair} repair */
export async function viewRepair(call, entry, finding, repair) {
  const { start, tree } = await view(call, entry);
  const legal = tree.lines[0].plies?.map(({ played }) => played.san) ?? [];
  const moves = [...legal, finding.text ?? ""].with(repair.ply - 1, repair.san).slice(0, repair.plyCount);
  const { plies } = await call("DescribePosition", { position: { ...start, moves }, includePlies: true });
  const name = `Repaired: ${repair.san} for ${repair.written}`;
  return { entry, start, tree: { ...tree, name, lines: [{ plies }] }, cursor: { line: 0, at: repair.ply } };
}

/** @param {Call} call @param {Entry} entry @param {string} other the other player's sheet, if any @param {string[]} [settled] @returns {Promise<Mending>} */
export async function mend(call, entry, other, settled = []) {
  const request = { records: other ? [entry.text, other] : [entry.text], language: language(), settled };
  const reply = await call("MendGame", request);
  return { reply, other, doubts: reply.doubts ?? [], chosen: [], settled };
}

/** Mends the rest again around a move. The server doubts nothing before it, so those doubts are kept. @param {Call} call @param {Entry} entry @param {Mending} old @param {Doubt} doubt @param {string} uci */
export async function choose(call, entry, old, { ply, rivals }, uci) {
  const played = old.reply.plies?.slice(0, ply).map((it) => it.played) ?? [];
  const fresh = await mend(call, entry, old.other, [...played.slice(0, -1).map((move) => move.uci), uci]);
  const earlier = (/** @type {Doubt[]} */ doubts) => doubts.filter((doubt) => doubt.ply < ply);
  const others = [played[ply - 1], ...rivals].filter((move) => move.uci !== uci);
  return { ...fresh, doubts: [...earlier(old.doubts), ...fresh.doubts], chosen: [...earlier(old.chosen), { ply, rivals: others }] };
}

/** @param {Call} call @param {Entry} entry @param {Mending} mending @param {number} [at] @returns {Promise<Viewing>} */
export async function viewMended(call, entry, { reply, doubts, chosen }, at) {
  const length = reply.plies?.length ?? 0;
  /** @type {Map<number, string>} */
  const marks = new Map();
  for (const [mark, notes] of Object.entries({ changed: reply.edits ?? [], doubtful: doubts, chosen })) {
    for (const ply of new Set(notes.map((note) => Math.min(note.ply, length)))) marks.set(ply, `${marks.get(ply) ?? ""} ${mark}`.trim());
  }
  const tree = { ...(await treeOf(call, reply.start, reply.pgn, `Mended: ${nameOf(entry)}`)), marks };
  const cursor = { line: 0, at: at ?? doubts[0]?.ply ?? Math.min(length, ...marks.keys()) };
  return { entry, start: reply.start, tree, cursor, isMended: true };
}

/** Every game, mended or as it was written. @param {Records} records */
export function correctedFile({ entries = [], mendings }) {
  const pgnOf = (/** @type {Entry} */ { number, text }) => {
    const mending = mendings.get(number);
    if (!mending) return text;
    const { reply: { pgn, plies, start }, doubts, settled } = mending;
    const tree = { name: "", fen: start.fen ?? "", lines: [{ plies }] };
    const kept = doubts.filter(({ ply }) => ply <= settled.length).map(({ ply, rivals }) => `${nameAt(tree, { line: 0, at: ply })} (${rivals.map(({ san }) => san).join(" ")})`);
    // The export ends with its result.
    return pgn.trimEnd().replace(/\s(?=\S+$)/, (gap) => (kept.length ? `\n{ ${phrase("doubtful", kept.join(", "))} }\n` : gap));
  };
  return entries.map((entry) => `${pgnOf(entry)}\n\n`).join("");
}
