// The Games tab: the round as a whole. `round.js` has it, `intake.js` brings games in, and `editor.js` shows one.

import { MAX_LINKED_CHARACTERS, drawNow, linkFields, onDraw, perform, refresh, tab } from "./desk.js";
import { announce, button, byId, html, on, redraw, show } from "../shared/dom.js";
import "./editor.js";
import { download } from "./files.js";
import { focusGame, focusList, focusNext } from "./focus.js";
import { addDraft } from "./intake.js";
import { drawList, mayBeAccepted, namesakes, needsMending, summary } from "./list.js";
import { finishedFile, update } from "./reports.js";
import * as rounds from "./round.js";
import { amend, change, paired, round } from "./round.js";
import { plural } from "../shared/words.js";

export { restore } from "./intake.js";

const OFFERED_ROUNDS = 5;

onDraw(({ receipt, earlier = [] }) => {
  const { games, draft, selected } = round();
  byId("games-view").classList.toggle("begun", games.length > 0);
  announce("games-verdict", receipt?.round.games === games ? receipt.saying : summary(games));
  drawList(games, selected);

  const counted = (/** @type {number} */ count, /** @type {(games: string) => string} */ label) =>
    count > 0 && label(plural(count, "game"));
  show(
    "mend-all",
    counted(games.filter(needsMending).length, (those) => `Mend ${those}`),
  );
  show(
    "pair-all",
    counted(namesakes(games).length, (those) => `Pair the two sheets of ${those}`),
  );
  show(
    "accept-all",
    counted(games.filter(mayBeAccepted).length, (those) => `Accept ${those}`),
  );
  show("download", (games.length > 0 || draft.trim() !== "") && "Download");
  show("clear", !rounds.isEmpty(round()) && "Clear the round");
  const isStored = Boolean(earlier.length || rounds.lastStep() || rounds.nextStep());
  show("erase", rounds.isEmpty(round()) && isStored && "Erase all that this browser keeps");
  for (const [id, verb, step] of /** @type {const} */ ([
    ["undo-round", "Undo", rounds.lastStep()],
    ["redo-round", "Redo", rounds.nextStep()],
  ])) {
    byId(id).hidden = !rounds.lastStep() && !rounds.nextStep();
    byId(id).ariaDisabled = String(!step);
    byId(id).title = step ? `${verb} ${step.name}` : "";
  }

  const link = linkFields()
    ? "The page's address is a link to its sheets."
    : `A link cannot carry it, since it has over ${MAX_LINKED_CHARACTERS.toLocaleString("en")} characters.`;
  const kept = rounds.isKept()
    ? "This browser keeps the round."
    : "This browser cannot store the round, so download it before you leave.";
  const twin = rounds.hasTwin() ? "Another tab has gone on with this round, and each now has its own copy. " : "";
  show("keeping", games.length > 0 && `${twin}${kept} ${link}`);
  byId("keeping").className = rounds.isKept() && !twin ? "hint" : "bad";
  const offered = rounds.isUntouched() ? earlier.slice(0, OFFERED_ROUNDS) : [];
  redraw("earlier", [earlier, offered.length], () =>
    offered.map(({ key, time, value: { round: it, past } }) => {
      const when = new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
      const last = past.length > 0 && `after ${past.at(-1)?.name}`;
      const what = [plural(it.games.length, "game"), it.games[0]?.name, last].filter(Boolean).join(", ");
      return html(
        "p",
        {},
        button(`Go on with the round of ${when}: ${what}`, () => load(key).then(() => refresh("the check")), {
          class: "link",
        }),
      );
    }),
  );
});

/** @param {string} [key] */
function load(key) {
  return tab.act({
    name: "opening the round",
    async run() {
      const earlier = await rounds.open(drawNow, key);
      byId("games-view").inert = false;
      return { earlier };
    },
  });
}

export function translate() {
  refresh("the change of language");
}

function mendAll() {
  if (round().games.some(needsMending))
    change("mending", ({ games }) => ({
      games: games.map((game) => (needsMending(game) ? { ...game, isMended: true } : game)),
    }));
}

byId("game-list").addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement) amend(() => ({ selected: Number(target.value) }));
  refresh("showing the game");
});
byId("game-list").addEventListener("keydown", async ({ key }) => {
  if (key !== "Enter") return;
  await refresh("showing the game");
  focusGame();
});
on("mend-all", "click", async () => {
  mendAll();
  const game = rounds.selected();
  if (!game?.isMended) amend(({ games }) => ({ selected: games.find((it) => it.isMended && !it.mending)?.id }));
  await refresh("mending");
  focusNext();
});
on("pair-all", "click", async () => {
  const pairs = namesakes(round().games);
  await perform("pairing sheets", ({ games }) => ({ games: paired(games, pairs), selected: pairs[0]?.[0].id }));
  focusList();
});
on("accept-all", "click", async () => {
  await perform("accepting games", ({ games }) => ({
    games: games.map((game) => (mayBeAccepted(game) ? { ...game, isAccepted: true } : game)),
  }));
  byId("download").focus();
});
on("clear", "click", async () => {
  await perform("clearing the round", () => ({ ...rounds.EMPTY, selected: undefined }));
  byId("games-calls").replaceChildren();
  byId("undo-round").focus();
});
on("erase", "click", async () => {
  if (
    !confirm(
      "Erase every round that this browser keeps, but for those that other tabs have open? This cannot be undone.",
    )
  )
    return;
  await tab.act({ name: "erasing", run: () => rounds.erase().then(() => ({ earlier: [], receipt: undefined })) });
  byId("pgn").focus();
});
for (const [id, from] of /** @type {const} */ ([
  ["undo-round", "past"],
  ["redo-round", "future"],
])) {
  on(id, "click", () => {
    rounds.travel(from);
    refresh("the check");
  });
}
on("download", "click", () => {
  addDraft();
  tab.act({
    name: "the download",
    async run(_, call) {
      await update(call, drawNow);
      mendAll();
      await update(call, drawNow);
      const now = round();
      const { text, unfinished, warned } = await finishedFile(call, now.games);
      const sources = new Set(now.games.map(({ source }) => source));
      const name = `${(sources.size === 1 && now.games[0].source.replace(/\.\w+$/, "")) || "games"}-mended.pgn`;
      download(name, text);
      const lacks = [
        unfinished && `${plural(unfinished, "is", "are")} not accepted, or not mended, and the file shows that.`,
        warned && `${plural(warned, "has", "have")} a warning.`,
        ...now.files.map((file) => `${file.name} is left out, since it waits for its encoding.`),
      ].filter(Boolean);
      const title = `${plural(now.games.length, "game")} in ${name}`;
      const detail = lacks.join(" ") || "All are finished.";
      return { receipt: { round: now, saying: { tone: lacks.length ? "warn" : "good", title, detail } } };
    },
  });
  refresh("the check");
});
// After a decision other buttons take the place of the one that was pressed, so only a first click or keystroke counts.
for (const type of /** @type {const} */ (["click", "keydown"])) {
  const ignoreRepeat = (/** @type {MouseEvent | KeyboardEvent} */ event) => {
    const isRepeat = event instanceof KeyboardEvent ? event.repeat && event.key === "Enter" : event.detail > 1;
    if (!isRepeat || !(event.target instanceof Element) || !event.target.closest("[data-once]")) return;
    event.preventDefault();
    event.stopPropagation();
  };
  byId("games-view").addEventListener(type, ignoreRepeat, { capture: true });
}
load();
