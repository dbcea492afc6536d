// Calls the WebAssembly, and turns its failures into errors. One of the entries in `load` has started it.

import { BadInput } from "./errors.js";
import * as wasm from "./generated/native.js";
import { Wire, type Reader } from "./wire.js";

/**
 * The slots whose games are in the WebAssembly, by their places there. The collector does not see that memory, so it
 * has a fixed number of places, and the other games wait as strings, which are collected.
 */
const loaded: Slot[] = [];
/** It goes round the places, to find one for a game that needs it. */
let hand = 0;

let memory = new Uint8Array();

/** Holds one game: its place in the WebAssembly, or else all of it as a string. */
export class Slot {
  #game: number | string = "";
  #isRecent = false;

  /** `make` calls one of the WebAssembly's functions that make a game. */
  constructor(make: () => void) {
    guarded(() => this.#load(make));
    // Vue puts no proxy round such an object. Behind one, `#private` fields throw.
    Object.preventExtensions(this);
  }

  use<T>(work: (place: number) => T): T {
    const game = this.#game;
    this.#isRecent = true;
    try {
      return work(typeof game === "number" ? game : this.#load(() => wasm.unpack(game)));
    } catch (thrown) {
      throw failure(thrown);
    }
  }

  /** It takes the place of a game that has not been used since the hand last passed. */
  #load(make: () => void): number {
    make();
    const places = wasm.places();
    for (; hand < loaded.length && loaded[hand].#isRecent; hand = (hand + 1) % places) loaded[hand].#isRecent = false;
    const place = hand;
    loaded[place]?.unload();
    wasm.keep(place);
    loaded[place] = this;
    hand = (place + 1) % places;
    return (this.#game = place);
  }

  unload(): void {
    const place = this.#game as number;
    this.#game = "";
    this.#game = wasm.pack(place);
  }
}

function failure(thrown: unknown): Error {
  if (Array.isArray(thrown)) return new BadInput(...(thrown as [string, string, string]));
  // A panic leaves the instance in no known state, so it is replaced, once its games have been saved.
  for (const slot of loaded.splice(0)) {
    try {
      slot.unload();
    } catch {
      // This game was in use when it happened, and is lost.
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
