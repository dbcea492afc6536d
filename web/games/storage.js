// Keeps each browser tab's round in IndexedDB, where it outlasts a reload and the tab itself.

/** @import {Stored} from "./format.js" */
import { store, stored } from "../shared/address.js";
import { VERSION, upToDate } from "./format.js";

const ROUNDS = "rounds";
const EVERY_KEY = "*";
/** A tab that is duplicated, or that takes up a stored round, has another tab's key. They tell each other here. */
const channel = new BroadcastChannel(ROUNDS);

let key = stored("round") || newKey();
/** @type {IDBDatabase | undefined} */
let database;

function newKey() {
  return `${Date.now()} ${Math.random()}`;
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Opens the store, and reads this tab's record; or, given a key, makes that record this tab's. @param {string} [chosen] */
export async function load(chosen = key) {
  const opening = indexedDB.open("arbiter");
  opening.onupgradeneeded = () => opening.result.createObjectStore(ROUNDS, { keyPath: "key" });
  database = await resultOf(opening);
  const found = await resultOf(database.transaction(ROUNDS).objectStore(ROUNDS).get(chosen));
  const record = found && upToDate(found);
  // A record that cannot be read must not be overwritten.
  key = found && !record ? newKey() : chosen;
  store("round", key);
  return record?.value;
}

/** The other tabs' records, the latest first. Those that are not `isWanted` are deleted. @param {(record: Stored) => boolean} isWanted */
export async function others(isWanted) {
  const rounds = database?.transaction(ROUNDS, "readwrite").objectStore(ROUNDS);
  /** @type {Stored[]} */
  const found = rounds ? await resultOf(rounds.getAll()) : [];
  const all = found.flatMap((record) => (record.key === key ? [] : (upToDate(record) ?? [])));
  for (const record of all) if (!isWanted(record)) rounds?.delete(record.key);
  return all.filter(isWanted).sort((a, b) => b.time - a.time);
}

/** The write is on its way before this returns, so a reload cannot overtake it. @param {unknown} value @returns {Promise<void>} */
export function save(value) {
  return new Promise((resolve, reject) => {
    if (!database) throw new Error("The store is not open.");
    const transaction = database.transaction(ROUNDS, "readwrite");
    transaction.objectStore(ROUNDS).put({ key, time: Date.now(), version: VERSION, value });
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error);
    transaction.commit();
    channel.postMessage(key);
  });
}

/** Asks the browser not to drop the store of its own accord, and gives whether it agrees. Plain HTTP cannot ask. */
export async function persist() {
  return (await navigator.storage?.persist().catch(() => false)) ?? false;
}

/** Deletes every record. The other tabs that are open then save theirs again. */
export async function erase() {
  if (database) await resultOf(database.transaction(ROUNDS, "readwrite").objectStore(ROUNDS).clear());
  channel.postMessage(EVERY_KEY);
}

/**
 * When another tab erases this tab's record, or takes it up and writes to it, this one takes a new key.
 * @param {(isTakenUp: boolean) => void} saveAgain
 */
export function onLost(saveAgain) {
  channel.addEventListener("message", ({ data }) => {
    if (data !== key && data !== EVERY_KEY) return;
    key = newKey();
    store("round", key);
    saveAgain(data !== EVERY_KEY);
  });
}
