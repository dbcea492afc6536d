// Work on the selected game: its sheets, its board, and the decisions about its moves.

/** @import {Call, Finding} from "./types.js" */
/** @import {Attempt} from "./game.js" */
/** @import {Game} from "./round.js" */
/** @import {Cursor} from "./stepper.js" */
/** @import {Viewing} from "./viewing.js" */
import { Failure } from "./api.js";
import { Board } from "./board.js";
import { drawNow, onDraw, perform, refresh, tab } from "./desk.js";
import { byId, consume, field, html, on, redraw, show } from "./dom.js";
import { enableDragging } from "./drag.js";
import { drawFindings } from "./findings.js";
import { between } from "./game.js";
import { labelOf, mayBeAccepted, statusOf } from "./list.js";
import { judged } from "./reports.js";
import { amend, change, newGame, paired, rewritten, round, selected, withChanged } from "./round.js";
import { confirmed, isLegible, offsetOf, stood, unconfirmed } from "./sheets.js";
import { nextVariation, stepped } from "./stepper.js";
import { drawViewer } from "./viewer.js";
import { atFinding, atRepair, doubtAt, isOf } from "./viewing.js";

const SHEET_FIELDS = ["sheet", "other"];
const board = new Board(byId("games-board"), pick);
/** The game that a typed move is for. @type {number | undefined} */
let typedFor;

onDraw(({ viewing, lifted }) => {
  const { games } = round();
  const game = selected();
  const shown = viewing?.game.id === game?.id ? viewing : undefined;
  byId("games-table").classList.toggle("empty", !game);
  byId("game-bar").hidden = byId("games-work").hidden = !game;
  byId("games-view").classList.toggle("stale", Boolean(shown) && !isOf(shown, game));
  drawViewer(board, shown, lifted, choices);
  drawFindings(shown, findingActions);
  if (typedFor !== game?.id) field("true-move").value = "";
  typedFor = game?.id;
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
  byId("split").hidden = !game.sheets[1].trim();
  const lone = game.sheets[1].trim()
    ? []
    : games.flatMap((it, index) => (it === game || it.sheets[1].trim() ? [] : [[String(it.id), labelOf(it, index)]]));
  byId("pair-form").hidden = !lone.length;
  redraw("partner", [JSON.stringify(lone)], () => lone.map(([value, label]) => html("option", { value }, label)));
});

function nextToLookAt() {
  const { games } = round();
  const index = games.findIndex(({ id }) => id === round().selected);
  return [...games.slice(index + 1), ...games.slice(0, index)].find((game) => statusOf(game).needsLook);
}

/** @param {string} name @param {(game: Game) => Partial<Game>} edit @param {Parameters<typeof perform>[2]} [plyOf] */
function changeGame(name, edit, plyOf) {
  const game = selected();
  return game && perform(name, (now) => withChanged(now, game.id, edit), plyOf);
}

/** Puts the focus on what is to be done next, with the board in view, unless the user has begun to type elsewhere. */
export function focusNext() {
  if (document.activeElement?.matches("textarea") || !isOf(tab.state.viewing, selected())) return;
  const candidates = ["#choices .primary", "#mend", "#accept", "#next-game", "#download"];
  const game = selected();
  const wanted = game && statusOf(game).needsLook ? candidates : candidates.slice(3);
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

/** The game as it is shown. If its text has changed since, that is checked instead, since the places shown are no longer true. */
function current() {
  const { viewing } = tab.state;
  if (isOf(viewing, selected())) return viewing;
  refresh("the check");
  return undefined;
}

/** Writes a decision about `ply` into the sheets, and goes on to the next doubt. @param {string} name @param {import("./sheets.js").Marked} marked @param {number} ply */
async function decide(name, { sheets, overwritten }, ply) {
  const nextDoubt = (/** @type {Viewing} */ { reply }) =>
    (reply?.doubts?.find((it) => it.ply > ply) ?? reply?.doubts?.[0])?.ply ?? ply;
  await changeGame(name, (game) => ({ ...rewritten(game, sheets), overwritten, isMended: true }), nextDoubt);
  focusNext();
}

/** @type {import("./viewer.js").Choices} */
const choices = {
  go,
  pick,
  confirm(ply, san) {
    const { game, reply } = current() ?? {};
    if (game && reply) decide(`the choice of ${san}`, confirmed(game, reply, ply, san), ply);
  },
  unconfirm(ply) {
    const { game, reply } = current() ?? {};
    const words = reply?.words?.filter((word) => word.ply === ply && word.sure) ?? [];
    if (game) decide("doubting a move again", unconfirmed(game, words), ply - 1);
  },
  stood(ply) {
    const { game, reply } = current() ?? {};
    const word = reply?.words?.find((it) => it.ply === ply && isLegible(it));
    if (game && word) decide(`letting ${word.written} stand`, stood(game, word), ply);
  },
};

/** @type {import("./findings.js").Actions} */
const findingActions = {
  view: (finding) => look("showing the finding", (viewing) => atFinding(viewing, finding), true),
  viewRepair: (finding, repair) =>
    look("showing the repair", (viewing, call) => atRepair(call, viewing, finding, repair), true),
  async viewPly(at) {
    await look("a step", () => ({ cursor: { line: 0, at }, finding: undefined }), true);
    const keep = byId("choices").querySelector("[data-key=keep]");
    if (keep instanceof HTMLElement) keep.focus();
  },
  edit: editAt,
  stood({ line, column, text: written, ply }) {
    const { game } = current() ?? {};
    if (game) decide(`letting ${written} stand`, stood(game, { record: 1, line, column, written }), ply);
  },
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
  if (reveals) byId("games-board").scrollIntoView({ block: "nearest" });
}

/** @param {(cursor: Cursor) => Cursor} move */
function go(move) {
  const shown = tab.state.viewing?.tree;
  look("a step", ({ tree, cursor }) => (tree === shown ? { cursor: move(cursor), finding: undefined } : {}));
}

/** Has the server judge the true move at `ply`, and confirms it. @param {Attempt} attempt @param {(viewing: Viewing) => number} plyOf */
async function offerMove(attempt, plyOf) {
  const viewing = current();
  if (!viewing) return;
  const ply = plyOf(viewing);
  await tab.act({
    name: attempt.notation ?? `${attempt.start}-${attempt.end}`,
    async run(_, call) {
      if (!viewing.reply || viewing.cursor.line)
        throw new Failure("Moves are chosen in a mended game's main line. Press Mend first, or edit the sheet.", "");
      const moves = viewing.reply.plies?.slice(0, ply - 1).map(({ played }) => played.uci);
      const san = await judged(call, { ...viewing.start, moves }, attempt, viewing.reply.pieceLetters ?? []);
      if (!isOf(viewing, selected())) throw new Failure("The game has changed since that move was given.", "");
      const marked = confirmed(viewing.game, viewing.reply, ply, san);
      consume("true-move", attempt.notation ?? "");
      // What follows goes through the queue, so it cannot be awaited here.
      decide(`the choice of ${san}`, marked, ply);
      return {};
    },
  });
}

/** A move on the board is the one that follows the position shown. @param {string} from @param {string} to */
function moveOnBoard(from, to) {
  tab.set({ lifted: undefined });
  return offerMove(between(from, to), (viewing) => viewing.cursor.at + Number(!doubtAt(viewing)));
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
  byId("undo-round").focus();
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
on("true-form", "submit", () => {
  const notation = field("true-move").value;
  if (notation.trim()) offerMove({ notation }, ({ cursor }) => cursor.at);
});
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
