// Where the keyboard's focus goes in the Games tab, so that Enter alone can finish a round.

import { tab } from "./desk.js";
import { byId } from "../shared/dom.js";
import { statusOf } from "./list.js";
import { selected } from "./round.js";
import { isOf } from "./viewing.js";

/** Puts the focus on what is to be done next, with the board in view, unless the user has begun to type elsewhere. */
export function focusNext() {
  if (document.activeElement?.matches("textarea") || !isOf(tab.state.viewing, selected())) return;
  const inGame = ["#choices .primary", "#mend", "#accept"];
  const onward = ["#next-game", "#findings .bad ~ .quiet", "#download"];
  const game = selected();
  const wanted = game && statusOf(game).needsLook ? [...inGame, ...onward] : onward;
  const next = wanted.map((it) => document.querySelector(it)).find((it) => it?.checkVisibility());
  if (!(next instanceof HTMLElement)) return;
  byId("game-bar").scrollIntoView({ block: "nearest" });
  if (!byId("decision").hidden) byId("decision").scrollIntoView({ block: "nearest" });
  next.focus();
}

/** The same, but it stays in a game that needs nothing. */
export function focusGame() {
  const game = selected();
  const steps = byId("game-line").querySelector("button");
  if (game && !statusOf(game).needsLook) (steps ?? byId("sheet")).focus();
  else focusNext();
}

export function focusList() {
  const radio = byId("game-list").querySelector(":checked");
  if (radio instanceof HTMLElement) radio.focus();
}
