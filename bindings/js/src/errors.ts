/** A request that makes no sense. A player's mistake is never one: that is an answer. */
export class BadInput extends Error {
  override name = "BadInput";

  constructor(
    message: string,
    /** A stable name for the kind of fault, such as `INVALID_FEN`. */
    readonly reason: string,
    /** The path of the field that is to blame, such as `position.moves[3]`. */
    readonly field: string,
  ) {
    super(message);
  }
}

/** A call to a server that failed for any cause but bad input. */
export class ServerError extends Error {
  override name = "ServerError";

  constructor(
    message: string,
    /** The Connect protocol's code, such as `unavailable` or `resource_exhausted`. */
    readonly code: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}
