// The selected game on the Games tab's board, and the choices about the move that is shown.

/** @import {Move, Word} from "../shared/types.js" */
/** @import {Cursor, Tree} from "../shared/stepper.js" */
/** @import {Viewing} from "./viewing.js" */
import { link, positionFields } from "../shared/address.js";
import { button, byId, html, redraw } from "../shared/dom.js";
import { dueIn, piecesOf, pocketsOf, turnIn } from "../shared/fen.js";
import { player } from "../shared/player.js";
import { isPair } from "./round.js";
import { optionsOf } from "./options.js";
import { drawStepper, fenAt, nameAt } from "../shared/stepper.js";
import { doubtAt } from "./viewing.js";

/**
 * @typedef {object} Choices
 * @property {(move: (cursor: Cursor) => Cursor) => void} go
 * @property {(spot: string) => void} pick
 * @property {(ply: number, san: string) => void} confirm
 * @property {(ply: number) => void} unconfirm
 * @property {(word: Word) => void} stood
 */

/** @param {Viewing} viewing @param {Tree} tree */
function fenShown(viewing, tree) {
  const { cursor, finding } = viewing;
  return finding?.fen || fenAt(tree, doubtAt(viewing) ? { line: 0, at: cursor.at - 1 } : cursor);
}

/** @param {import("../shared/board.js").Board} board @param {Viewing} viewing @param {Tree} tree @param {string | undefined} selected */
function drawBoard(board, viewing, tree, selected) {
  const { cursor, finding } = viewing;
  const doubt = doubtAt(viewing);
  const played = finding?.fen ? undefined : tree.lines[cursor.line].plies?.[cursor.at - 1]?.played;
  const own = (cursor.line === 0 && tree.marks?.get(cursor.at)?.split(" ")) || [];
  const marks = Object.fromEntries(["moved", ...own].map((mark) => [mark, [played?.start, played?.end]]));
  const arrow = (/** @type {Move} */ { start, end }) =>
    start && start !== end ? [/** @type {[string, string]} */ ([start, end])] : [];
  const rivals = optionsOf(viewing).flatMap(({ rival }) => rival ?? []);
  const arrows = doubt && played ? [played, ...rivals].flatMap(arrow) : [];
  board.draw({
    pieces: piecesOf(fenShown(viewing, tree)),
    marks: { ...marks, culprit: finding?.objection?.squares, selected: [selected] },
    arrows,
  });
}

/** @param {Viewing} viewing @param {Tree} tree */
function caption(viewing, tree) {
  const { start, cursor, finding, end, language } = viewing;
  const isBefore = Boolean(doubtAt(viewing));
  const moves = tree.lines[0].plies?.slice(0, cursor.at - Number(isBefore)).map(({ played }) => played.san);
  const position =
    cursor.line > 0 || finding?.inVariation ? { ...start, fen: fenShown(viewing, tree) } : { ...start, moves };
  const href = link("play", { ...positionFields(position), try: finding?.objection && finding.text });
  const stepped = cursor.at ? `${isBefore ? "Before" : "After"} ${nameAt(tree, cursor)}.` : "The start.";
  const where = finding?.fen ? `Before ${finding.text.replace(/\.+$/, "")}.` : stepped;
  const said = finding?.message ?? (fenShown(viewing, tree) === end?.fen ? end.explanation : "");
  return [where, " ", html("span", { lang: language }, said), " ", html("a", { href }, "Open in Play")];
}

/** What mending made of a ply. @param {Viewing} viewing @param {number} at */
export function account({ reply, game, language, start }, at) {
  const { edits = [], plies = [], doubts = [] } = reply ?? {};
  const { note, chosenAt } = doubts.find(({ ply }) => ply === at) ?? {};
  const chosen = chosenAt && `${dueIn(start.fen ?? "", chosenAt - 1)} ${plies[at - 1]?.played.san}`;
  const moved = chosen ? html("p", { class: "bad" }, `You chose this as ${chosen}, and it has moved here.`) : "";
  const changes = edits
    .filter(({ ply }) => Math.min(ply, plies.length) === at)
    .map(({ record, message }) =>
      html("p", {}, isPair(game) ? `Sheet ${record}: ` : "", html("span", { lang: language }, message)),
    );
  return [moved, ...changes, note ? html("p", { lang: language }, note) : ""];
}

