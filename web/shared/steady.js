// Keeps the page still under the user's hand, so that a press does one thing, and to the control that it was meant for.
//
// A drawing leaves the control that was last touched where it is. Under a pointer the page scrolls only to show
// what a control leads to. The second click of a double click, and the repeats of a held Enter, press nothing new.

/** @type {Element | undefined} */
let touched;
/** It stands in for `touched` once that has been drawn anew. @type {Element | null | undefined} */
let container;
let isByPointer = false;
/** The control of the last click, and where it was then. @type {{control: Element, place: string} | undefined} */
let clicked;

/** The element that the user last pressed or typed in, other than in a notice. */
export const lastTouched = () => touched;
export const usesPointer = () => isByPointer;

/** @param {Element} element */
function isOnScreen(element) {
  const { top, bottom, height } = element.getBoundingClientRect();
  return height > 0 && bottom > 0 && top < innerHeight;
}

/** Draws, and scrolls by as much as that has moved the control that was last touched. @param {() => void} draw */
export function steadily(draw) {
  const tops = [touched, container].flatMap((element) =>
    element && isOnScreen(element) ? [{ element, top: element.getBoundingClientRect().top }] : [],
  );
  draw();
  const anchor = tops.find(({ element }) => element.checkVisibility());
  if (anchor) scrollBy(0, anchor.element.getBoundingClientRect().top - anchor.top);
}

/** Scrolls to a board's table, if the middle of the board is off the screen. @param {Element} board */
export function reveal(board) {
  const { top, height } = board.getBoundingClientRect();
  const middle = top + height / 2;
  if (middle < 0 || middle > innerHeight) board.closest(".table")?.scrollIntoView();
}

/** Moves the focus. Only the keyboard's user needs to see where it went. @param {Element | null} element */
export function focusOn(element) {
  if (element instanceof HTMLElement) element.focus({ preventScroll: isByPointer });
}

/** Scrolls a list to an item, unless that is in view or has just been pressed. @param {Element} list @param {HTMLElement} item */
export function scrollWithin(list, item) {
  const top = item.offsetTop - list.scrollTop;
  if ((top >= 0 && top + item.offsetHeight <= list.clientHeight) || (isByPointer && item.contains(touched ?? null)))
    return;
  list.scrollTop = item.offsetTop - Math.max(0, list.clientHeight - item.offsetHeight) / 2;
}

/** @param {Element} control */
function placeOf(control) {
  const { x, y } = control.getBoundingClientRect();
  return `${Math.round(x)} ${Math.round(y)}`;
}

/** @param {Event} event */
function ignore(event) {
  event.preventDefault();
  event.stopPropagation();
}

for (const type of ["pointerdown", "keydown"]) {
  const note = (/** @type {Event} */ { target }) => {
    isByPointer = type === "pointerdown";
    if (!(target instanceof Element) || target.closest(".notice")) return;
    touched = target;
    container = target.parentElement?.closest("[id]");
  };
  addEventListener(type, note, { capture: true });
}
addEventListener("hashchange", () => (touched = container = undefined));
addEventListener(
  "keydown",
  (event) => event.repeat && event.key === "Enter" && !(event.target instanceof HTMLTextAreaElement) && ignore(event),
  { capture: true },
);
addEventListener(
  "click",
  (event) => {
    if (!(event.target instanceof Element) || !event.detail) return;
    const control = event.target.closest("button, a, label") ?? event.target;
    const hasMoved = clicked && placeOf(clicked.control) !== clicked.place;
    if (event.detail > 1 && (hasMoved || control.matches("[data-once]"))) ignore(event);
    else clicked = { control, place: placeOf(control) };
  },
  { capture: true },
);
