// A move as a person gives it, before the server has judged it.

/** @typedef {{notation?: string, start?: string, end?: string}} Attempt */

/** A pocket's spot is the first half of a drop. @param {string} from @param {string} to @returns {Attempt} */
export function between(from, to) {
  return from.endsWith("@") ? { notation: from + to } : { start: from, end: to };
}

/** @param {Attempt} attempt */
export function nameOf({ notation, start, end }) {
  return notation ?? `${start}-${end}`;
}
