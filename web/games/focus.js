// Where the keyboard's focus goes in the Games tab, so that Enter alone can finish a round.

import { tab } from "./desk.js";
import { byId } from "../shared/dom.js";
import { focusOn, reveal, usesPointer } from "../shared/steady.js";
import { statusOf } from "./list.js";
import { selected } from "./round.js";
import { isOf } from "./viewing.js";

let wasAtTable = false;
addEventListener("pointerdown", ({ target }) => {
  wasAtTable = target instanceof Element && Boolean(target.closest("#games-table, dialog"));
});

/** Puts the focus on what is to be done next, with the board in view, unless the user has begun to type elsewhere. */
export function focusNext() {
  if (document.activeElement?.matches("textarea") || !isOf(tab.state.viewing, selected())) return;
  const inGame = ["#choices .primary", "#mend", "#accept"];
  const onward = ["#next-game", "#findings .bad ~ .quiet", "#download"];
  const game = selected();
  const wanted = game && statusOf(game).needsLook ? [...inGame, ...onward] : onward;
  const next = wanted.map((it) => document.querySelector(it)).find((it) => it?.checkVisibility());
  if (!next) return;
  showBoard();
  focusOn(next);
}

/** Brings the board into view, and for the keyboard the choices too. A pointer that is at the board stays there. */
export function showBoard() {
  if (!usesPointer()) {
    for (const id of ["game-bar", "games-board", "choices"]) byId(id).scrollIntoView({ block: "nearest" });
  } else if (!wasAtTable) reveal(byId("games-board"));
}

/** The same, but it stays in a game that needs nothing. */
export function focusGame() {
  const game = selected();
  const steps = byId("game-line").querySelector("button");
  if (game && !statusOf(game).needsLook) {
    showBoard();
    focusOn(steps ?? byId("sheet"));
  } else focusNext();
}

export function focusList() {
  focusOn(byId("game-list").querySelector(":checked"));
}
