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
 * @typedef {object} Saying
 * @property {"plain" | "good" | "bad" | "warn"} tone
 * @property {string} title
 * @property {string} detail
 * @property {string} [lang]
 */

/** Fills a verdict box, which is a live region and so is read aloud. @param {string} id @param {Saying | undefined} saying */
export function announce(id, saying) {
  redraw(id, [JSON.stringify(saying)], () =>
    saying ? [html("strong", {}, saying.title), " ", html("p", {}, saying.detail)] : [],
  );
  byId(id).dataset.tone = saying?.tone ?? "plain";
  byId(id).lang = saying?.lang ?? "en";
}

/** @type {Map<string, unknown[]>} */
const drawnFrom = new Map();

/**
 * Replaces an element's children only if what they are made from has changed, and keeps its scroll. The focus goes
 * to the new child with the same `data-key`.
 * @param {string} id @param {unknown[]} sources @param {() => Child[]} children
 */
export function redraw(id, sources, children) {
  if (drawnFrom.get(id)?.every((source, index) => source === sources[index])) return;
  drawnFrom.set(id, sources);
  const focused = byId(id).querySelector(":focus")?.getAttribute("data-key");
  const { scrollTop } = byId(id);
  const fragment = new DocumentFragment();
  for (const child of children()) fragment.append(child);
  byId(id).replaceChildren(fragment);
  byId(id).scrollTop = scrollTop;
  const successor = focused && byId(id).querySelector(`[data-key="${focused}"]`);
  if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
}

/** Gives an element its text, or hides it. @param {string} id @param {string | false} text */
export function show(id, text) {
  byId(id).hidden = !text;
  if (text && byId(id).textContent !== text) byId(id).textContent = text;
}

/** @type {Map<string, string>} */
const offered = new Map();

/** Puts a value of the state into a field, unless it holds something else that the user typed. @param {string} id @param {string} value */
export function offer(id, value) {
  if (["", value, offered.get(id)].includes(field(id).value) && offered.get(id) !== value) field(id).value = value;
  offered.set(id, value);
}

/** Lets the next offer replace `typed`, which has been acted on. @param {string} id @param {string} typed */
export function consume(id, typed) {
  if (field(id).value !== typed) return;
  field(id).value = "";
  offered.delete(id);
}

/** The language that the server is asked to answer in. */
export function language() {
  return field("language").value;
}
