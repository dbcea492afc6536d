// The Games tab: the round as a whole. `round.js` has it, `intake.js` brings games in, and `editor.js` shows one.

import { drawNow, onDraw, perform, refresh, tab } from "./desk.js";
import { announce, button, byId, field, html, on, redraw, show } from "../shared/dom.js";
import "./editor.js";
import { download, isUndecoded } from "./files.js";
import { focusGame, focusList, focusNext } from "./focus.js";
import { addDraft } from "./intake.js";
import { linkTo } from "./link.js";
import { drawList, mayBeAccepted, namesakes, needsMending, summary } from "./list.js";
import { finishedFile, update } from "./reports.js";
import * as rounds from "./round.js";
import { amend, change, paired, round } from "./round.js";
import { focusOn, reveal, usesPointer } from "../shared/steady.js";
import { plural } from "../shared/words.js";

export { restore } from "./intake.js";

onDraw(({ receipt, link, earlier = [] }) => {
  const { games, draft, selected } = round();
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
  show("share", games.length > 0 && "Copy a link");
  const shared = link?.games === games ? link : undefined;
  show(
    "link-note",
    Boolean(shared) && `${shared?.isCopied ? "Copied" : "Copy this link"}. It holds the names and the moves.`,
  );
  field("link").hidden = !shared;
  field("link").value = shared?.href ?? "";
  show("clear", !rounds.isEmpty(round()) && "Clear the round");
  const hasSteps = Boolean(rounds.lastStep() || rounds.nextStep());
  const isStored = hasSteps || earlier.some(({ value }) => value.past.length || value.future.length);
  show("erase", rounds.isEmpty(round()) && isStored && "Erase all that this browser keeps");
  for (const [id, verb, step] of /** @type {const} */ ([
    ["undo-round", "Undo", rounds.lastStep()],
    ["redo-round", "Redo", rounds.nextStep()],
  ])) {
    byId(id).hidden = !hasSteps;
    byId(id).ariaDisabled = String(!step);
    byId(id).title = step ? `${verb} ${step.name}` : "";
  }

  const twin = rounds.hasTwin() ? "Another tab has gone on with this round, and each now has its own copy. " : "";
  show("keeping", games.length > 0 && `${twin}${keeping()}`);
  byId("keeping").className = rounds.isKept() && !twin ? "hint" : "bad";
  // A round that only a link has brought can be had again, so it comes after those that were worked on.
  const offered = (rounds.isUntouched() ? earlier : [])
    .filter(({ value }) => !rounds.isEmpty(value.round))
    .sort((a, b) => Number(rounds.isUntouched(a.value)) - Number(rounds.isUntouched(b.value)));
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

function keeping() {
  if (!rounds.isKept()) return "This browser cannot store the round, so download it before you leave.";
  return rounds.isKeptForGood()
    ? "This browser keeps the round."
    : "This browser stores the round, but has not agreed to keep it. Download it before you leave it for long.";
}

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

/** @param {import("./round.js").Round} now */
function allMended({ games }) {
  return { games: games.map((game) => (needsMending(game) ? { ...game, isMended: true } : game)) };
}

byId("game-list").addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement) amend(() => ({ selected: Number(target.value) }));
  refresh("showing the game");
});
byId("game-list").addEventListener("click", ({ target }) => {
  if (usesPointer() && target instanceof HTMLInputElement) reveal(byId("games-board"));
});
byId("game-list").addEventListener("keydown", async (event) => {
  if (event.key !== "Enter") return;
  // Otherwise the same keystroke would go on to press the button that takes the focus.
  event.preventDefault();
  await refresh("showing the game");
  focusGame();
});
on("mend-all", "click", async () => {
  change("mending", allMended);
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
  focusOn(byId("download"));
});
on("clear", "click", async () => {
  await perform("clearing the round", () => ({ ...rounds.EMPTY, selected: undefined }));
  byId("games-calls").replaceChildren();
  focusOn(byId("undo-round"));
});
on("erase", "click", async () => {
  if (
    !confirm(
      "Erase every round that this browser keeps, but for those that other tabs have open? This cannot be undone.",
    )
  )
    return;
  await tab.act({
    name: "erasing",
    run: () => rounds.erase().then(() => ({ earlier: [], receipt: undefined, link: undefined })),
  });
  focusOn(byId("pgn"));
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
on("share", "click", async () => {
  await tab.act({
    name: "the link",
    async run() {
      const { games } = round();
      const href = linkTo(games);
      // Browsers withhold the clipboard from plain HTTP on any host but this one.
      const isCopied = await navigator.clipboard?.writeText(href).then(
        () => true,
        () => false,
      );
      return { link: { games, href, isCopied } };
    },
  });
  if (tab.state.link?.isCopied) return;
  focusOn(byId("link"));
  field("link").select();
});
on("download", "click", () => {
  const hasAdded = addDraft();
  tab.act({
    name: "the download",
    async run(_, call) {
      await update(call, drawNow);
      // One press is one step to undo.
      if (hasAdded) amend(allMended);
      else if (round().games.some(needsMending)) change("mending", allMended);
      await update(call, drawNow);
      const now = round();
      const { text, unfinished, warned } = await finishedFile(call, now.games);
      const sources = new Set(now.games.map(({ source }) => source));
      const name = `${(sources.size === 1 && now.games[0].source.replace(/\.\w+$/, "")) || "games"}-mended.pgn`;
      download(name, text);
      const lacks = [
        unfinished && `${plural(unfinished, "is", "are")} not accepted, or not mended, and the file shows that.`,
        warned && `${plural(warned, "has", "have")} a warning.`,
        ...now.games.map(
          ({ sheets }, index) =>
            sheets.some(isUndecoded) &&
            `Game ${index + 1} has a character that did not decode, shown as \ufffd or ï¿½.`,
        ),
        ...now.files.map((file) => `${file.name} is left out, since it waits for its encoding.`),
      ].filter(Boolean);
      const title = `${plural(now.games.length, "game")} in ${name}`;
      const detail = lacks.join(" ") || "All are finished.";
      return { receipt: { round: now, saying: { tone: lacks.length ? "warn" : "good", title, detail } } };
    },
  });
  refresh("the check");
});
load();
