// The Games view: findings in PGN, the faulty move on a board, and repairs.

/** @import {Call, Finding, GameReport, Position, Repair} from "./types.js" */
/** @import {Fields} from "./address.js" */
import { link, positionFields, save } from "./address.js";
import { runner } from "./api.js";
import { Board } from "./board.js";
import { announce, button, byId, field, html, language, on, translated } from "./dom.js";
import { stepper } from "./stepper.js";
import { numbered, pliesBefore, plural, situation } from "./words.js";

/** Longer links get cut short by chat programs, and a cut game would mislead. */
const MAX_LINKED_CHARACTERS = 4000;
/** The server's limit on a request. A far larger file would also stall the text area. */
const MAX_FILE_BYTES = 1 << 20;
const EXAMPLE = `[White "Ann"]
[Black "Bob"]

1. e4 e5 2. Nf3 Nc6 3. Bb5 h6 4. Ba4 b5 5. Bxb5 axb5 *

[White "Cy"]
[Black "Di"]

1. f3 e5 2. g4 Qh4# 1-0
`;

const verdict = byId("games-verdict");
const run = runner(verdict, byId("games-calls"));
const board = new Board(byId("games-board"));
const input = field("pgn");

/** The text that the reports are about, which the user may since have edited. */
let checked = "";
/** @type {GameReport[]} */
let reports = [];

function remember() {
  save("games", { pgn: checked.length <= MAX_LINKED_CHARACTERS ? checked : "" });
}

/** Games with errors come first, then those with warnings. @param {boolean} more */
function list(more) {
  const rank = (/** @type {GameReport} */ game) => Number(game.valid) + Number(!game.findings);
  const cards = reports.map((game, index) => ({ game, number: index + 1 })).sort((a, b) => rank(a.game) - rank(b.game));
  byId("reports").replaceChildren(html("div", {}, ...cards.map(({ game, number }) => card(game, number))));
  byId("more").hidden = !more;
  byId("game-line").replaceChildren();
  byId("caption").textContent = reports.length ? "Choose a game or a finding to see it here." : "";
  board.draw({});
}

/** @param {string} pgn @param {GameReport[]} earlier the reports already in hand */
function check(pgn, earlier = []) {
  return run(async (call) => {
    const request = { pgn, language: language(), includePlies: true, includeRepairs: true, skipGames: earlier.length || undefined };
    const { games = [], more = false } = await call("ValidateGames", request);
    checked = pgn;
    reports = [...earlier, ...games];
    remember();
    list(more);
    if (!reports.length) return announce(verdict, "plain", "No games", "Paste PGN, or just its moves.");
    const faulty = reports.filter(({ valid }) => !valid).length;
    const detail = faulty ? `${plural(faulty, "has", "have")} an error.` : "No errors.";
    announce(verdict, faulty ? "bad" : "good", `${plural(reports.length, "game")} checked`, detail);
    // The board opens on the first fault, which is what the user came for.
    const game = games.find(({ valid, start }) => !valid && start) ?? games.find(({ start }) => start);
    const finding = game?.findings?.find(({ fen, inVariation }) => fen && !inVariation);
    if (!game) return;
    const moves = mainLine(game);
    offerLine(game, nameOf(game), moves).mark(moves.length);
    await showPosition(call, { ...game.start, moves }, finding);
  });
}

/** @param {GameReport} game */
function mainLine(game) {
  return game.plies?.map(({ played }) => played.san) ?? [];
}

/** @param {GameReport} game */
function pliesBeforeGame(game) {
  return game.last ? pliesBefore(game.last) - (game.plyCount ?? 0) : 0;
}

/** @param {GameReport} game */
function nameOf({ tags = [] }) {
  const [white, black] = ["white", "black"].map((side) => tags.find(({ name }) => name.toLowerCase() === side)?.value);
  return white || black ? `${white ?? "?"} – ${black ?? "?"}` : "Unnamed game";
}

/** @param {Call} call @param {Position} position @param {Finding} [finding] */
async function showPosition(call, position, finding) {
  const { state } = await call("DescribePosition", { position });
  board.draw({ pieces: state.pieces, marks: { culprit: finding?.objection?.squares } });
  const last = position.moves?.at(-1);
  const where = finding?.objection ? `Before ${finding.text}. ` : last ? `After ${last}. ` : "";
  const href = link("play", { ...positionFields(position), try: finding?.objection && finding.text });
  byId("caption").replaceChildren(`${where}${situation(state)} `, html("a", { href }, "Open in Play"));
}

/** @param {GameReport} game @param {string} name @param {string[]} moves */
function offerLine(game, name, moves) {
  const line = stepper(name, numbered(moves, pliesBeforeGame(game)), (count) =>
    run((call) => showPosition(call, { ...game.start, moves: moves.slice(0, count) })),
  );
  byId("game-line").replaceChildren(line.element);
  return line;
}

