// A referee that asks a server, through the Connect protocol.

import { BadInput, ServerError } from "./errors.js";
import type { ValidateGamesRequest, ValidateGamesResponse } from "./generated/messages.js";
import { Methods } from "./generated/methods.js";
import * as native from "./native.js";
import type { Given } from "./shapes.js";

export interface ConnectOptions {
  /** Each call's deadline. It is a minute by default. */
  timeoutMs?: number;
}

interface ConnectError {
  code?: string;
  message?: string;
  details?: { debug?: { reason?: string; fieldViolations?: { field: string }[] } }[];
}

/** A referee that asks the server at `url`, such as `http://127.0.0.1:50051`. Its methods return promises. */
export function connect(url: string, options: ConnectOptions = {}): RemoteReferee {
  return new RemoteReferee(url, options);
}

/** What `connect` returns. */
export class RemoteReferee extends Methods<true> {
  readonly #url: string;
  readonly #timeoutMs: number;

  constructor(url: string, { timeoutMs = 60_000 }: ConnectOptions = {}) {
    super();
    this.#url = (/^(https?:)?\//.test(url) ? url : `http://${url}`).replace(/\/$/, "");
    this.#timeoutMs = timeoutMs;
  }

  protected async exchange(method: string, request: object = {}): Promise<unknown> {
    return method === "ValidateGames" ? this.#everyPage(request) : this.#send(method, request);
  }

  async #everyPage(request: Given<ValidateGamesRequest>): Promise<ValidateGamesResponse> {
    let page = (await this.#send("ValidateGames", request)) as ValidateGamesResponse;
    let games = page.games;
    while (page.more) {
      const skipGames = games[games.length - 1].number;
      page = (await this.#send("ValidateGames", { ...request, skipGames })) as ValidateGamesResponse;
      games = games.concat(page.games);
    }
    return { games, more: false };
  }

  async #send(method: string, request: object): Promise<unknown> {
    const response = await fetch(`${this.#url}/arbiter.v1.ChessService/${method}`, {
      method: "POST",
      headers: { "content-type": "application/proto" },
      body: native.encode(method, request),
      signal: AbortSignal.timeout(this.#timeoutMs),
    }).catch((cause: Error) => {
      const code = cause.name === "TimeoutError" ? "deadline_exceeded" : "unavailable";
      throw new ServerError(`no answer from ${this.#url}`, code, { cause });
    });
    if (response.ok && response.headers.get("content-type") === "application/proto") {
      return native.decode(method, new Uint8Array(await response.arrayBuffer()));
    }
    const error: ConnectError = await response.json().catch(() => ({}));
    const message = error.message ?? `${this.#url} gave no answer of Arbiter's, but HTTP ${response.status}`;
    if (error.code !== "invalid_argument") throw new ServerError(message, error.code ?? "unknown");
    const details = Object.assign({}, ...(error.details ?? []).map((detail) => detail.debug));
    throw new BadInput(message, details.reason ?? "", details.fieldViolations?.[0].field ?? "");
  }
}