/** @param {Tree} tree @param {number} at */
export function badge({ marks }, at) {
  const own = marks?.get(at) ?? "";
  if (own.includes("doubtful")) return html("span", { class: "badge warn" }, "Doubt");
  if (own.includes("sure")) return html("span", { class: "badge good" }, "Sure");
  return own ? html("span", { class: "badge changed" }, "Change") : "";
}

/** @param {string} key by which the focus finds a button's successor */
const once = (key) => ({ "data-once": "", "data-key": key });

/** @param {Viewing} viewing @param {Tree} tree @param {Choices} choices */
function decision(viewing, tree, { confirm, unconfirm }) {
  const { at } = viewing.cursor;
  const san = tree.lines[0].plies?.[at - 1].played.san ?? "";
  const doubt = doubtAt(viewing);
  const isSure = viewing.reply?.words?.some(({ ply, sure }) => ply === at && sure);
  const keep = button(`Keep ${san}`, () => confirm(at, san), { ...once("keep"), class: doubt ? "primary" : "" });
  const takeBack = button("Not sure after all", () => unconfirm(at), once(doubt ? "take back" : "keep"));
  return [
    html(
      "div",
      { class: "row" },
      badge(tree, at),
      html("h3", {}, nameAt(tree, viewing.cursor)),
      html("span", { id: "stood" }),
    ),
    ...account(viewing, at),
    html("div", { class: "row" }, doubt || !isSure ? keep : "", isSure ? takeBack : "", html("span", { id: "rivals" })),
  ];
}

/** They come one by one, after the buttons that are there, and replace none. @param {Viewing} viewing @param {Choices} choices */
function drawOptions(viewing, { confirm, stood }) {
  const options = optionsOf(viewing);
  const rivals = options.flatMap(({ rival }) => rival ?? []);
  const row = byId("rivals");
  if (rivals.length && !row.firstChild) row.append(html("span", { class: "hint" }, "Or was it"));
  for (const { san, uci } of rivals.slice(row.querySelectorAll("button").length))
    row.append(button(san, () => confirm(viewing.cursor.at, san), { ...once(uci), "aria-label": `It was ${san}` }));
  const suspect = options.find((option) => option.suspect)?.suspect;
  if (suspect && !byId("stood").firstChild)
    byId("stood").append(
      button("Illegal, but it stood", () => stood(suspect), { ...once("stood"), class: "link quiet" }),
    );
}

/** @param {import("../shared/board.js").Board} board @param {Viewing | undefined} viewing @param {string | undefined} selected @param {Choices} choices */
export function drawViewer(board, viewing, selected, choices) {
  const tree = viewing?.tree;
  if (viewing && tree) drawBoard(board, viewing, tree, selected);
  else board.draw({});
  const fen = viewing && tree ? fenShown(viewing, tree) : "";
  const state = { turn: turnIn(fen), pockets: pocketsOf(fen) };
  for (const [id, side] of /** @type {const} */ ([
    ["games-far", "SIDE_BLACK"],
    ["games-near", "SIDE_WHITE"],
  ])) {
    byId(id).hidden = !state.pockets;
    redraw(id, [fen], () => player(side, state, choices.pick));
  }
  redraw("caption", [viewing], () => (viewing && tree ? caption(viewing, tree) : []));
  const isOpen = Boolean(
    viewing?.reply && tree && viewing.cursor.line === 0 && viewing.cursor.at > 0 && !viewing.finding,
  );
  byId("decision").hidden = !isOpen;
  redraw("choices", [viewing], () => (viewing && tree && isOpen ? decision(viewing, tree, choices) : []));
  if (viewing && isOpen) drawOptions(viewing, choices);
  drawStepper("game-line", tree, viewing?.cursor, choices.go);
}
