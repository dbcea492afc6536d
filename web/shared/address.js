// Keeps each view's state in the address, as "#view?name=value". A fragment is never sent to the server.
//
// Several entries of the browser's history may be about one subject, such as a game, each as it was when the user
// left. So an entry names its subject, and Back finds that subject as it is now.

/** @import {Position, Variant} from "./types.js" */
import { byId, language } from "./dom.js";

/** @typedef {Record<string, string | undefined>} Fields */

/** Whether the address was reached by a reload, Back or Forward, and not by a link. */
export function isOwnEntry() {
  return history.state !== null;
}

/** @param {string} view @param {Fields} fields */
export function link(view, fields) {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(fields)) if (value) query.set(name, value);
  // Slashes are legal in a fragment, and keep a FEN readable.
  return `#${view}${query.size ? "?" : ""}${query.toString().replaceAll("%2F", "/")}`;
}

/** @param {string} hash @returns {{view: string, fields: Fields}} */
function parse(hash) {
  const [view, ...query] = hash.slice(1).split("?");
  return { view, fields: Object.fromEntries(new URLSearchParams(query.join("?"))) };
}

/**
 * What the address asks for, which becomes its view's subject.
 * @param {string[]} views the first is the default @returns {{view: string, fields: Fields, lang?: string}}
 */
export function arrive(views) {
  const asked = parse(location.hash);
  const view = views.includes(asked.view) ? asked.view : views[0];
  const { lang, ...fields } = asked.fields;
  const subject = history.state?.subject;
  if (subject === undefined) {
    if (link(view, fields) !== stored(view)) beginSubject(view);
    return { view, fields, lang };
  }
  store(`${view} subject`, subject);
  const latest = stored(`${view} ${subject}`);
  return { view, fields: latest ? parse(latest).fields : fields, lang };
}

/** @param {string} view */
function beginSubject(view) {
  store(`${view} subject`, String(Math.random()));
}

/** Records a view's state in its tab, and in the address if the view is showing. @param {string} view @param {Fields} fields */
export function save(view, fields) {
  const [href, subject] = [link(view, fields), stored(`${view} subject`)];
  byId(`${view}-tab`).setAttribute("href", href);
  store(view, href);
  store(`${view} ${subject}`, href);
  if (byId(`${view}-view`).hidden) return;
  history.replaceState({ subject }, "", link(view, { ...fields, lang: language() === "en" ? "" : language() }));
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

/** Lets the browser's Back button return to the view's present subject, which another is about to replace. @param {string} view */
export function keepForBack(view) {
  beginSubject(view);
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
