// A game, kept as a game server keeps one: its start, its record and its latest position.

import { BadInput } from "./errors.js";
import type * as pb from "./generated/messages.js";
import { SIDES, VARIANTS } from "./generated/methods.js";
import { Referee } from "./referee.js";
import type { Given } from "./shapes.js";

export type Color = "white" | "black";

const COLORS: Partial<Record<pb.Side, Color>> = { SIDE_WHITE: "white", SIDE_BLACK: "black" };

export interface GameOptions {
  /** Such as `atomic` or `three-check`. */
  variant?: string;
  fen?: string;
  chess960Number?: number;
  /** The language of the explanations. */
  language?: string;
  /** The language of the moves, such as `de` for `Sf3`. */
  pieceLetters?: string;
  /** A game answers at once, so this cannot be a server's. */
  referee?: Referee;
}

/** The enum value that `given` stands for, however it is spelled: `three-check` is `VARIANT_THREE_CHECK`. */
function named<Name extends string>(field: string, given: string, names: readonly Name[]): Name {
  const letters = (text: string) => text.replace(/[\W_]/g, "").toLowerCase();
  const plain = (name: string) =>
    name
      .slice(name.indexOf("_") + 1)
      .toLowerCase()
      .replaceAll("_", "-");
  const name = names.find((name) => [name, plain(name)].map(letters).includes(letters(String(given))));
  if (name) return name;
  const expected = names.map(plain).join(", ");
  throw new BadInput(`${field}: ${JSON.stringify(given)} is unknown; expected ${expected}`, "INVALID_ENUM", field);
}

/** A game from its start to its PGN. A start that cannot be played throws `BadInput`. */
export class Game {
  readonly #referee: Referee;
  readonly #language?: string;
  readonly #pieceLetters?: string;
  readonly #start: Given<pb.Position>;
  #record: string[] = [];
  #position!: Given<pb.Position>;
  #state!: pb.PositionState;
  #outcome?: pb.Outcome;

  constructor(options: GameOptions = {}) {
    if (typeof options !== "object") throw new TypeError("Game takes an object of options, such as { fen }");
    const { variant = "standard", fen, chess960Number, language, pieceLetters, referee, ...others } = options;
    const [unknown] = Object.keys(others);
    if (unknown) throw new TypeError(`Game has no option ${unknown}`);
    if (referee && !(referee instanceof Referee)) {
      throw new TypeError("a Game answers at once, so it cannot use a server; call validateMove on that instead");
    }
    this.#referee = referee ?? new Referee();
    this.#language = language;
    this.#pieceLetters = pieceLetters;
    this.#start = { variant: named("variant", variant, VARIANTS), fen, chess960Number };
    this.#restore([]);
    // This shows now, and not at the first move, whether the letters are known.
    if (pieceLetters) this.#referee.validateMove({ position: this.#start, notation: "?", pieceLetters });
  }

  get fen(): string {
    return this.#state.fen;
  }

  get turn(): Color {
    return this.#state.turn === "SIDE_WHITE" ? "white" : "black";
  }

  /** The moves so far, in UCI. */
  get moves(): string[] {
    return [...this.#record];
  }

  /** Undefined until the game has ended. */
  get outcome(): pb.Outcome | undefined {
    return this.#outcome;
  }

  /** In the words of `turn`. Undefined for a draw, and until the game has ended. */
  get winner(): Color | undefined {
    return this.#outcome && COLORS[this.#outcome.winner];
  }

  /** Plays a move if it is legal, and otherwise says why not. No text throws. */
  play(move: string | pb.Move): pb.ValidateMoveResponse {
    const text = typeof move === "string" ? move : move?.uci;
    if (typeof text !== "string") throw new TypeError('a move is text, such as "e2e4", or one of legalMoves()');
    if (this.#outcome) return this.#gameOver(this.#outcome);
    const verdict = this.#referee.validateMove({
      position: this.#position,
      // The referee takes an empty text for a request with no move. A lone surrogate has no UTF-8.
      notation: text.toWellFormed() || " ",
      includeNextPosition: true,
      detectDeadPosition: true,
      language: this.#language,
      pieceLetters: this.#pieceLetters,
    });
    const { played, after, nextPosition } = verdict;
    if (played && after && nextPosition) {
      this.#record.push(played.uci);
      this.#enter(nextPosition, after);
    }
    return verdict;
  }

