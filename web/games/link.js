// The link that stands for a round. It is made only on request: an address stays in the browser's history.

/** @import {Fields} from "../shared/address.js" */
/** @import {Game} from "./round.js" */
import { link } from "../shared/address.js";
import { Failure } from "../shared/api.js";

/** Longer links get cut short by chat programs, and a cut game would mislead. */
const MAX_CHARACTERS = 4000;

/** A link has the sheets as `pgn`, `other`, `pgn2`, `other2` and so on. @param {number} index */
function fieldNames(index) {
  return ["pgn", "other"].map((name) => (index ? name + (index + 1) : name));
}

/** @param {Game[]} games */
export function linkTo(games) {
  if (games.flatMap(({ sheets }) => sheets).join("").length > MAX_CHARACTERS) {
    const most = MAX_CHARACTERS.toLocaleString("en");
    throw new Failure(`A link cannot carry a round of over ${most} characters. Download it instead.`, "");
  }
  const fields = games
    .filter(({ sheets }) => sheets[0])
    .flatMap(({ sheets }, index) => fieldNames(index).map((name, sheet) => [name, sheets[sheet]]));
  return new URL(link("games", Object.fromEntries(fields)), location.href).href;
}

/** Each game's two sheets. @param {Fields} fields */
export function sheetsIn(fields) {
  const games = [];
  for (let index = 0; fields[fieldNames(index)[0]]; index++)
    games.push(fieldNames(index).map((name) => (fields[name] ?? "").replace(/\r\n?/g, "\n")));
  return games;
}
