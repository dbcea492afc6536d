// Holds back what a player does while a move is being judged, since it is meant for the position after that move.

let isJudging = false;
/** @type {(() => void)[]} */
const waiting = [];

/** Does `input` now, or once the moves before it are judged. @param {() => void} input */
export function inTurn(input) {
  if (isJudging) waiting.push(input);
  else input();
}

/** @param {() => Promise<boolean>} judge says whether there was a verdict; without one, what waits is dropped */
export async function takeTurn(judge) {
  isJudging = true;
  const isJudged = await judge().finally(() => (isJudging = false));
  if (!isJudged) waiting.length = 0;
  while (!isJudging && waiting.length) waiting.shift()?.();
}
