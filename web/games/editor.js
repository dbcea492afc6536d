// The selected game: its sheets, its board and their controls. `decisions.js` acts on what is decided there.

/** @import {Call, Finding} from "../shared/types.js" */
/** @import {Cursor} from "../shared/stepper.js" */
/** @import {Viewing} from "./viewing.js" */
import { Board } from "../shared/board.js";
import { confirm, letStand, offerMove, unconfirm } from "./decisions.js";
import { changeGame, drawNow, onDraw, perform, refresh, tab } from "./desk.js";
import { byId, field, html, on, redraw, show } from "../shared/dom.js";
import { enableDragging } from "../shared/drag.js";
import { drawFindings } from "./findings.js";
import { focusNext, showBoard } from "./focus.js";
import { between } from "../shared/attempt.js";
import { labelOf, mayBeAccepted, statusOf } from "./list.js";
import { amend, change, isPair, newGame, paired, rewritten, round, selected, withChanged } from "./round.js";
import { offsetOf } from "./sheets.js";
import { focusOn } from "../shared/steady.js";
import { nextVariation, stepped } from "../shared/stepper.js";
import { drawViewer } from "./viewer.js";
import { atFinding, atRepair, doubtAt, isOf } from "./viewing.js";

const SHEET_FIELDS = ["sheet", "other"];
const board = new Board(byId("games-board"), pick);

onDraw(({ viewing, lifted }) => {
  const { games } = round();
  const game = selected();
  const shown = viewing?.game.id === game?.id ? viewing : undefined;
  byId("games-table").classList.toggle("empty", !game);
  byId("game-bar").hidden = byId("games-work").hidden = !game;
  byId("games-view").classList.toggle("stale", Boolean(shown) && !isOf(shown, game));
  drawViewer(board, shown, lifted, choices);
  drawFindings(shown, findingActions);
  const typedMove = game?.typed?.move ?? "";
  if (field("true-move").value !== typedMove) field("true-move").value = typedMove;
  byId("game-name").textContent = game ? labelOf(game, games.indexOf(game)) : "";
  for (const [index, id] of SHEET_FIELDS.entries()) {
    const text = game?.sheets[index] ?? "";
    if (field(id).value !== text) field(id).value = text;
  }
  if (!game) return;

  const status = statusOf(game);
  show("game-status", status.text);
  byId("game-status").className = `badge ${status.tone}`;
  show("mend", !game.isMended && "Mend");
  show("accept", mayBeAccepted(game) && "Accept");
  show("next-game", Boolean(nextToLookAt()) && "Next game");
  show("unmend", game.isMended && (game.isAccepted ? "Take back acceptance" : "Show as written"));
  byId("split").hidden = !isPair(game);
  const lone = isPair(game)
    ? []
    : games.flatMap((it, index) => (it === game || isPair(it) ? [] : [[String(it.id), labelOf(it, index)]]));
  byId("pair-form").hidden = !lone.length;
  redraw("partner", [JSON.stringify(lone)], () => lone.map(([value, label]) => html("option", { value }, label)));
});

function nextToLookAt() {
  const { games } = round();
  const index = games.findIndex(({ id }) => id === round().selected);
  return [...games.slice(index + 1), ...games.slice(0, index)].find((game) => statusOf(game).needsLook);
}

/** @type {import("./viewer.js").Choices} */
const choices = { go, pick, confirm, unconfirm, stood: letStand };

/** @type {import("./findings.js").Actions} */
const findingActions = {
  view: (finding) => look("showing the finding", (viewing) => atFinding(viewing, finding), true),
  viewRepair: (finding, repair) =>
    look("showing the repair", (viewing, call) => atRepair(call, viewing, finding, repair), true),
  async viewPly(at) {
    await look("a step", () => ({ cursor: { line: 0, at }, finding: undefined }), true);
    focusOn(byId("choices").querySelector("[data-key=keep]"));
  },
  edit: editAt,
  stood: ({ record = 1, line, column, text, ply }) => letStand({ record, line, column, written: text, ply }),
};

/**
 * Changes what is shown of the game that is on the board now.
 * @param {string} name @param {(viewing: Viewing, call: Call) => Partial<Viewing> | Promise<Partial<Viewing>>} run @param {boolean} [reveals] the board
 */
async function look(name, run, reveals) {
  const shown = tab.state.viewing?.findings;
  await tab.act({
    name,
    run: async ({ viewing }, call) =>
      viewing && viewing.findings === shown
        ? { viewing: { ...viewing, ...(await run(viewing, call)) }, lifted: undefined }
        : {},
  });
  if (reveals) showBoard();
}

/** @param {(cursor: Cursor) => Cursor} move */
function go(move) {
  const shown = tab.state.viewing?.tree;
  look("a step", ({ tree, cursor }) => (tree === shown ? { cursor: move(cursor), finding: undefined } : {}));
}

/** A move on the board is the one that follows the position shown. @param {string} from @param {string} to */
function moveOnBoard(from, to) {
  tab.set({ lifted: undefined });
  return offerMove(between(from, to), (viewing) => viewing.cursor.at + Number(!doubtAt(viewing)));
}

