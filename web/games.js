// The Games tab: findings in PGN, the game on a board, and mending. `records.js` has its state.

/** @import {Call, Doubt, Finding} from "./types.js" */
/** @import {Fields} from "./address.js" */
/** @import {Entry, Mending, Records} from "./records.js" */
/** @import {Cursor} from "./stepper.js" */
import { store, stored } from "./address.js";
import { Failure } from "./api.js";
import { cards, summary } from "./cards.js";
import { announce, byId, field, on, redraw } from "./dom.js";
import { download, readFiles } from "./files.js";
import { check, choose, correctedFile, isFaulty, mend, view, viewMended, viewRepair } from "./records.js";
import { stepped } from "./stepper.js";
import { Tab } from "./tab.js";
import { drawViewer } from "./viewer.js";
import { plural } from "./words.js";

/** Longer links get cut short by chat programs, and a cut game would mislead. */
const MAX_LINKED_CHARACTERS = 4000;
const EXAMPLE = `[White "Ann"]
[Black "Bob"]

1. e4 e5 2. Nf3 Nc6 3. Bb5 h6 4. Ba4 b5 5. Bxb5 axb5 6. O-O ?? 7. Re1 Be7 8. d4 PxP *

[White "Cy"]
[Black "Di"]

1. f3 e5 2. g4 Qh4# 1-0
`;

/** @type {Records} */
const NOTHING = { text: "", entries: undefined, language: "en", mendings: new Map(), viewing: undefined };

const input = field("pgn");
const tab = new Tab("games", NOTHING, draw, ({ text }) => ({ pgn: text.length <= MAX_LINKED_CHARACTERS ? text : "" }));
/** The files that were last opened, which another encoding reads again. @type {File[]} */
let opened = [];

/** @param {Records} records */
function draw(records) {
  const { entries, mendings, text } = records;
  const isStale = Boolean(entries) && input.value !== text;
  if (isStale) announce("games-verdict", { tone: "warn", title: "Not checked", detail: "The text has changed. The games below are those of the earlier text." });
  else if (entries) announce("games-verdict", summary(entries));
  else announce("games-verdict", { tone: "plain", title: input.value ? "Not checked" : "Check a game record", detail: "Arbiter finds the faults, and proposes the game that was really played." });
  byId("reports").classList.toggle("stale", isStale);
  redraw("reports", [entries, mendings], () => (entries ? [cards(records, actions)] : []));
  drawViewer(records, go, decide);

  const unmended = entries?.filter((entry) => isFaulty(entry) && !mendings.has(entry.number)).length ?? 0;
  byId("mend-all").hidden = !unmended;
  byId("mend-all").textContent = `Mend ${plural(unmended, "faulty game")}`;
  byId("download").hidden = !mendings.size;
  byId("download").textContent = `Download ${plural(entries?.length ?? 0, "game")}, ${mendings.size} mended`;
}

/** An action on the games that are listed now, which brings the board into view. @param {string} name @param {(records: Records, call: Call) => Promise<Partial<Records>>} run */
async function show(name, run) {
  const { entries } = tab.state;
  const before = tab.state.viewing;
  await tab.act({ name, run: (records, call) => (records.entries === entries ? run(records, call) : {}) });
  if (tab.state.viewing !== before) byId("games-board").scrollIntoView({ block: "nearest" });
}

/** @param {Records} records @param {Call} call @param {Entry} entry @param {Mending} mending @param {number} [at] */
async function withMending({ mendings }, call, entry, mending, at) {
  return { mendings: new Map(mendings).set(entry.number, mending), viewing: await viewMended(call, entry, mending, at) };
}

/** @type {import("./cards.js").Actions} */
const actions = {
  view: (entry, finding) => show("showing the game", async (_, call) => ({ viewing: await view(call, entry, finding) })),
  viewRepair: (entry, finding, repair) => show("showing the repair", async (_, call) => ({ viewing: await viewRepair(call, entry, finding, repair) })),
  mend: (entry) => show("mending", async (records, call) => withMending(records, call, entry, records.mendings.get(entry.number) ?? (await mend(call, entry, "")))),
  edit,
};

/** @param {Doubt} doubt @param {string} uci */
function decide(doubt, uci) {
  const shown = tab.state.viewing?.tree;
  tab.act({
    name: "choosing the move",
    async run(records, call) {
      const { viewing, mendings } = records;
      const old = viewing && mendings.get(viewing.entry.number);
      if (!old || viewing.tree !== shown) return {};
      return withMending(records, call, viewing.entry, await choose(call, viewing.entry, old, doubt, uci), doubt.ply);
    },
  });
}

/** @param {(cursor: Cursor) => Cursor} move */
function go(move) {
  const shown = tab.state.viewing?.tree;
  tab.act({ name: "a step", run: ({ viewing }) => (viewing && viewing.tree === shown ? { viewing: { ...viewing, cursor: move(viewing.cursor), finding: undefined } } : {}) });
}