  /** There are none once the game has ended. */
  legalMoves(): pb.Move[] {
    return this.#outcome ? [] : this.#describe(this.#position).legalMoves;
  }

  /** Takes back the last move, and any end of the game. Returns that move in UCI, if there is one. */
  undo(): string | undefined {
    const last = this.#record.at(-1);
    this.#restore(this.#record.slice(0, -1));
    return last;
  }

  /** Rules on `side` running out of time. */
  flag(side: Color | pb.Side): pb.AdjudicateResponse {
    return this.#rule({ flagged: named("flagged", side, SIDES) });
  }

  /** Rules on `side` resigning, which is a draw if the opponent cannot win. */
  resign(side: Color | pb.Side): pb.AdjudicateResponse {
    return this.#rule({ resigned: named("resigned", side, SIDES) });
  }

  /** Rules on a claim of threefold repetition or fifty moves. If it is not granted, play goes on. */
  claimDraw(): pb.AdjudicateResponse {
    return this.#rule({ claimDraw: true });
  }

  /** The game with these tags. Give `Result` for an end that the players agreed on. */
  pgn({ Result = this.#outcome?.result ?? "*", ...others }: Record<string, string | number> = {}): string {
    const outcome = this.#outcome;
    if (outcome && Result !== outcome.result) {
      throw new BadInput(`result: the game ended ${outcome.result}`, "CONFLICTING_FIELDS", "result");
    }
    if (outcome?.termination.startsWith("TERMINATION_TIME_")) others.Termination ??= "time forfeit";
    const tags = Object.entries(others).map(([name, value]) => ({ name, value: String(value) }));
    return this.#referee.writeGame({ position: this.#after(this.#record), tags, result: String(Result) }).pgn;
  }

  /** What Node's console shows. */
  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return `Game { ${[this.fen, this.#outcome?.result].filter(Boolean).join(", ")} }`;
  }

  #after(moves: string[]): Given<pb.Position> {
    return { ...this.#start, moves: [...moves] };
  }

  #describe(position: Given<pb.Position>): pb.PositionState {
    return this.#referee.describePosition({ position, language: this.#language }).state!;
  }

  #restore(record: string[]): void {
    const position = this.#after(record);
    this.#enter(position, this.#describe(position));
    this.#record = record;
  }

  #enter(position: Given<pb.Position>, state: pb.PositionState): void {
    this.#position = position;
    this.#state = state;
    this.#outcome = state.outcome;
  }

  #rule(question: Given<pb.AdjudicateRequest>): pb.AdjudicateResponse {
    const outcome = this.#outcome;
    if (outcome) return { outcome, explanation: outcome.explanation, prospects: [], repeatedAt: [] };
    const position = this.#after(this.#record);
    const ruling = this.#referee.adjudicate({ ...question, position, language: this.#language });
    if (ruling.outcome?.termination !== "TERMINATION_UNDECIDED") this.#outcome = ruling.outcome;
    return ruling;
  }

  /** The referee knows nothing of a ruling, and would judge moves after an automatic draw. So its answer to no move is amended. */
  #gameOver(outcome: pb.Outcome): pb.ValidateMoveResponse {
    const verdict = this.#referee.validateMove({ position: {}, notation: " " });
    const { explanation } = outcome;
    const objection = {
      ...verdict.objection!,
      reason: "REASON_GAME_OVER" as const,
      explanation,
      messageId: "",
      outcome,
    };
    return { ...verdict, side: "SIDE_UNSPECIFIED", objection };
  }
}
