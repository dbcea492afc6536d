// The round's list of games, and what each still needs.

/** @import {Saying} from "../shared/dom.js" */
/** @import {Game} from "./round.js" */
import { byId, html, redraw } from "../shared/dom.js";
import { isPair } from "./round.js";
import { scrollWithin } from "../shared/steady.js";
import { plural } from "../shared/words.js";

/** @param {Game} game @returns {{text: string, tone: "good" | "changed" | "warn" | "bad", needsLook: boolean}} */
export function statusOf({ check, isMended, mending, isAccepted }) {
  const open = (/** @type {string} */ text, /** @type {"changed" | "warn" | "bad"} */ tone) => ({
    text,
    tone,
    needsLook: true,
  });
  if (!check || (isMended && !mending)) return open("Not checked", "warn");
  if (!isMended || !mending) {
    if (check.errors) return open(plural(check.errors, "error"), "bad");
    return settled(check.warnings, "Valid");
  }
  if (mending.isRefused) return open("Cannot be mended", "bad");
  if (mending.errors) return open(`${plural(mending.errors, "error")} left`, "bad");
  if (isAccepted) return { text: "Accepted", tone: "good", needsLook: false };
  if (!mending.isComplete) return open("Mended in part", "bad");
  if (mending.doubts) return open(plural(mending.doubts, "doubt"), "warn");
  if (mending.changes) return open(plural(mending.changes, "change"), "changed");
  if (mending.choices) return open(plural(mending.choices, "choice"), "changed");
  return mending.isProposal ? open("A proposal", "changed") : settled(mending.warnings, "Sound");
}

/** @param {number} warnings @param {string} text for a game that has none @returns {ReturnType<typeof statusOf>} */
function settled(warnings, text) {
  return { text: warnings ? plural(warnings, "warning") : text, tone: warnings ? "warn" : "good", needsLook: false };
}

/** @param {Game} game */
export function needsMending({ check, isMended }) {
  return !isMended && Boolean(check?.errors);
}

/** @param {Game} game */
export function mayBeAccepted(game) {
  return game.isMended && game.mending?.errors === 0 && statusOf(game).needsLook;
}

/** @param {Game[]} games @returns {Saying} */
export function summary(games) {
  if (!games.length) {
    return {
      tone: "plain",
      title: "Check a game, or a round",
      detail: "Arbiter finds the faults, and proposes the games that were really played.",
    };
  }
  const statuses = games.map(statusOf);
  const open = statuses.filter(({ needsLook }) => needsLook);
  const unchecked = open.filter(({ text }) => text === "Not checked").length;
  const faulty = open.filter(({ tone }) => tone === "bad").length;
  const proposed = open.length - unchecked - faulty;
  const warned = statuses.filter(({ needsLook, tone }) => !needsLook && tone === "warn").length;
  const detail = [
    unchecked && `${plural(unchecked, "is", "are")} not checked.`,
    faulty && `${plural(faulty, "has", "have")} an error.`,
    proposed && `${plural(proposed, "waits", "wait")} for you to look over and accept.`,
    !open.length && "No errors.",
    warned && `${plural(warned, "has", "have")} a warning.`,
  ];
  const tone = faulty ? "bad" : open.length || warned ? "warn" : "good";
  return { tone, title: plural(games.length, "game"), detail: detail.filter(Boolean).join(" ") };
}

/** @param {Game} game @param {number} index */
export function labelOf({ name }, index) {
  return `${index + 1}. ${name || "Game"}`;
}

/** The rows are radio buttons, so the keyboard has one stop for them all. @param {Game[]} games @param {number | undefined} selected */
export function drawList(games, selected) {
  const rows = games.map((game, index) => ({
    id: game.id,
    label: labelOf(game, index),
    hasOther: isPair(game),
    ...statusOf(game),
  }));
  redraw("game-list", [JSON.stringify(rows)], () =>
    rows.map(({ id, label, hasOther, text, tone }) =>
      html(
        "label",
        {},
        html("input", { type: "radio", name: "game", value: String(id), "data-key": String(id) }),
        html("span", { class: "game-name" }, label, hasOther ? html("span", { class: "hint" }, " · two sheets") : ""),
        html("span", { class: `badge ${tone}` }, text),
      ),
    ),
  );
  const list = byId("game-list");
  const radio = list.querySelector(`[value="${selected}"]`);
  if (!(radio instanceof HTMLInputElement) || radio.checked) return;
  radio.checked = true;
  if (radio.parentElement) scrollWithin(list, radio.parentElement);
}

/**
 * Lone sheets that name the same players and round. Those of one text are not paired, since they may be a match's games.
 * @param {Game[]} games @returns {[Game, Game][]}
 */
export function namesakes(games) {
  /** @type {Map<string, Game[]>} */
  const waiting = new Map();
  return games.flatMap((game) => {
    if (!game.pairing || isPair(game)) return [];
    const earlier = waiting.get(game.pairing) ?? [];
    waiting.set(game.pairing, earlier);
    const first = earlier[0]?.batch === game.batch ? undefined : earlier.shift();
    if (first) return [[first, game]];
    earlier.push(game);
    return [];
  });
}
