// A tab has one state, from which all of it is drawn, and one queue, through which every action goes.
//
// An action sees the state that the actions before it have left, and its change is made whole or not at all.
// So a failure changes nothing: it is told beside the verdict, and can be tried again.

/** @import {Call, Methods} from "./types.js" */
/** @import {Fields} from "./address.js" */
import { save } from "./address.js";
import { Failure, failureOf, post, urlOf } from "./api.js";
import { showCall } from "./commands.js";
import { button, byId, html } from "./dom.js";
import { focusOn, lastTouched, steadily, usesPointer } from "./steady.js";

/** A shorter wait is not worth a word. */
const SLOW_MS = 250;
const SHOWN_CALLS = 3;

/**
 * @template S
 * @typedef {object} Action
 * @property {string} name what the user asked for
 * @property {(state: S, call: Call) => Promise<Partial<S>> | Partial<S>} run
 * @property {(state: S) => boolean} [holdsBack] whether, given its result, the actions behind it should not go ahead
 * @property {() => void} [onFailure]
 * @property {() => void} [retry] takes the place of trying it again, if it came from fields that may have changed since
 */

/** @template S */
export class Tab {
  /** @type {{action: Action<S>, done: () => void}[]} */
  #queue = [];
  #waiting = new AbortController();
  #name;
  #draw;
  #fields;

  /** @param {string} name @param {S} state @param {(state: S) => void} draw @param {(state: S) => Fields} fields for the address */
  constructor(name, state, draw, fields) {
    this.#name = name;
    this.state = state;
    this.#draw = (/** @type {S} */ now) => steadily(() => draw(now));
    this.#fields = fields;
  }

  /** A change that needs no server, and so waits for nothing. @param {Partial<S>} change */
  set(change) {
    this.state = { ...this.state, ...change };
    this.#draw(this.state);
  }

  /** Resolves when the action has been done or given up. @param {Action<S>} action @returns {Promise<void>} */
  act(action) {
    return new Promise((done) => {
      if (this.#queue.push({ action, done }) === 1) this.#work();
    });
  }

  draw() {
    this.#draw(this.state);
    // Browsers limit how often the address may change, so a run of actions changes it once.
    if (this.#queue.length <= 1) save(this.#name, this.#fields(this.state));
  }

  async #work() {
    const view = byId(`${this.#name}-view`);
    view.ariaBusy = "true";
    this.#tell();
    this.#waiting = new AbortController();
    const stop = button("Stop waiting", () => this.#waiting.abort());
    const slow = setTimeout(() => this.#tell("Waiting for the server…", [stop]), SLOW_MS);
    let problem;
    while (this.#queue.length && !problem) problem = await this.#step(this.#queue[0].action);
    clearTimeout(slow);
    const undone = this.#queue.splice(0);
    this.draw();
    if (problem)
      this.#complain(
        problem,
        undone.map(({ action }) => action),
      );
    else this.#tell();
    undone.forEach(({ done }) => done());
    view.ariaBusy = "false";
  }

  /** Does the first action, and gives what stops the queue, if anything does. @param {Action<S>} action */
  async #step(action) {
    /** @type {(() => HTMLElement)[]} */
    const shown = [];
    try {
      const change = await action.run(this.state, (method, request) => this.#call(method, request, shown));
      this.state = { ...this.state, ...change };
    } catch (error) {
      if (error instanceof Failure) return error;
      reportError(error);
      return new Failure("The page met a bug.");
    } finally {
      if (shown.length) byId(`${this.#name}-calls`).replaceChildren(...shown.reverse().map((draw) => draw()));
    }
    this.draw();
    this.#queue.shift()?.done();
    return this.#queue.length && action.holdsBack?.(this.state)
      ? new Failure("What came after it was held back.")
      : undefined;
  }

  /** @param {keyof Methods} method @param {object} request @param {(() => HTMLElement)[]} shown the last few calls */
  async #call(method, request, shown) {
    /** @type {Awaited<ReturnType<typeof post>> | undefined} */
    let answer;
    try {
      answer = await post(method, request, this.#waiting.signal);
    } finally {
      if (shown.push(() => showCall(urlOf(method), method, request, answer?.reply)) > SHOWN_CALLS) shown.shift();
    }
    if (!answer.ok) throw failureOf(answer.reply ?? {});
    return answer.reply;
  }

  /** @param {Failure} failure @param {Action<S>[]} undone */
  #complain(failure, undone) {
    undone[0].onFailure?.();
    const dismiss = () => {
      focusOn(lastTouched() ?? null);
      this.#tell();
    };
    const again = button("Try again", () => {
      dismiss();
      undone.forEach((action) => (action.retry ? action.retry() : this.act(action)));
    });
    const names = html(
      "p",
      { class: "hint" },
      `Not done: ${undone
        .map(({ name }) => name)
        .filter((name, index, all) => name !== all[index - 1])
        .join(", ")}.`,
    );
    const buttons = html("div", { class: "row" }, failure.field === undefined ? again : "", button("Dismiss", dismiss));
    // It stands under the control that it is about.
    const [view, notice] = [byId(`${this.#name}-view`), byId(`${this.#name}-notice`)];
    const anchor = lastTouched()?.closest(".panel > *, .table > *");
    this.#tell();
    if (anchor?.checkVisibility() && view.contains(anchor)) anchor.after(notice);
    else view.querySelector(".panel")?.prepend(notice);
    this.#tell(failure.message, [names, buttons], "error");
    // A page must not scroll under a pointer, so there the notice sticks to the screen's edge.
    notice.classList.toggle("sticks", usesPointer());
    if (!usesPointer()) notice.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} [message] @param {(Node | string)[]} [more] @param {"plain" | "error"} [tone] */
  #tell(message, more = [], tone = "plain") {
    const notice = byId(`${this.#name}-notice`);
    steadily(() => {
      notice.dataset.tone = tone;
      notice.replaceChildren(...(message ? [html("p", {}, message), ...more] : []));
    });
  }
}
