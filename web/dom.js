// Builds elements. Strings only ever become text nodes, so nothing typed or received can become markup.

/** @typedef {Node | string} Child */

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, string>} attributes
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Record<string, string>} attributes
 * @param {Child[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  for (const child of children) element.append(child);
  return element;
}

/**
 * @param {Child} label
 * @param {() => void} action
 * @param {Record<string, string>} attributes
 */
export function button(label, action, attributes = {}) {
  const element = html("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", action);
  return element;
}

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

/** An input, select or text area, which are alike in all that the page uses. @param {string} id */
export function field(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/**
 * @param {string} id
 * @param {"click" | "change" | "submit"} type
 * @param {() => void} action
 */
export function on(id, type, action) {
  byId(id).addEventListener(type, (event) => {
    if (type === "submit") event.preventDefault();
    action();
  });
}

/**
 * Fills a verdict box, which is a live region and so is read aloud.
 * @param {HTMLElement} box
 * @param {"plain" | "good" | "bad" | "error"} tone
 * @param {string} title
 * @param {Child} detail
 */
export function announce(box, tone, title, detail) {
  box.dataset.tone = tone;
  box.replaceChildren(html("strong", {}, title), " ", html("p", {}, detail));
}

/** The language that the server is asked to answer in. */
export function language() {
  return field("language").value;
}

/** Marks one of the server's sentences, so that a screen reader picks the right voice. @param {string} sentence */
export function translated(sentence) {
  return html("span", { lang: language() }, sentence);
}
