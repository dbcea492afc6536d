// A referee that asks a server, through the Connect protocol.

import { BadInput, ServerError } from "./errors.js";
import type { ValidateGamesRequest, ValidateGamesResponse } from "./generated/messages.js";
import { Methods } from "./generated/methods.js";
import { ValidateGamesResponse as readPage } from "./generated/readers.js";
import * as native from "./native.js";
import { checked } from "./options.js";
import type { Given } from "./shapes.js";
import { Wire, type Reader } from "./wire.js";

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

/** The code of a failure whose body gives none, as from a proxy. The Connect protocol has this table. */
const CODES: Record<number, string> = {
  400: "internal",
  401: "unauthenticated",
  403: "permission_denied",
  404: "unimplemented",
  429: "unavailable",
  502: "unavailable",
  503: "unavailable",
  504: "unavailable",
};

const CONNECT_CODES = new Set(
  `canceled unknown invalid_argument deadline_exceeded not_found already_exists permission_denied resource_exhausted
  failed_precondition aborted out_of_range unimplemented internal unavailable data_loss unauthenticated`.split(/\s+/),
);

/** What `connect` returns. Its fields are not `#private`, since those throw behind a proxy such as Vue's. */
export class RemoteReferee extends Methods<true> {
  private readonly url: string;
  private readonly timeoutMs: number;

  constructor(url: string, options: ConnectOptions = {}) {
    super();
    this.url = (/^(https?:)?\//.test(url) ? url : `http://${url}`).replace(/\/$/, "");
    this.timeoutMs = checked("connect", options, { timeoutMs: "integer" }).timeoutMs ?? 60_000;
  }

  protected async exchange<T>(method: string, request: object = {}, read: Reader<T>): Promise<T> {
    return method === "ValidateGames" ? (this.everyPage(request) as Promise<T>) : this.send(method, request, read);
  }

  private async everyPage(request: Given<ValidateGamesRequest>): Promise<ValidateGamesResponse> {
    let page = await this.send("ValidateGames", request, readPage);
    let games = page.games;
    while (page.more) {
      page = await this.send("ValidateGames", { ...request, skipGames: games[games.length - 1].number }, readPage);
      games = games.concat(page.games);
    }
    return { games, more: false };
  }

  private async send<T>(method: string, request: object, read: Reader<T>): Promise<T> {
    const body = native.encode(method, request);
    const signal = AbortSignal.timeout(this.timeoutMs);
    const broken = (cause: unknown) => {
      const code = signal.aborted ? "deadline_exceeded" : "unavailable";
      throw new ServerError(`no whole answer from ${this.url}`, code, { cause });
    };
    const headers = { "content-type": "application/proto" };
    const address = `${this.url}/arbiter.v1.ChessService/${method}`;
    const response = await fetch(address, { method: "POST", headers, body, signal }).catch(broken);
    const reply = new Uint8Array(await response.arrayBuffer().catch(broken));
    if (!response.ok || response.headers.get("content-type") !== "application/proto") {
      throw await this.refusal(response.status, reply);
    }
    try {
      return read(new Wire(reply), reply.length);
    } catch (cause) {
      throw new ServerError(`the answer from ${this.url} is cut short or damaged`, "internal", { cause });
    }
  }

  private async refusal(status: number, body: Uint8Array<ArrayBuffer>): Promise<Error> {
    const error: ConnectError | null = await new Response(body).json().catch(() => null);
    if (!CONNECT_CODES.has(String(error?.code))) {
      return new ServerError(`${this.url} gave no answer of Arbiter's, but HTTP ${status}`, CODES[status] ?? "unknown");
    }
    const { code = "", message = code, details = [] } = error ?? {};
    if (code !== "invalid_argument") return new ServerError(message, code);
    const { reason = "", fieldViolations = [] } = Object.assign({}, ...details.map((detail) => detail.debug));
    return new BadInput(message, reason, fieldViolations[0]?.field ?? "");
  }
}
