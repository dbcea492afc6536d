// Calls the server by the Connect protocol, and makes sure that only the newest answer is shown.

/** @import {Call} from "./types.js" */
import { showCall } from "./commands.js";
import { announce } from "./dom.js";

/** Longer than the slowest method's budget, so that only a server that hangs meets it. */
const PATIENCE_MS = 30_000;

/** A failure whose message is for the user. */
export class Failure extends Error {}

/** @param {URL} url @param {object} request @param {AbortSignal} signal */
async function post(url, request, signal) {
  try {
    const response = await fetch(url, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(request),
      signal: AbortSignal.any([signal, AbortSignal.timeout(PATIENCE_MS)]),
    });
    const text = await response.text();
    const isJson = response.headers.get("content-type")?.includes("json");
    // A proxy's error page is not JSON.
    return { ok: response.ok, reply: isJson ? JSON.parse(text) : { message: `The server answered ${response.status}.` } };
  } catch {
    signal.throwIfAborted();
    throw new Failure("The server cannot be reached. Check that it is running, then try again.");
  }
}

/**
 * Gives a function that runs one action at a time. A new action cancels the last, whose `call` then throws
 * rather than return, so the code after it never sees a late reply. The function says whether its action ran to the end.
 * @param {HTMLElement} verdict where failures are announced
 * @param {HTMLElement} calls where each action's requests and replies are shown
 * @returns {(action: (call: Call) => Promise<void>) => Promise<boolean>}
 */
export function runner(verdict, calls) {
  let newest = new AbortController();
  return async (action) => {
    newest.abort();
    newest = new AbortController();
    const { signal } = newest;
    /** @type {HTMLElement[]} */
    const shown = [];
    calls.ariaBusy = "true";
    try {
      await action(async (method, request) => {
        const url = new URL(`arbiter.v1.ChessService/${method}`, document.baseURI);
        const { ok, reply } = await post(url, request, signal);
        signal.throwIfAborted();
        // DescribePosition only draws the board, so the call that gave the verdict goes above it.
        shown.splice(method === "DescribePosition" ? shown.length : 0, 0, showCall(url, method, request, reply));
        calls.replaceChildren(...shown);
        if (!ok) throw new Failure(reply.message ?? reply.code);
        return reply;
      });
      return true;
    } catch (error) {
      if (signal.aborted) return false;
      if (!(error instanceof Failure)) throw error;
      announce(verdict, "error", "That did not work", error.message);
      return false;
    } finally {
      if (!signal.aborted) calls.ariaBusy = "false";
    }
  };
}
