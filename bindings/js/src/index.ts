// A chess referee, in this process or on a server.

export { BadInput, ServerError } from "./errors.js";
export { Game } from "./game.js";
export type { Color, DraggedMove, GameOptions, ReadingOptions, SavedGame, Tags } from "./game.js";
export type * from "./generated/messages.js";
export { Referee } from "./referee.js";
export { connect, RemoteReferee, type ConnectOptions } from "./remote.js";
export type { Given } from "./shapes.js";