/** On a phone, the board is a screen away from the findings. */
function revealBoard() {
  byId("games-board").scrollIntoView({ block: "nearest" });
}

/** @param {Finding} finding */
function selectText({ line = 1, column = 1, text = "" }) {
  if (input.value !== checked) return;
  const lines = checked.split("\n");
  // The server counts characters, and a text area counts UTF-16 units.
  const lead = [...(lines[line - 1] ?? "")].slice(0, column - 1).join("");
  const offset = [...lines.slice(0, line - 1), lead].join("\n").length;
  input.focus({ preventScroll: true });
  input.setSelectionRange(offset, offset + text.length);
  input.scrollTop = (input.scrollHeight * offset) / checked.length - input.clientHeight / 2;
}

/** @param {GameReport} game @param {Finding} finding */
function jumpTo(game, finding) {
  selectText(finding);
  if (!game.start) return;
  const moves = mainLine(game);
  const count = finding.ply ? finding.ply - 1 : moves.length;
  offerLine(game, nameOf(game), moves).mark(finding.inVariation ? 0 : count);
  const position = finding.inVariation && finding.fen ? { fen: finding.fen } : { moves: moves.slice(0, count) };
  run((call) => showPosition(call, { ...game.start, ...position }, finding));
  revealBoard();
}

/** The report's plies stop at the fault, so the repaired line ends there too. @param {GameReport} game @param {Finding} finding @param {Repair} repair */
function viewRepair(game, finding, repair) {
  const moves = [...mainLine(game), finding.text ?? ""].with(repair.ply - 1, repair.san).slice(0, repair.plyCount);
  offerLine(game, `Repaired: ${repair.san} for ${repair.written}`, moves).go(repair.ply);
  revealBoard();
}

/** @param {GameReport} game @param {Finding} finding */
function findingItem(game, finding) {
  const place = `Line ${finding.line ?? 1}${finding.text ? `: ${finding.text}` : ""}`;
  const repairs = (finding.repairs ?? []).map((repair) => {
    const label = `${numbered([repair.san], pliesBeforeGame(game) + repair.ply - 1)} for ${repair.written}`;
    return button(label, () => viewRepair(game, finding, repair), { title: `${plural(repair.plyCount, "ply", "plies")} would be legal` });
  });
  const kind = html("span", { class: `badge ${finding.error ? "bad" : "warn"}` }, finding.error ? "Error" : "Warning");
  return html(
    "li",
    {},
    html("div", { class: "row" }, kind, button(place, () => jumpTo(game, finding), { class: "link" })),
    html("p", {}, translated(finding.message)),
    repairs.length ? html("div", { class: "row" }, html("span", { class: "hint" }, "Repairs"), ...repairs) : "",
  );
}

/** @param {GameReport} game @param {number} number its place in the file */
function card(game, number) {
  const view = () => {
    offerLine(game, nameOf(game), mainLine(game)).go(Infinity);
    revealBoard();
  };
  const facts = [`Game ${number}`, game.valid ? "Valid" : "Not valid", plural(game.plyCount ?? 0, "legal ply", "legal plies"), game.result];
  const heading = html(
    "div",
    { class: "row" },
    html("h3", {}, nameOf(game)),
    html("span", { class: "hint" }, facts.filter(Boolean).join(" · ")),
    game.start ? button("View", view, { "aria-label": `View ${nameOf(game)}` }) : "",
  );
  return html("article", {}, heading, html("ul", {}, ...(game.findings ?? []).map((finding) => findingItem(game, finding))));
}

/** @param {string} pgn */
function fillAndCheck(pgn) {
  input.value = pgn;
  // Read back, since a text area changes line ends and findings are located in its text.
  check(input.value);
}

/** @param {File | undefined} file */
async function open(file) {
  if (!file) return;
  if (file.size > MAX_FILE_BYTES) {
    // The last file's reports would pass for this one's.
    reports = [];
    list(false);
    return announce(verdict, "error", "That file is too large", "A request holds 1 MiB. The command “arbiter check” reads any size.");
  }
  await file.text().then(fillAndCheck, () => announce(verdict, "error", "That did not work", "The file cannot be read."));
}

/** @param {Fields} fields */
export function restore({ pgn }) {
  if (pgn) fillAndCheck(pgn);
  else if (!checked) announce(verdict, "plain", "Check a game record", "Arbiter finds the faulty move, and proposes what was really played.");
}

export function translate() {
  remember();
  if (checked) check(checked);
}

on("pgn-form", "submit", () => check(input.value));
on("pgn-example", "click", () => fillAndCheck(EXAMPLE));
on("pgn-open", "click", () => byId("pgn-file").click());
on("pgn-file", "change", () => {
  open(field("pgn-file").files?.[0]);
  // Otherwise choosing the same file again, once mended, would not count as a change.
  field("pgn-file").value = "";
});
on("more", "click", () => check(checked, reports));
byId("games-view").addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
byId("games-view").addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (file) event.preventDefault();
  open(file);
});
