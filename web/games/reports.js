// Asks the server about the round's games, and notes its answers on them.

/** @import {Call, GameReport, MendedGame, Position, Request} from "../shared/types.js" */
/** @import {Marked} from "./sheets.js" */
/** @import {Game, Tally} from "./round.js" */
import { Failure } from "../shared/api.js";
import { language } from "../shared/dom.js";
import { lacksPromotion } from "../shared/promotion.js";
import { amend, isPair, newGame, round, withChanged } from "./round.js";
import { withMovedChoices } from "./moved.js";

/** Even if each takes six bytes in JSON, this many characters fit one request. */
const PART_CHARACTERS = 150_000;
const REMEMBERED_MENDINGS = 100;
/** What accepting takes out of a game. */
const UNFINISHED = /^\[Mended "proposal"\]$|\[%mended\s/m;

/** By request. @type {Map<string, MendedGame>} */
const mendings = new Map();

/**
 * Every game of a text of any length. Each part's last game may be cut off, so the next part begins with it.
 * @param {Call} call @param {string} text @param {Request<"ValidateGames">} options
 */
export async function reportsOn(call, text, options) {
  /** @type {GameReport[]} */
  const all = [];
  for (let offset = 0, length = PART_CHARACTERS; offset < text.length;) {
    const pgn = text.slice(offset, offset + length).toWellFormed();
    /** @type {GameReport[]} */
    let games = [];
    for (let more = true; more;) {
      const reply = await call("ValidateGames", { pgn, ...options, skipGames: games.length || undefined });
      games = games.concat(reply.games ?? []);
      more = reply.more;
    }
    const isLast = offset + length >= text.length;
    if (!isLast && games.length < 2) {
      length *= 2;
      continue;
    }
    offset += isLast ? pgn.length : pgn.lastIndexOf(games.pop()?.text ?? "");
    length = PART_CHARACTERS;
    games.forEach((game) => all.push(game));
  }
  return all;
}

/** @param {GameReport | undefined} report @returns {Partial<Game>} */
function headingOf(report) {
  const tag = (/** @type {string} */ name) => {
    const value = report?.tags?.find((it) => it.name.toLowerCase() === name.toLowerCase())?.value ?? "";
    return /^[?\-\s]*$/.test(value) ? "" : value.trim();
  };
  const [white, black] = [tag("White"), tag("Black")];
  const players = white || black ? `${white || "?"} – ${black || "?"}` : "";
  const opening = report?.text
    .replace(/\[[^\]\n]*"\]/g, "")
    .replace(/\s+/g, " ")
    .trim()
    .slice(0, 32);
  return {
    name: tag("ChapterName") || players || tag("Event") || opening,
    pairing:
      white && black ? `${players} ${tag("Round") || tag("Date").replace(/[?.]/g, "")}`.toLowerCase() : undefined,
  };
}

/** A sheet that PGN has as no game, or as several, has an error. @param {GameReport[]} reports those of one sheet */
function tallied(reports) {
  const findings = reports.flatMap((report) => report.findings ?? []);
  const errors = findings.filter(({ error }) => error).length;
  return { errors: errors || Number(reports.length !== 1), warnings: findings.length - errors };
}

/**
 * The check of a sheet. One with a word that English cannot read is checked in the letters that mending finds.
 * @param {Call} call @param {string} sheet @param {GameReport[]} reports in English @returns {Promise<Game["check"]>}
 */
async function inOwnLetters(call, sheet, reports) {
  const findings = reports.flatMap((report) => report.findings ?? []);
  if (!findings.some(({ objection, text }) => objection?.reason === "REASON_UNREADABLE" && /\p{L}/u.test(text)))
    return tallied(reports);
  const reply = await mended(call, { sheets: [sheet, ""], overwritten: [] });
  const letters = reply instanceof Failure ? undefined : reply.pieceLetters?.[0];
  if (!letters || letters === "en") return tallied(reports);
  return { ...tallied(await reportsOn(call, sheet, { includeText: true, pieceLetters: letters })), letters };
}

/**
 * The text of one game of several. If only the next game's tags end it, as they do a forfeit, then alone it would
 * seem cut short, so it is closed with its result.
 * @param {Call} call @param {GameReport} report
 */
async function standingAlone(call, report) {
  const { text, result, valid } = report;
  const isCutShort = (/** @type {GameReport | undefined} */ it) =>
    it?.findings?.some(({ kind }) => kind === "FINDING_KIND_CUT_SHORT");
  if (!valid || text.endsWith(result) || isCutShort(report)) return text;
  const [alone] = await reportsOn(call, text, { includeText: true });
  return isCutShort(alone) ? `${text}\n\n${result}` : text;
}

/** Checks a game's first sheet. If that holds several games, each becomes one of the round. @param {Call} call @param {Game} game */
async function check(call, game) {
  const [text] = game.sheets;
  const pieces = await reportsOn(call, text, { divideOnly: true });
  const reports = await reportsOn(call, text, { includeText: true });
  const byText = new Map(reports.map((report) => [report.text, report]));
  /** @type {Partial<Game>[]} */
  const found = [];
  for (const piece of pieces.length > 1 ? pieces : []) {
    const report = byText.get(piece.text);
    const sheet = report ? await standingAlone(call, report) : piece.text;
    const own = report ? [report] : await reportsOn(call, sheet, { includeText: true });
    found.push({ ...headingOf(piece), sheets: [sheet, ""], check: await inOwnLetters(call, sheet, own) });
  }
  const whole = found.length ? {} : { ...headingOf(pieces[0]), check: await inOwnLetters(call, text, reports) };
  amend(({ games, selected }) => {
    const now = games.find(({ id, sheets }) => id === game.id && sheets[0] === text);
    if (!now) return {};
    const [first, ...more] = found;
    const own = first?.sheets ? { ...first, sheets: now.sheets.with(0, first.sheets[0]) } : whole;
    const divided = [
      { ...now, ...own },
      ...more.map((it) => ({ ...newGame([], now.source), batch: now.batch, ...it })),
    ];
    // A text that is new opens on its first fault, which is what the user came for.
    const faulty = now.name === undefined && selected === now.id ? divided.find((it) => it.check?.errors) : undefined;
    return { games: games.flatMap((it) => (it === now ? divided : [it])), selected: faulty?.id ?? selected };
  });
}

/** The mended game, or why the server refuses to mend it. @param {Call} call @param {Marked} game @param {boolean} [accept] */
export async function mended(call, game, accept) {
  const records = (isPair(game) ? game.sheets : [game.sheets[0]]).map((sheet) => sheet.toWellFormed());
  const request = { records, language: language(), accept: accept || undefined };
  const key = JSON.stringify(request);
  try {
    const reply = mendings.get(key) ?? (await call("MendGame", request));
    if (mendings.size >= REMEMBERED_MENDINGS) mendings.clear();
    mendings.set(key, reply);
    return withMovedChoices(game, reply);
  } catch (error) {
    if (error instanceof Failure && error.field !== undefined) return error;
    throw error;
  }
}

/**
 * The verdict on a move that is legal, or lacks only its promotion, in the page's English letters or in a sheet's own.
 * @param {Call} call @param {Position} position @param {import("../shared/attempt.js").Attempt} attempt @param {string[]} sheetLetters
 */
export async function judged(call, position, attempt, sheetLetters) {
  const verdicts = [];
  for (const pieceLetters of new Set(["en", ...sheetLetters])) {
    verdicts.push(await call("ValidateMove", { position, ...attempt, pieceLetters, language: language() }));
  }
  const [san, other] = new Set(verdicts.flatMap((it) => (it.legal ? [it.played.san] : [])));
  if (other)
    throw new Failure(`The piece letters make that ${san} or ${other}. Drag the move, or type its two squares.`, "");
  const usable = verdicts.find((it) => it.legal) ?? verdicts.find((it) => !it.legal && lacksPromotion(it));
  if (usable) return usable;
  const objections = verdicts.flatMap((it) => it.objection ?? []);
  const objection = objections.find(({ reason }) => reason !== "REASON_UNREADABLE") ?? objections[0];
  const advice = " If it was played all the same, write it into the sheet with {stood} after it.";
  throw new Failure(objection.explanation + (objection.reason === "REASON_UNREADABLE" ? "" : advice), "");
}

/** @param {MendedGame | Failure} reply @returns {Tally} */
function tallyOf(reply) {
  if (reply instanceof Failure)
    return { changes: 0, choices: 0, doubts: 0, errors: 1, warnings: 0, isComplete: false, isRefused: true };
  const errors = reply.findings?.filter(({ error }) => error).length ?? 0;
  return {
    changes: reply.edits?.length ?? 0,
    choices: reply.words?.filter(({ sure }) => sure).length ?? 0,
    isProposal: UNFINISHED.test(reply.pgn),
    doubts: reply.doubts?.length ?? 0,
    errors,
    warnings: (reply.findings?.length ?? 0) - errors,
    isComplete: Boolean(reply.complete),
  };
}

/** Asks about every game whose notes are missing. @param {Call} call @param {() => void} onProgress */
export async function update(call, onProgress) {
  for (const game of round().games.filter((it) => !it.check)) await check(call, game);
  for (const game of round().games.filter((it) => it.isMended && !it.mending)) {
    onProgress();
    const mending = tallyOf(await mended(call, game));
    amend((now) => withChanged(now, game.id, ({ sheets }) => (sheets === game.sheets ? { mending } : {})));
  }
}

/** What `arbiter mend` writes for these games, how many of them are still proposals, and how many more have a warning. @param {Call} call @param {Game[]} games */
export async function finishedFile(call, games) {
  let text = "";
  let unfinished = 0;
  for (const game of games) {
    const reply = await mended(call, game, game.isAccepted);
    const copy = game.sheets.map((sheet) => sheet.trim()).filter(Boolean);
    text += reply instanceof Failure ? `${copy.join("\n\n")}\n\n` : reply.pgn;
    unfinished += Number(reply instanceof Failure || UNFINISHED.test(reply.pgn));
  }
  const flawed = (await reportsOn(call, text, { includeText: true })).filter(({ findings }) => findings?.length);
  return { text, unfinished, warned: flawed.filter((report) => !UNFINISHED.test(report.text) && report.valid).length };
}
