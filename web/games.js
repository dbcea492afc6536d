// The Games tab: games come into the round, and go out as a file. `round.js` has the round, and `editor.js` one game.

/** @import {Fields} from "./address.js" */
/** @import {Round, Undecoded} from "./round.js" */
import { isOwnEntry } from "./address.js";
import { Failure } from "./api.js";
import { MAX_LINKED_CHARACTERS, drawNow, fieldNames, linkFields, onDraw, perform, refresh, tab } from "./desk.js";
import { announce, button, byId, field, html, on, redraw, show } from "./dom.js";
import { focusGame, focusNext } from "./editor.js";
import { bytesOf, decode, download, encodingChooser, isBinary, isUndecoded, sampleOf } from "./files.js";
import { drawList, mayBeAccepted, namesakes, needsMending, summary } from "./list.js";
import { finishedFile, update } from "./reports.js";
import * as rounds from "./round.js";
import { amend, change, newGame, paired, round, withAdded } from "./round.js";
import { plural } from "./words.js";

const OFFERED_ROUNDS = 5;
const EXAMPLE = `[White "Ann"]
[Black "Bob"]

1. e4 e5 2. Nf3 Nc6 3. Bb5 h6 4. Ba4 b5 5. Bxb5 axb5 6. O-O ?? 7. Re1 Be7 8. d4 PxP *

[White "Cy"]
[Black "Di"]

1. f3 e5 2. g4 Qh4# 1-0
`;

onDraw(({ receipt, earlier = [] }) => {
  const { games, draft, files, selected } = round();
  if (field("pgn").value !== draft) field("pgn").value = draft;
  byId("games-view").classList.toggle("begun", games.length > 0);
  announce("games-verdict", receipt?.round.games === games ? receipt.saying : summary(games));
  redraw("undecoded", [files], () => files.map((file) => encodingChooser(file, fileActions)));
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
  const offered = rounds.isEmpty(round()) ? earlier.slice(0, OFFERED_ROUNDS) : [];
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

/** Text that is typed and not yet added becomes games. */
function addDraft() {
  if (round().draft.trim()) change("adding games", (now) => ({ ...withAdded(now, [newGame([now.draft])]), draft: "" }));
}

/** A file that is UTF-8, or has a byte order mark, is added at once. Any other waits for its encoding. @param {File[]} chosen */
function open(chosen) {
  if (!chosen.length) return;
  tab.act({
    name: "opening the files",
    async run() {
      /** @type {import("./round.js").Game[]} */
      const games = [];
      /** @type {Undecoded[]} */
      const undecoded = [];
      for (const { name, bytes } of (await bytesOf(chosen)).reverse()) {
        const text = await decode(bytes, "utf-8");
        if (isUndecoded(text) || isBinary(text)) {
          const encoding = "windows-1252";
          const sample = sampleOf(await decode(bytes, encoding));
          undecoded.unshift({ id: rounds.newId(), before: games[0]?.id, name, bytes, encoding, sample });
        } else games.unshift(newGame([text], name));
      }
      change("opening files", (now) => ({ ...withAdded(now, games), files: [...now.files, ...undecoded] }));
      return {};
    },
  });
  refresh("the check");
}

/** @param {Round} now @param {Undecoded} file */
const without = ({ files }, { id }) => files.filter((it) => it.id !== id);

const fileActions = {
  /** @param {Undecoded} file @param {string} encoding */
  async choose(file, encoding) {
    const sample = sampleOf(await decode(file.bytes, encoding));
    amend(({ files }) => ({ files: files.map((it) => (it.id === file.id ? { ...it, encoding, sample } : it)) }));
    drawNow();
  },
  /** @param {Undecoded} file */
  async add(file) {
    tab.act({
      name: `adding ${file.name}`,
      async run() {
        const text = await decode(file.bytes, file.encoding);
        if (isBinary(text)) throw new Failure(`${file.name} is not PGN text in that encoding.`, "");
        if (round().files.includes(file))
          change("adding a file", (now) => ({
            ...withAdded(now, [newGame([text], file.name)], file.before),
            files: without(now, file),
          }));
        return {};
      },
    });
    await refresh("the check");
    if (round().files.length) byId("undecoded").querySelector("select")?.focus();
    else focusList();
  },
  /** @param {Undecoded} file */
  async discard(file) {
    await perform("discarding a file", (now) => ({ files: without(now, file) }));
    byId("undo-round").focus();
  },
};

function focusList() {
  const radio = byId("game-list").querySelector(":checked");
  if (radio instanceof HTMLElement) radio.focus();
}

/** A link's games join the round, unless they are there or the entry in the browser's history is the page's own. @param {Fields} fields */
export function restore(fields) {
  const isForeign = !isOwnEntry();
  tab.act({
    name: "opening the link",
    run() {
      const known = [round(), rounds.lastStep()?.round ?? rounds.EMPTY].flatMap(({ games }) =>
        games.map(({ sheets }) => sheets[0]),
      );
      /** @type {import("./round.js").Game[]} */
      const games = [];
      for (let index = 0; isForeign && fields[fieldNames(index)[0]]; index++) {
        const sheets = fieldNames(index).map((name) => (fields[name] ?? "").replace(/\r\n?/g, "\n"));
        if (!known.includes(sheets[0])) games.push(newGame(sheets));
      }
      if (games.length) change("opening a link", (now) => withAdded(now, games));
      return {};
    },
  });
  refresh("the check");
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

byId("pgn").addEventListener("input", () => {
  change("typing", () => ({ draft: field("pgn").value }), "draft");
  drawNow();
});
on("pgn-form", "submit", () => {
  addDraft();
  refresh("the check");
});
on("pgn-example", "click", () => perform("adding the example", (now) => withAdded(now, [newGame([EXAMPLE])])));
on("pgn-open", "click", () => byId("pgn-file").click());
on("pgn-file", "change", () => {
  open([...(field("pgn-file").files ?? [])]);
  // Otherwise choosing the same file again would not count as a change.
  field("pgn-file").value = "";
});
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
      const { text, unfinished } = await finishedFile(call, now.games);
      const sources = new Set(now.games.map(({ source }) => source));
      const name = `${(sources.size === 1 && now.games[0].source.replace(/\.\w+$/, "")) || "games"}-mended.pgn`;
      download(name, text);
      const detail = unfinished
        ? `${plural(unfinished, "is", "are")} not accepted, or not mended, and the file shows that.`
        : "All are finished.";
      return {
        receipt: {
          round: now,
          saying: {
            tone: unfinished ? "warn" : "good",
            title: `${plural(now.games.length, "game")} in ${name}`,
            detail,
          },
        },
      };
    },
  });
  refresh("the check");
});
byId("games-view").addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
byId("games-view").addEventListener("drop", (event) => {
  if (event.dataTransfer?.files.length) event.preventDefault();
  open([...(event.dataTransfer?.files ?? [])]);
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
