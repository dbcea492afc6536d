// Calls the WebAssembly, and turns its failures into errors. One of the entries in `load` has started it.

import { BadInput } from "./errors.js";
import * as wasm from "./generated/native.js";
import { Wire, type Reader } from "./wire.js";

/**
 * The most games that are in the WebAssembly's memory at once. The collector does not see that memory, and frees
 * nothing there while a loop runs. So the other games wait as saved JSON, which it does collect.
 */
const MOST_LOADED = 20_000;

/** Their slots, in a ring. */
const loaded: Slot[] = [];
let hand = 0;

let memory = new Uint8Array();

/** Holds one game, either in the WebAssembly or saved. */
export class Slot {
  #game?: wasm.Game;
  #saved = "";
  #isRecent = false;

  constructor(make: () => wasm.Game) {
    this.#load(guarded(make));
  }

  use<T>(work: (game: wasm.Game) => T): T {
    this.#isRecent = true;
    try {
      return work(this.#game ?? this.#load(wasm.Game.from_json(this.#saved)));
    } catch (thrown) {
      throw failure(thrown);
    }
  }

  /** It takes the place of a game that has not been used since the hand last passed. */
  #load(game: wasm.Game): wasm.Game {
    while (hand < loaded.length && loaded[hand].#isRecent) {
      loaded[hand].#isRecent = false;
      hand = (hand + 1) % MOST_LOADED;
    }
    loaded[hand]?.unload();
    loaded[hand] = this;
    hand = (hand + 1) % MOST_LOADED;
    this.#saved = "";
    return (this.#game = game);
  }

  unload(): void {
    const game = this.#game;
    this.#game = undefined;
    this.#saved = game?.to_json() ?? this.#saved;
    game?.free();
  }
}

function failure(thrown: unknown): Error {
  if (Array.isArray(thrown)) return new BadInput(...(thrown as [string, string, string]));
  // A panic leaves the instance in no known state, so it is replaced, once its games have been saved.
  for (const slot of loaded.splice(0)) {
    try {
      slot.unload();
    } catch {
      // This game was in use when it happened.
    }
  }
  hand = 0;
  memory = new Uint8Array();
  wasm.__wbg_reset_state();
  return new Error("a bug in Arbiter, or too little memory", { cause: thrown });
}

function guarded<T>(work: () => T): T {
  try {
    return work();
  } catch (thrown) {
    throw failure(thrown);
  }
}

/** `JSON.stringify` alone would make `null` of `NaN`, which stands for a field that is left out. */
export function toJson(value: unknown): string {
  return JSON.stringify(value, (field, it) => {
    if (typeof it !== "number" || Number.isFinite(it)) return it;
    throw new BadInput(`${field}: ${it} is not a number that can be used`, "MALFORMED_MESSAGE", field);
  });
}

/** Reads the reply of the call that has just returned its `length`. */
export function reply<T>(read: Reader<T>, length: number): T {
  // Memory that has grown leaves its old view empty.
  if (memory.length === 0) memory = new Uint8Array(wasm.whole_memory().buffer);
  const start = wasm.reply_address();
  return read(new Wire(memory, start), start + length);
}

export function call<T>(method: string, request: object, read: Reader<T>): T {
  const json = toJson(request);
  return guarded(() => reply(read, wasm.call(method, json)));
}

export function encode(method: string, request: object): Uint8Array<ArrayBuffer> {
  const json = toJson(request);
  return guarded(() => wasm.encode(method, json) as Uint8Array<ArrayBuffer>);
}