/** Puts the caret at a finding. @param {Entry} entry @param {Finding} finding */
function edit({ offset }, { line = 1, column = 1, text = "" }) {
  const whole = input.value;
  input.scrollIntoView({ block: "nearest" });
  if (whole !== tab.state.text) return;
  const lines = whole.slice(offset).split("\n", line);
  // The server counts characters, and a text area counts UTF-16 units.
  const lead = [...(lines.pop() ?? "")].slice(0, column - 1).join("");
  const at = offset + [...lines, lead].join("\n").length;
  // Lines wrap, so the only way to learn how far down it is, is to lay out what comes before it.
  input.value = whole.slice(0, at);
  const depth = input.scrollHeight;
  input.value = whole;
  input.focus();
  input.setSelectionRange(at, at + text.length);
  input.scrollTop = depth > input.clientHeight ? depth - input.clientHeight / 2 : 0;
}

/** The old verdict goes first, so that it never stands under a text that it is not about. @param {() => Promise<string> | string} read */
function checkText(read) {
  tab.act({
    name: "reading the text",
    async run() {
      const text = await read();
      store("pgn", text);
      return { ...NOTHING, text };
    },
  });
  return tab.act({ name: "the check", run: ({ text }, call) => check(call, text) });
}

/** @param {string} text */
function fill(text) {
  input.value = text;
  // A text area changes line ends, and findings are located in its text.
  return input.value;
}

/** @param {File[]} files */
function open(files) {
  if (!files.length) return;
  opened = files;
  byId("opened").textContent = "";
  checkText(async () => {
    const text = fill(await readFiles(files, field("encoding").value));
    byId("opened").textContent = files.map(({ name }) => name).join(", ");
    return text;
  });
}

/** @param {Fields} fields */
export function restore({ pgn }) {
  const text = pgn || (tab.state.text ? "" : stored("pgn"));
  if (text) checkText(() => fill(text));
  else tab.draw();
}

export function translate() {
  tab.act({
    name: "the change of language",
    async run({ text, entries, mendings, viewing }, call) {
      if (!entries) return {};
      const fresh = await check(call, text);
      for (const [number, old] of mendings) {
        const { reply } = await mend(call, entries[number - 1], old.other, old.settled);
        fresh.mendings.set(number, { ...old, reply });
      }
      const entry = viewing && fresh.entries?.[viewing.entry.number - 1];
      return { ...fresh, viewing: entry && { ...viewing, entry, finding: undefined } };
    },
  });
}

input.addEventListener("input", () => {
  [opened, byId("opened").textContent] = [[], ""];
  draw(tab.state);
});
on("pgn-form", "submit", () => {
  const text = input.value;
  checkText(() => text);
});
on("pgn-example", "click", () => checkText(() => fill(EXAMPLE)));
on("pgn-open", "click", () => byId("pgn-file").click());
on("pgn-file", "change", () => {
  open([...(field("pgn-file").files ?? [])]);
  // Otherwise choosing the same file again, once mended, would not count as a change.
  field("pgn-file").value = "";
});
on("encoding", "change", () => open(opened));
on("mend-both", "click", async () => {
  const [text, other] = [input.value, field("other").value];
  if (text !== tab.state.text || !tab.state.entries) await checkText(() => text);
  if (!tab.state.entries) return;
  show("mending with both sheets", async (records, call) => {
    const entry = records.viewing?.entry;
    if (!entry || !other.trim()) throw new Failure("Put one player's sheet in each box.", "");
    return withMending(records, call, entry, await mend(call, entry, other));
  });
});
on("mend-all", "click", () => {
  const { entries = [], mendings } = tab.state;
  // Each game is an action of its own, so that a failure keeps those that are done. The first is shown last.
  entries.filter((entry) => isFaulty(entry) && !mendings.has(entry.number)).reverse().forEach((entry) => actions.mend(entry));
});
on("download", "click", () => {
  tab.act({
    name: "the download",
    run(records) {
      download(`${opened[0]?.name.replace(/\.\w+$/, "") ?? "games"}-mended.pgn`, correctedFile(records));
      return {};
    },
  });
});
addEventListener("keydown", (event) => {
  const steps = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const isTyping = event.target instanceof Element && event.target.closest("textarea, input, select");
  const tree = tab.state.viewing?.tree;
  if (!steps || !tree || isTyping || event.altKey || event.metaKey || byId("games-view").hidden) return;
  event.preventDefault();
  go((cursor) => stepped(tree, cursor, steps));
});
byId("games-view").addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
byId("games-view").addEventListener("drop", (event) => {
  if (event.dataTransfer?.files.length) event.preventDefault();
  open([...(event.dataTransfer?.files ?? [])]);
});
