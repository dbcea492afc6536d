// JavaScript's forms of what goes into Rust's `Game`, and of what comes out.

import { BadInput } from "./errors.js";
import type * as pb from "./generated/messages.js";
import * as wasm from "./generated/native.js";
import * as read from "./generated/readers.js";
import { reply, Slot, toJson } from "./native.js";
import { checked, expect } from "./options.js";
import { Referee } from "./referee.js";
import type { Given } from "./shapes.js";

export type Color = "white" | "black";

export interface ReadingOptions {
  /** The language of the explanations. */
  language?: string;
  /** The language of the moves, such as `de` for `Sf3`. */
  pieceLetters?: string;
  /** With `false`, as on an analysis board, neither an automatic draw nor a dead position ends the game. */
  automaticDraws?: boolean;
}

export interface GameOptions extends ReadingOptions {
  /** Such as `atomic` or `three-check`. */
  variant?: string;
  fen?: string;
  chess960Number?: number;
  /** Allows material that no game could produce. */
  composed?: boolean;
  /** They all load, even past an automatic draw. */
  moves?: readonly (string | pb.Move)[];
  /** A game answers at once, so this cannot be a server's. */
  referee?: Referee;
}

/** As chess.js has it. `promotion` is ignored where it has no use. */
export interface DraggedMove {
  from: string;
  to: string;
  promotion?: string;
}

/** Plain JSON, which is the same in Python and Rust. */
export interface SavedGame {
  version: number;
  [field: string]: unknown;
}

export type Tags = Record<string, string | number | Date | null | undefined>;

const READING = { language: "string", pieceLetters: "string", automaticDraws: "boolean" } as const;
const START = { variant: "string", fen: "string", chess960Number: "integer", composed: "boolean" } as const;

let allChanges = 0;
/** What the constructor calls in place of starting a new game. */
let adopted: (() => void) | undefined;

/** A game from its start to its PGN. A start or a list of `moves` that cannot be played throws `BadInput`. */
export class Game {
  // Vue wraps a game in a proxy, behind which `#private` fields throw.
  declare private readonly slot: Slot;
  /** Each change counts here, and each view reads it, so that such a proxy sees both. */
  declare private changes: number;

  constructor(options: GameOptions = {}) {
    const make = adopted ?? starter(options);
    adopted = undefined;
    const slot = new Slot(make);
    Object.defineProperties(this, { slot: { value: slot }, changes: { value: 0, writable: true } });
  }

  /** One valid game, with its tags, comments and variations. A report must have its `pgn`, `text` or `plies`. */
  static fromPgn(source: string | Given<pb.GameReport>, options: ReadingOptions = {}): Game {
    const reading = asArguments(checked("fromPgn", options, READING));
    if (typeof source === "string") return around(this, () => wasm.from_pgn(source, ...reading));
    expect("a PGN that is not a string", source, "object");
    const report = toJson(source);
    return around(this, () => wasm.from_report(report, ...reading));
  }

  /** The game that `toJSON` saved, or Python's `to_dict`, as an object or as its text. */
  static fromJSON(saved: SavedGame | string): Game {
    const json = typeof saved === "string" ? saved : toJson(saved ?? null);
    return around(this, () => wasm.from_json(json));
  }

  /** All of the game, with its options and any ruling. `JSON.stringify` calls it. */
  toJSON(): SavedGame {
    return JSON.parse(this.view(wasm.to_json));
  }

  /** A game of its own. */
  clone(): Game {
    this.view(wasm.copy);
    return twin(this);
  }

  /** The same as `clone`. */
  copy(): Game {
    return this.clone();
  }

  /** A game of its own, as this one stood after `ply` plies, with no ruling. */
  at(ply: number): Game {
    expect("ply", ply, "integer");
    this.view((game) => wasm.at(game, ply));
    return twin(this);
  }

  get fen(): string {
    return this.view(wasm.fen);
  }

  get turn(): Color {
    return this.view(wasm.is_whites_turn) ? "white" : "black";
  }

  /** Whether the side to move is in check. */
  get check(): boolean {
    return this.view(wasm.is_check);
  }

  /** The moves so far, in UCI. */
  get moves(): string[] {
    return this.view(wasm.moves);
  }

  get pieces(): pb.PlacedPiece[] {
    return this.view((game) => reply(read.PositionState, wasm.pieces(game))).pieces;
  }

  /** The draws that may be claimed now. */
  get drawClaims(): pb.DrawClaim[] {
    return this.view(wasm.draw_claims) as pb.DrawClaim[];
  }

  /** Undefined until the game has ended. */
  get outcome(): pb.Outcome | undefined {
    return this.view((game) => {
      const length = wasm.outcome(game);
      return length === undefined ? undefined : reply(read.Outcome, length);
    });
  }

  /** In the words of `turn`. Undefined for a draw, and until the game has ended. */
  get winner(): Color | undefined {
    const side = this.outcome?.winner;
    return side && (side === "SIDE_WHITE" ? "white" : "black");
  }

  /** Plays a move if it is legal, and otherwise says why not. No text throws. */
  play(move: string | pb.Move | DraggedMove): pb.ValidateMoveResponse {
    const text = typeof move === "string" ? move : (move as pb.Move | undefined)?.uci;
    const make = typeof text === "string" ? (game: number) => wasm.play(game, text) : dragger(move as DraggedMove);
    return this.change((game) => reply(read.ValidateMoveResponse, make(game)));
  }

  /** Takes back the last move, and any ruling. Returns that move in UCI, if there is one. */
  undo(): string | undefined {
    return this.change(wasm.undo);
  }

  /** Each move, with its SAN and the FEN after it. */
  history(options: Record<string, never> = {}): pb.Ply[] {
    checked("history", options, {});
    return this.view((game) => reply(read.Variation, wasm.history(game))).plies;
  }

