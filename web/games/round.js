// The Games tab's document. All that a person has typed or decided is here, and a choice is `{sure}` in a sheet's text.
//
// It is changed at once and saved at once, whether or not the server answers. What the server says of a game is
// only noted on it, and is asked for again when the note is missing.

import * as storage from "./storage.js";

const MAX_UNDO_STEPS = 200;
/** So long can a round that was cleared be brought back by its own tab. */
const CLEARED_ROUND_MS = 24 * 60 * 60 * 1000;
export const OPENING_A_LINK = "opening a link";

/**
 * @typedef {object} Game
 * @property {number} id
 * @property {string[]} sheets the first, and the other player's or ""
 * @property {Choice[]} overwritten by choices, the latest first
 * @property {number} batch the same for the games that came from one text
 * @property {string} source the name of its file, if it came from one
 * @property {boolean} isMended it is shown as mended, and not as written
 * @property {boolean} isAccepted
 * @property {{move: string, ply: number}} [typed] a true move that has not been entered yet
 * @property {string} [name] as the last check found it
 * @property {string} [pairing] its players and round, if it names both players
 * @property {{errors: number, warnings: number, letters?: string}} [check] of the first sheet, with its piece letters if they are not English
 * @property {Tally} [mending]
 */

/** @typedef {{record: number, ply: number, written: string, was: string}} Choice where a move was confirmed, and what the sheet had there */

/** @typedef {{changes: number, choices: number, doubts: number, errors: number, warnings: number, isComplete: boolean, isProposal?: boolean, isRefused?: boolean}} Tally */

/**
 * A file that waits for its encoding to be chosen. Its games go `before` those of the file that followed it.
 * @typedef {{id: number, before?: number, name: string, bytes: ArrayBuffer, encoding: string, sample: string}} Undecoded
 */

/**
 * @typedef {object} Round
 * @property {Game[]} games
 * @property {string} draft text that is typed, and not yet added
 * @property {Undecoded[]} files
 * @property {number} [selected] a game's id
 */

/** @typedef {{name: string, round: Round}} Step the round before or after an action, and that action's name */
/** @typedef {{round: Round, past: Step[], future: Step[]}} Edition */

/** @type {Round} */
export const EMPTY = { games: [], draft: "", files: [] };

/** @type {Edition} */
let edition = { round: EMPTY, past: [], future: [] };
/** The field whose keystrokes are being gathered into one step. @type {string | undefined} */
let typingIn;
let isSaved = true;
let isParted = false;
/** Whether the browser has agreed to keep the store, once it has been asked. @type {boolean | undefined} */
let isPersistent;
let onTrouble = () => {};

export const round = () => edition.round;
export const selected = () => round().games.find(({ id }) => id === round().selected);
export const lastStep = () => edition.past.at(-1);
export const nextStep = () => edition.future.at(-1);
export const isKept = () => isSaved;
export const isKeptForGood = () => Boolean(isPersistent);
export const hasTwin = () => isParted;

/** @param {Round} it */
export function isEmpty({ games, draft, files }) {
  return !games.length && !draft && !files.length;
}

/** Whether a round holds nothing but what a link has brought. @param {Edition} [it] this tab's by default */
export function isUntouched(it = edition) {
  return isEmpty(it.round) || it.past.every(({ name }) => name === OPENING_A_LINK);
}

/** The first sheets that the round's games have or once had, and those that the last action took away. */
export function knownSheets() {
  const ids = new Set(round().games.map(({ id }) => id));
  const earlier = edition.past.flatMap((step) =>
    step.round.games.filter(({ id }) => ids.has(id) || step === lastStep()),
  );
  return new Set([...round().games, ...earlier].map(({ sheets }) => sheets[0]));
}

/** Whether a game has the other player's sheet too. @param {Pick<Game, "sheets">} game */
export function isPair({ sheets }) {
  return sheets[1].trim() !== "";
}

export function newId() {
  return Math.random();
}

/** @param {string[]} sheets @param {string} [source] @returns {Game} */
export function newGame([sheet, other = ""], source = "") {
  const id = newId();
  return {
    id,
    batch: id,
    sheets: [sheet, other],
    overwritten: [],
    source,
    isMended: Boolean(other),
    isAccepted: false,
  };
}

