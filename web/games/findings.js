// What the server found in the selected game: its findings, and the plies that mending changed or doubts.

/** @import {Finding, Repair} from "../shared/types.js" */
/** @import {Viewing} from "./viewing.js" */
import { button, byId, html, redraw } from "../shared/dom.js";
import { dueIn } from "../shared/fen.js";
import { isPair } from "./round.js";
import { scrollWithin } from "../shared/steady.js";
import { nameAt } from "../shared/stepper.js";
import { account, badge } from "./viewer.js";
import { isIllegalMove } from "./viewing.js";
import { plural } from "../shared/words.js";

/**
 * @typedef {object} Actions
 * @property {(finding: Finding) => void} view
 * @property {(finding: Finding, repair: Repair) => void} viewRepair
 * @property {(ply: number) => void} viewPly
 * @property {(finding: Finding) => void} edit
 * @property {(finding: Finding) => void} stood
 */

/** @param {Viewing} viewing @param {Finding} finding @param {Actions} actions */
function findingItem({ start, tree, language, reply }, finding, actions) {
  const place = `${finding.record === 2 ? "Sheet 2, line" : "Line"} ${finding.line}${finding.text ? `: ${finding.text}` : ""}`;
  const repairs = (finding.repairs ?? []).map((repair) => {
    const title = `${plural(repair.plyCount, "ply", "plies")} would be legal`;
    return button(
      `${dueIn(start.fen ?? "", repair.ply - 1)} ${repair.san} for ${repair.written}`,
      () => actions.viewRepair(finding, repair),
      { title },
    );
  });
  return html(
    "li",
    {},
    html(
      "div",
      { class: "row" },
      html("span", { class: `badge ${finding.error ? "bad" : "warn"}` }, finding.error ? "Error" : "Warning"),
      tree ? button(place, () => actions.view(finding), { class: "link" }) : html("span", {}, place),
      button("Edit the text", () => actions.edit(finding), { class: "link quiet" }),
    ),
    html("p", { lang: language }, finding.message),
    repairs.length
      ? html("div", { class: "row" }, html("span", { class: "hint" }, "See it with one move changed"), ...repairs)
      : "",
    !reply && isIllegalMove(finding) ? stoodRow(finding, actions) : "",
  );
}

/** @param {Finding} finding @param {Actions} actions */
function stoodRow(finding, { stood }) {
  return html(
    "div",
    { class: "row" },
    button("It was really played", () => stood(finding), { "data-once": "" }),
  );
}

/** Why a mended game has been changed. @param {Viewing} viewing @param {Actions} actions */
function causeRow({ illegal, start, language }, actions) {
  if (!illegal) return "";
  const move = `${dueIn(start.fen ?? "", illegal.ply - 1)} ${illegal.text}`;
  const cause = html("p", {}, `As written, ${move} is illegal. `, html("span", { lang: language }, illegal.message));
  return html("div", { class: "row" }, cause, stoodRow(illegal, actions));
}

/** @param {Viewing} viewing @param {Actions} actions */
function report(viewing, actions) {
  const { problem, findings, reply, tree, game } = viewing;
  const marked = [...(tree?.marks?.keys() ?? [])].sort((a, b) => a - b);
  const item = (/** @type {number} */ at) => {
    const name = at && tree ? nameAt(tree, { line: 0, at }) : "The start";
    const heading = html(
      "div",
      { class: "row" },
      tree ? badge(tree, at) : "",
      button(name, () => actions.viewPly(at), { class: "link" }),
    );
    return html("li", { "data-ply": String(at) }, heading, ...account(viewing, at));
  };
  const { edits = [], doubts = [], plies = [], pieceLetters = [], complete } = reply ?? {};
  const codes = reply ? pieceLetters : [game.check?.letters ?? "en"];
  const letters = codes.some((code) => code !== "en") ? ` Piece letters: ${codes.join(" and ")}.` : "";
  const facts = `${plural(edits.length, "change")}, ${plural(doubts.length, "doubt")}${complete ? "" : ", and not read to its end"}.${letters}`;
  const isFar = isPair(game) && 3 * marked.length > plies.length && marked.length > 6;
  return [
    problem ? html("p", { class: "bad" }, problem) : "",
    reply ? html("p", {}, html("strong", {}, "Mended: "), facts) : "",
    !reply && !problem && !findings.length ? html("p", {}, `The check found nothing wrong.${letters}`) : "",
    isFar ? html("p", { class: "bad" }, "The sheets differ so much that they may not be of one game.") : "",
    causeRow(viewing, actions),
    html("ul", {}, ...findings.map((finding) => findingItem(viewing, finding, actions)), ...marked.map(item)),
  ];
}

/** @param {Viewing | undefined} viewing @param {Actions} actions */
export function drawFindings(viewing, actions) {
  redraw("findings", [viewing?.findings], () => (viewing ? report(viewing, actions) : []));
  for (const item of byId("findings").querySelectorAll("li")) {
    const isCurrent = viewing?.cursor.line === 0 && item.dataset.ply === String(viewing.cursor.at);
    if (isCurrent && !item.ariaCurrent && item.parentElement) scrollWithin(item.parentElement, item);
    item.ariaCurrent = isCurrent ? "step" : null;
  }
}