function offerTyped() {
  const notation = field("true-move").value;
  if (notation.trim()) offerMove({ notation }, ({ cursor }) => cursor.at, offerTyped);
}

/** @param {string} spot */
function pick(spot) {
  const { lifted, viewing } = tab.state;
  const holdsPiece = spot.endsWith("@") || byId("games-board").querySelector(`[data-spot="${spot}"] .piece`);
  if (lifted && lifted !== spot && !spot.endsWith("@")) moveOnBoard(lifted, spot);
  else tab.set({ lifted: viewing?.tree && holdsPiece && spot !== lifted ? spot : undefined });
}

/** Puts the caret at a finding. @param {Finding} finding */
function editAt(finding) {
  const input = field(SHEET_FIELDS[finding.record === 2 ? 1 : 0]);
  const whole = input.value;
  const at = offsetOf(whole, finding);
  // Lines wrap, so the only way to learn how far down it is, is to lay out what comes before it.
  input.value = whole.slice(0, at);
  const depth = input.scrollHeight;
  input.value = whole;
  input.focus();
  input.setSelectionRange(at, at + (finding.text?.length ?? 0));
  input.scrollTop = depth > input.clientHeight ? depth - input.clientHeight / 2 : 0;
}

SHEET_FIELDS.forEach((id, index) => {
  byId(id).addEventListener("input", () => {
    const game = selected();
    if (!game) return;
    const typed = rewritten(game, game.sheets.with(index, field(id).value));
    change("typing in a sheet", (now) => withChanged(now, game.id, () => typed), `${id} ${game.id}`);
    drawNow();
  });
});
on("sheets-form", "submit", async () => {
  await refresh("the check");
  focusNext();
});
on("mend", "click", async () => {
  await changeGame("mending", () => ({ isMended: true }));
  focusNext();
});
on("accept", "click", async () => {
  if (field("true-move").value.trim() && !byId("decision").hidden) {
    field("true-move").setCustomValidity("Enter this move, or clear it, before you accept.");
    field("true-move").reportValidity();
    field("true-move").setCustomValidity("");
    return;
  }
  await changeGame("accepting a game", () => ({ isAccepted: true }));
  focusNext();
});
on("next-game", "click", async () => {
  amend((now) => ({ selected: nextToLookAt()?.id ?? now.selected }));
  await refresh("showing the game");
  focusNext();
});
on("unmend", "click", async () => {
  const isAccepted = selected()?.isAccepted;
  await changeGame(isAccepted ? "taking back an acceptance" : "showing a game as written", () => ({
    isAccepted: false,
    isMended: isAccepted,
  }));
  focusNext();
});
on("remove", "click", async () => {
  await perform("removing a game", ({ games, selected: id }) => {
    const index = games.findIndex((game) => game.id === id);
    return { games: games.toSpliced(index, 1), selected: (games[index + 1] ?? games[index - 1])?.id };
  });
  focusOn(byId("undo-round"));
});
on("pair-form", "submit", async () => {
  const game = selected();
  const partner = round().games.find(({ id }) => String(id) === field("partner").value);
  if (!game || !partner) return;
  await perform("pairing two sheets", ({ games }) => ({ games: paired(games, [[game, partner]]) }));
  focusNext();
});
on("split", "click", async () => {
  const game = selected();
  if (!game) return;
  const parted = [{ ...game, ...rewritten(game, [game.sheets[0], ""]) }, newGame([game.sheets[1]])];
  await perform("parting two sheets", ({ games }) => ({ games: games.flatMap((it) => (it === game ? parted : [it])) }));
  focusNext();
});
byId("true-move").addEventListener("input", () => {
  const { game, cursor } = tab.state.viewing ?? {};
  const move = field("true-move").value;
  const typed = move && cursor ? { move, ply: cursor.at } : undefined;
  if (game) amend((now) => withChanged(now, game.id, () => ({ typed })));
});
on("true-form", "submit", offerTyped);
enableDragging(
  byId("games-table"),
  () => Boolean(tab.state.viewing?.tree),
  async (from, to) => {
    if (to && to !== from && !to.endsWith("@")) await moveOnBoard(from, to);
  },
);
addEventListener("keydown", (event) => {
  const target = event.target instanceof Element ? event.target : undefined;
  const tree = tab.state.viewing?.tree;
  if (!tree || event.defaultPrevented || event.altKey || event.metaKey || byId("games-view").hidden) return;
  if (event.key === "Escape") tab.set({ lifted: undefined });
  if (target?.closest("textarea, input, select")) return;
  const steps = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  // Elsewhere the down arrow scrolls the page.
  const entersVariation = event.key === "ArrowDown" && tree.lines.length > 1 && target?.closest("#games-table");
  if (!steps && !entersVariation) return;
  event.preventDefault();
  go((cursor) => (steps ? stepped(tree, cursor, steps) : nextVariation(tree, cursor)));
});