  /** All of them, or those of the piece on `square`. There are none once the game has ended. */
  legalMoves(options: { square?: string } = {}): pb.Move[] {
    const { square } = checked("legalMoves", options, { square: "string" });
    return this.view((game) => reply(read.PositionState, wasm.legal_moves(game, square))).legalMoves;
  }

  /** Each square that a piece can be dragged from, with those that it can be dragged to, as chessground takes them. */
  destinations(): Map<string, string[]> {
    const rows = this.view(wasm.destinations).map((row) => row.split(" "));
    return new Map(rows.map(([start, ...targets]) => [start, targets]));
  }

  /** In UCI, the waiting side's moves that are legal after some move of the side to move. */
  premoves(): string[] {
    return this.view(wasm.premoves);
  }

  /** Rules on `side` running out of time. If that is undecided, play stops, and it can be asked again. */
  flag(side: Color | pb.Side, options: { maxNodes?: number } = {}): pb.AdjudicateResponse {
    return this.rule("flagged", side, options);
  }

  /** Rules on `side` resigning, which is a draw if the opponent cannot win. */
  resign(side: Color | pb.Side, options: { maxNodes?: number } = {}): pb.AdjudicateResponse {
    return this.rule("resigned", side, options);
  }

  /** Rules on a claim of threefold repetition or fifty moves. If it is not granted, play goes on. */
  claimDraw(): pb.AdjudicateResponse {
    return this.change((game) => reply(read.AdjudicateResponse, wasm.claim_draw(game)));
  }

  /** Ends the game in a draw, unless it has already ended. Returns its outcome. */
  agreeDraw(): pb.Outcome {
    return this.change((game) => reply(read.Outcome, wasm.agree_draw(game)));
  }

  /** Takes back a ruling, an agreement or a recorded result, and no move. */
  resume(): void {
    this.change(wasm.resume);
  }

  /** The game with these tags, and those that it was loaded with. A tag whose value is undefined is left out. */
  pgn(tags: Tags = {}): string {
    expect("the tags", tags, "object");
    const names = Object.keys(tags).filter((name) => tags[name] != null);
    const values = names.map((name) => tagValue(name, tags[name]));
    return this.view((game) => wasm.pgn(game, names, values));
  }

  /** A picture of the board, with the last move and any check. */
  svg(): string {
    return this.view(wasm.svg);
  }

  /** The board, as the command line draws it. */
  toString(): string {
    return this.view(wasm.text);
  }

  /** What Node's console shows. */
  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return `Game { ${[this.fen, this.outcome?.result].filter(Boolean).join(", ")} }`;
  }

  private rule(field: string, side: string, options: { maxNodes?: number }): pb.AdjudicateResponse {
    const { maxNodes = 0 } = checked("a ruling", options, { maxNodes: "integer" });
    const name = String(side);
    return this.change((game) => reply(read.AdjudicateResponse, wasm.rule(game, field, name, maxNodes)));
  }

  private view<T>(look: (game: number) => T): T {
    void this.changes;
    return this.slot.use(look);
  }

  private change<T>(work: (game: number) => T): T {
    const answer = this.slot.use(work);
    // It is set last, since a proxy may look at the game at once. That of a frozen game stays as it is.
    Reflect.set(this, "changes", ++allChanges);
    return answer;
  }
}

/** A game of the class `kind`, whose own constructor is not run. */
function around(kind: typeof Game | undefined, make: () => void): Game {
  adopted = make;
  // `kind` is undefined where a static method is passed as a callback.
  return Reflect.construct(Game, [], kind ?? Game);
}

/** The game that was just made from `game`, with its class and its properties. */
function twin(game: Game): Game {
  const made = around(game.constructor as typeof Game, () => {});
  return Object.assign(made, game);
}

function asArguments({ language = "", pieceLetters = "", automaticDraws = true }: ReadingOptions) {
  return [language, pieceLetters, automaticDraws] as const;
}

function starter(options: GameOptions): () => void {
  const given = checked("Game", options, { ...READING, ...START, moves: "list", referee: "object" });
  const { variant = "standard", fen, chess960Number, composed, moves = [], referee } = given;
  if (referee && !(referee instanceof Referee)) {
    throw new TypeError("a Game answers at once, so it cannot use a server; call validateMove on that instead");
  }
  const texts = [...moves].map((move) => (move as pb.Move | undefined)?.uci ?? move);
  const position = toJson({ fen, chess960Number, composed, moves: texts });
  return () => wasm.start(variant, position, ...asArguments(given));
}

function dragger(move: DraggedMove | undefined): (game: number) => number {
  const { from, to } = move ?? {};
  const promotion = move?.promotion ?? "";
  if (typeof from !== "string" || typeof to !== "string" || typeof promotion !== "string") {
    throw new TypeError('a move is text, one of legalMoves(), or such as { from: "e7", to: "e8", promotion: "q" }');
  }
  return (game) => wasm.drag(game, from, to, promotion);
}

/** A date is local, unless the tag's name begins with `UTC`. */
function tagValue(name: string, value: Tags[string]): string {
  const isDate = Object.prototype.toString.call(value) === "[object Date]";
  if (isDate || typeof value === "number" ? !Number.isFinite(Number(value)) : typeof value === "object") {
    throw new BadInput(`${name}: ${String(value)} is no value for a tag`, "INVALID_TAG", name);
  }
  if (!isDate) return String(value);
  const date = value as Date;
  const offset = name.startsWith("UTC") ? 0 : date.getTimezoneOffset() * 60_000;
  const [day, time] = new Date(date.getTime() - offset).toISOString().split("T");
  return name.endsWith("Time") ? time.slice(0, 8) : day.replaceAll("-", ".");
}
