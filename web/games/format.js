// The stored round's format, which is users' data. A change to it needs a new version, and a migration here.

/** @import {Edition, Round, Step} from "./round.js" */

export const VERSION = 2;

/** @typedef {{key: string, time: number, version?: number, value: Edition}} Stored format 1 has no `version` */

/**
 * Format 1 noted a game's check in English letters and among its neighbours, and a mending without its moved choices.
 * The notes are dropped, and so asked for again. All that a person typed or decided is the same in both formats.
 * @param {Edition} edition @returns {Edition}
 */
function fromFormat1({ round, past, future }) {
  /** @param {Round} it */
  const unnoted = (it) => ({
    ...it,
    games: it.games.map((game) => ({ ...game, check: undefined, mending: undefined })),
  });
  /** @param {Step} step */
  const migrated = (step) => ({ ...step, round: unnoted(step.round) });
  return { round: unnoted(round), past: past.map(migrated), future: future.map(migrated) };
}

/** The record in today's format, or nothing if a later release wrote it. @param {Stored} record @returns {Stored | undefined} */
export function upToDate(record) {
  const { version = 1, value } = record;
  if (version > VERSION) return undefined;
  return version === 1 ? { ...record, version: VERSION, value: fromFormat1(value) } : record;
}
