// Keeps each view's state in the address, as "#view?name=value". A fragment is never sent to the server.

/** @import {Position, Variant} from "./types.js" */
import { byId, language } from "./dom.js";

/** @typedef {Record<string, string | undefined>} Fields */

/** Marks the entries of the browser's history that the page has written. */
const OWN_ENTRY = "arbiter";

/** Whether the address was reached by a reload, Back or Forward, and not by a link. */
export function isOwnEntry() {
  return history.state === OWN_ENTRY;
}

/** @param {string} view @param {Fields} fields */
export function link(view, fields) {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(fields)) if (value) query.set(name, value);
  // Slashes are legal in a fragment, and keep a FEN readable.
  return `#${view}${query.size ? "?" : ""}${query.toString().replaceAll("%2F", "/")}`;
}

/** @returns {{view: string, fields: Fields}} */
export function readAddress() {
  const [view, ...query] = location.hash.slice(1).split("?");
  return { view, fields: Object.fromEntries(new URLSearchParams(query.join("?"))) };
}

/** Records a view's state in its tab, and in the address if the view is showing. @param {string} view @param {Fields} fields */
export function save(view, fields) {
  byId(`${view}-tab`).setAttribute("href", link(view, fields));
  store(view, link(view, fields));
  if (byId(`${view}-view`).hidden) return;
  history.replaceState(OWN_ENTRY, "", link(view, { ...fields, lang: language() === "en" ? "" : language() }));
}

/** Keeps text through a reload, if the browser allows it and has room. @param {string} key @param {string} text */
export function store(key, text) {
  try {
    sessionStorage.removeItem(key);
    sessionStorage.setItem(key, text);
  } catch {
    // The page works without it.
  }
}

/** @param {string} key */
export function stored(key) {
  try {
    return sessionStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

/** Lets the browser's Back button return to the present state. */
export function keepForBack() {
  history.pushState(null, "", location.href);
}

/** @param {Position} position @returns {Fields} */
export function positionFields({ variant, fen, chess960Number, chess960, composed, moves }) {
  return {
    variant: variant?.replace(/^VARIANT_(STANDARD)?/, "").toLowerCase(),
    fen,
    number: chess960Number?.toString(),
    castling: chess960 ? "960" : "",
    composed: composed ? "1" : "",
    moves: moves?.join(" "),
  };
}

/** @param {Fields} fields @returns {Position} */
export function positionFrom({ variant, fen, number, castling, composed, moves }) {
  return {
    variant:
      variant && variant !== "standard" ? /** @type {Variant} */ (`VARIANT_${variant.toUpperCase()}`) : undefined,
    fen: fen || undefined,
    chess960Number: number ? Number(number) : undefined,
    chess960: castling === "960" || undefined,
    composed: Boolean(composed) || undefined,
    moves: moves?.split(" ").filter(Boolean),
  };
}
