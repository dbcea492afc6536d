// The game that is on the Games tab's board, with the changes and doubts of a mended one.

/** @import {Doubt} from "./types.js" */
/** @import {Mending, Records, Viewing} from "./records.js" */
/** @import {Cursor} from "./stepper.js" */
import { link, positionFields } from "./address.js";
import { Board } from "./board.js";
import { mendingFacts } from "./cards.js";
import { button, byId, html, redraw } from "./dom.js";
import { piecesOf } from "./fen.js";
import { drawStepper, fenAt, nameAt } from "./stepper.js";

/** @typedef {(move: (cursor: Cursor) => Cursor) => void} Go */
/** @typedef {(doubt: Doubt, uci: string) => void} Choose */

const board = new Board(byId("games-board"));

/** @param {Viewing} viewing @param {Mending | undefined} mending */
function drawBoard({ tree, cursor, finding }, mending) {
  const played = finding?.fen ? undefined : tree.lines[cursor.line].plies?.[cursor.at - 1]?.played;
  const own = (cursor.line === 0 && tree.marks?.get(cursor.at)?.split(" ")) || [];
  const marks = Object.fromEntries(["moved", ...own].map((mark) => [mark, [played?.start, played?.end]]));
  const rivals = mending?.doubts.find(({ ply }) => cursor.line === 0 && ply === cursor.at)?.rivals ?? [];
  /** @type {[string, string][]} */
  const arrows = rivals.flatMap(({ start, end }) => (start && start !== end ? [[start, end]] : []));
  board.draw({ pieces: piecesOf(finding?.fen ?? fenAt(tree, cursor)), marks: { ...marks, culprit: finding?.objection?.squares }, arrows });
}

/** @param {Viewing} viewing @param {string} lang */
function caption({ entry, start, tree, cursor, finding }, lang) {
  const moves = tree.lines[0].plies?.slice(0, cursor.at).map(({ played }) => played.san);
  const isAside = cursor.line > 0 || finding?.inVariation;
  const position = isAside ? { ...start, fen: finding?.fen ?? fenAt(tree, cursor) } : { ...start, moves };
  const href = link("play", { ...positionFields(position), try: finding?.objection && finding.text });
  const where = finding?.fen ? `Before ${finding.text?.replace(/\.+$/, "")}.` : cursor.at ? `After ${nameAt(tree, cursor)}.` : "The start.";
  const said = finding?.message ?? (fenAt(tree, cursor) === entry.last?.fen ? entry.last.outcome?.explanation : "");
  return [where, " ", html("span", { lang }, said ?? ""), " ", html("a", { href }, "Open in Play")];
}

/** Each ply that was changed or is in doubt. @param {Viewing} viewing @param {Mending} mending @param {string} lang @param {Go} go @param {Choose} choose */
function notes({ tree }, mending, lang, go, choose) {
  const { reply: { edits = [], plies = [] }, doubts, chosen, other } = mending;
  const item = (/** @type {number} */ at) => {
    const [doubt, choice] = [doubts, chosen].map((all) => all.find(({ ply }) => ply === at));
    const open = doubt ?? choice;
    const offers = open?.rivals.map(({ san, uci }) => button(san, () => choose(open, uci), { "aria-label": `It was ${san}` })) ?? [];
    const keep = doubt ? button(`Keep ${plies[at - 1].played.san}`, () => choose(doubt, plies[at - 1].played.uci)) : "";
    const badge = html("span", { class: `badge ${doubt ? "warn" : "changed"}` }, doubt ? "Doubt" : choice ? "Your choice" : "Change");
    const own = edits.filter(({ ply }) => Math.min(ply, plies.length) === at);
    return html(
      "li",
      { "data-ply": String(at) },
      html("div", { class: "row" }, badge, button(at ? nameAt(tree, { line: 0, at }) : "The start", () => go(() => ({ line: 0, at })), { class: "link" })),
      ...own.map(({ record, message }) => html("p", {}, other ? `Sheet ${record}: ` : "", html("span", { lang }, message))),
      open ? html("div", { class: "row" }, keep, html("span", { class: "hint" }, "Or was it"), ...offers) : "",
    );
  };
  const marked = [...(tree.marks?.keys() ?? [])].sort((a, b) => a - b);
  const heading = html("p", {}, html("strong", {}, "A proposal: "), `${mendingFacts(mending)}. It can be wrong even where it has no doubt.`);
  const isFar = other && 3 * marked.length > plies.length && marked.length > 3;
  const warning = isFar ? html("p", { class: "badge bad" }, "The sheets differ so much that they may not be of one game.") : "";
  return [html("article", {}, heading, warning, html("ul", {}, ...marked.map(item)))];
}

/** @param {Records} records @param {Go} go @param {Choose} choose */
export function drawViewer({ viewing, mendings, language }, go, choose) {
  const mending = viewing?.isMended ? mendings.get(viewing.entry.number) : undefined;
  byId("games-table").classList.toggle("empty", !viewing);
  if (viewing) drawBoard(viewing, mending);
  else board.draw({});
  redraw("caption", [viewing], () => (viewing ? caption(viewing, language) : []));
  drawStepper("game-line", viewing?.tree, viewing?.cursor, go);
  redraw("notes", [viewing?.tree, mending], () => (viewing && mending ? notes(viewing, mending, language, go, choose) : []));
  for (const item of byId("notes").querySelectorAll("li")) {
    const isCurrent = viewing?.cursor.line === 0 && item.dataset.ply === String(viewing.cursor.at);
    if (isCurrent && !item.ariaCurrent && item.parentElement) item.parentElement.scrollTop = item.offsetTop;
    item.ariaCurrent = isCurrent ? "step" : null;
  }
}