/** @param {Round} old @param {Game[]} games @param {number} [before] a game's id @returns {Partial<Round>} */
export function withAdded(old, games, before) {
  const index = old.games.findIndex(({ id }) => id === before);
  return {
    games: old.games.toSpliced(index < 0 ? Infinity : index, 0, ...games),
    selected: games[0]?.id ?? old.selected,
  };
}

/** @param {Round} old @param {number} id @param {(game: Game) => Partial<Game>} edit @returns {Partial<Round>} */
export function withChanged({ games }, id, edit) {
  return { games: games.map((game) => (game.id === id ? { ...game, ...edit(game) } : game)) };
}

/** Other text is another reading, which nobody has accepted. @param {Game} game @param {string[]} sheets @returns {Partial<Game>} */
export function rewritten(game, sheets) {
  const check = sheets[0] === game.sheets[0] ? game.check : undefined;
  const isMended = game.isMended || sheets[1] !== game.sheets[1];
  return { sheets, check, isMended, mending: undefined, isAccepted: false };
}

/** The games, with the second of each pair as the other sheet of the first. @param {Game[]} games @param {[Game, Game][]} pairs */
export function paired(games, pairs) {
  const partners = new Map(pairs);
  const seconds = new Set(partners.values());
  return games
    .filter((game) => !seconds.has(game))
    .map((game) => {
      const second = partners.get(game);
      return second ? { ...game, ...rewritten(game, [game.sheets[0], second.sheets[0]]) } : game;
    });
}

/** @param {Edition} next */
function set(next) {
  edition = next;
  const settle = (/** @type {boolean} */ succeeded) => {
    if (isSaved === succeeded) return;
    isSaved = succeeded;
    onTrouble();
  };
  storage.save(edition).then(
    () => settle(true),
    () => settle(false),
  );
  askToPersist();
}

/** Firefox puts the question to the user, so it waits until there is work to lose. */
async function askToPersist() {
  if (isPersistent !== undefined || !round().games.length || isUntouched()) return;
  isPersistent = false;
  isPersistent = await storage.persist();
  onTrouble();
}

/**
 * An action of the user's, which can be undone.
 * @param {string} name @param {(old: Round) => Partial<Round>} edit @param {string} [field] for typing, which field it is in
 */
export function change(name, edit, field) {
  const { round: old, past } = edition;
  const goesOn = field !== undefined && field === typingIn;
  typingIn = field;
  const steps = goesOn ? past : [...past, { name, round: old }].slice(-MAX_UNDO_STEPS);
  set({ round: { ...old, ...edit(old) }, past: steps, future: [] });
}

/** A change that is no step of its own. @param {(old: Round) => Partial<Round>} edit */
export function amend(edit) {
  set({ ...edition, round: { ...round(), ...edit(round()) } });
}

/** The next keystroke begins a new step. */
export function endTyping() {
  typingIn = undefined;
}

/** @param {"past" | "future"} from */
export function travel(from) {
  const to = from === "past" ? "future" : "past";
  const step = edition[from].at(-1);
  if (!step) return;
  endTyping();
  const back = [...edition[to], { name: step.name, round: round() }];
  set({ ...edition, round: step.round, [from]: edition[from].slice(0, -1), [to]: back });
}

/**
 * Reads this tab's round, or the stored one with `key`. Gives the others, unless this one has been worked on.
 * @param {() => void} onChange is told when saving stops or starts working, or another tab takes the round up @param {string} [key]
 * @returns {Promise<import("./format.js").Stored[]>}
 */
export async function open(onChange, key) {
  onTrouble = onChange;
  try {
    edition = (await storage.load(key)) ?? edition;
    askToPersist();
    if (!isUntouched()) return [];
    return await storage.others(({ time, value }) => !isEmpty(value.round) || Date.now() - time < CLEARED_ROUND_MS);
  } catch {
    isSaved = false;
    return [];
  }
}

/** Forgets this tab's round and its steps, and every round that no open tab has. */
export async function erase() {
  edition = { round: EMPTY, past: [], future: [] };
  isParted = false;
  await storage.erase();
}

storage.onLost((isTakenUp) => {
  isParted ||= isTakenUp;
  set(edition);
  onTrouble();
});
addEventListener("beforeunload", (event) => {
  if (!isSaved && !isEmpty(round())) event.preventDefault();
});
