// Calls the server by the Connect protocol.

/** @import {Methods} from "./types.js" */

/** Longer than the slowest method's budget, so that only a server that hangs meets it. */
const PATIENCE_MS = 30_000;
const MAX_REQUEST_BYTES = 1 << 20;

/** A field that each method's reply always has. That of ValidateGames may be empty. @type {{[M in keyof Methods]: keyof Methods[M][1]}} */
const SIGNATURES = {
  CheckColor: "light",
  KnightPath: "reachable",
  ValidateMove: "legal",
  DescribePosition: "state",
  ValidatePosition: "playable",
  Adjudicate: "explanation",
  ValidateGames: "games",
  MendGame: "pgn",
};

/** A failure whose message is for the user. */
export class Failure extends Error {
  /** @param {string} message @param {string} [field] what is to blame, if asking again would not help */
  constructor(message, field) {
    super(message);
    this.field = field;
  }
}

/** @param {string} method */
export function urlOf(method) {
  return new URL(`arbiter.v1.ChessService/${method}`, document.baseURI);
}

/**
 * Gives the reply, or the server's account of an error.
 * @param {keyof Methods} method @param {object} request @param {AbortSignal} signal
 */
export async function post(method, request, signal) {
  const body = new Blob([JSON.stringify(request)], { type: "application/json" });
  if (body.size > MAX_REQUEST_BYTES)
    throw new Failure("That is too long for one request. The command line takes longer games.", "");
  let response, text;
  try {
    response = await fetch(urlOf(method), {
      method: "POST",
      body,
      signal: AbortSignal.any([signal, AbortSignal.timeout(PATIENCE_MS)]),
    });
    text = await response.text();
  } catch (error) {
    if (signal.aborted) throw new Failure("You stopped waiting for the server.");
    const isSlow = error instanceof DOMException && error.name === "TimeoutError";
    throw new Failure(
      isSlow ? "The server did not answer in time." : "The server cannot be reached. Check that it is running.",
    );
  }
  try {
    const reply = JSON.parse(text);
    const isOwn = response.ok
      ? SIGNATURES[method] in reply || (method === "ValidateGames" && text.trim() === "{}")
      : typeof reply.code === "string";
    if (isOwn) return { ok: response.ok, reply };
  } catch {
    // It is no JSON object, and so no more Arbiter's.
  }
  throw new Failure(
    `Something other than Arbiter answered, with status ${response.status}. It may be a proxy or a sign-in page.`,
  );
}

/** The API's message begins with a field's path, which means nothing on the page. @param {{code?: string, message?: string}} error */
export function failureOf({ code, message = "The server refused the call." }) {
  const [, field = "", problem] = /^(?:([a-z][\w.[\]]*): )?(.*?)\.?$/s.exec(message) ?? [];
  return new Failure(
    `${problem.charAt(0).toUpperCase()}${problem.slice(1)}.`,
    code === "invalid_argument" ? field : undefined,
  );
}
