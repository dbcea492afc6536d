// The list of a file's games, with their findings.

/** @import {Finding, Repair} from "./types.js" */
/** @import {Entry, Mending, Records} from "./records.js" */
/** @import {Saying} from "./dom.js" */
import { button, html } from "./dom.js";
import { dueIn } from "./fen.js";
import { isFaulty, nameOf, tag } from "./records.js";
import { plural } from "./words.js";

/**
 * @typedef {object} Actions
 * @property {(entry: Entry, finding?: Finding) => void} view
 * @property {(entry: Entry, finding: Finding, repair: Repair) => void} viewRepair
 * @property {(entry: Entry, finding: Finding) => void} edit
 * @property {(entry: Entry) => void} mend
 */

/** @param {Entry[]} entries @returns {Saying} */
export function summary(entries) {
  if (!entries.length) return { tone: "plain", title: "No games", detail: "Paste PGN, or just its moves." };
  const invalid = entries.filter(({ valid }) => !valid).length;
  const warned = entries.filter(({ findings }) => findings?.some(({ error }) => !error)).length;
  const isUndecoded = entries.some(({ text }) => text.includes("\ufffd"));
  const detail = [
    invalid ? `${plural(invalid, "has", "have")} an error.` : "No errors.",
    warned ? `${plural(warned, "has", "have")} a warning.` : "",
    isUndecoded ? "Some characters did not decode, so choose the file's encoding." : "",
  ];
  return { tone: invalid ? "bad" : warned ? "warn" : "good", title: `${plural(entries.length, "game")} checked`, detail: detail.join(" ").trim() };
}

/** @param {Mending} mending */
export function mendingFacts({ reply, doubts }) {
  const end = reply.complete ? "" : ", and not read to its end";
  return `${plural(reply.edits?.length ?? 0, "change")}, ${plural(doubts.length, "doubt")}${end}`;
}

/** @param {Entry} entry @param {Finding} finding @param {string} lang @param {Actions} actions */
function findingItem(entry, finding, lang, actions) {
  const place = `Line ${entry.firstLine - 1 + (finding.line ?? 1)}${finding.text ? `: ${finding.text}` : ""}`;
  const repairs = (finding.repairs ?? []).map((repair) => {
    const title = `${plural(repair.plyCount, "ply", "plies")} would be legal`;
    return button(`${dueIn(entry.start?.fen ?? "", repair.ply - 1)} ${repair.san} for ${repair.written}`, () => actions.viewRepair(entry, finding, repair), { title });
  });
  return html(
    "li",
    {},
    html(
      "div",
      { class: "row" },
      html("span", { class: `badge ${finding.error ? "bad" : "warn"}` }, finding.error ? "Error" : "Warning"),
      entry.start ? button(place, () => actions.view(entry, finding), { class: "link" }) : html("span", {}, place),
      button("Edit the text", () => actions.edit(entry, finding), { class: "link quiet" }),
    ),
    html("p", { lang }, finding.message),
    repairs.length ? html("div", { class: "row" }, html("span", { class: "hint" }, "Change one move"), ...repairs) : "",
  );
}

/** Games with errors come first, then those with warnings. @param {Records} records @param {Actions} actions */
export function cards({ entries = [], mendings, language }, actions) {
  const card = (/** @type {Entry} */ entry) => {
    const [name, mending] = [nameOf(entry), mendings.get(entry.number)];
    const tagged = ["Round", "Board"].map((it) => tag(entry, it) && `${it} ${tag(entry, it)}`);
    const facts = [`Game ${entry.number}`, ...tagged, entry.valid ? "Valid" : "Not valid", plural(entry.plyCount ?? 0, "legal ply", "legal plies"), entry.result];
    const mend = mending ? "See mended" : "Mend";
    const buttons = html(
      "div",
      { class: "row" },
      entry.start ? button("View", () => actions.view(entry), { "aria-label": `View ${name}` }) : "",
      mending || isFaulty(entry) ? button(mend, () => actions.mend(entry), { class: "primary", "aria-label": `${mend} ${name}` }) : "",
    );
    return html(
      "article",
      {},
      html("div", { class: "heading" }, html("h3", {}, name), buttons),
      html("p", { class: "hint facts" }, facts.filter(Boolean).join(" · ")),
      mending ? html("p", {}, `Mended: ${mendingFacts(mending)}.`) : "",
      html("ul", {}, ...(entry.findings ?? []).map((finding) => findingItem(entry, finding, language, actions))),
    );
  };
  const rank = (/** @type {Entry} */ entry) => Number(entry.valid) + Number(!entry.findings);
  const list = html("div");
  entries.toSorted((a, b) => rank(a) - rank(b)).forEach((entry) => list.append(card(entry)));
  return list;
}
