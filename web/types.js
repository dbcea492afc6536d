// The parts of chess.proto that the page reads, in protobuf's JSON mapping, which omits default values.

/**
 * @typedef {{fen?: string, variant?: string, moves?: string[], chess960Number?: number, chess960?: boolean,
 *   composed?: boolean}} Position
 * @typedef {{square: string, piece: string, side: string}} PlacedPiece
 * @typedef {{uci: string, san: string, piece: string, start?: string, end: string, target: string,
 *   promotion?: string, rookStart?: string}} Move
 * @typedef {{played: Move, fen: string}} Ply
 * @typedef {{parent?: number, replaces?: number, plies?: Ply[]}} Line
 * @typedef {{termination: string, result: string, explanation: string}} Outcome
 * @typedef {{fen: string, turn: string, check: boolean, moveNumber: number, outcome?: Outcome, drawClaims?: string[],
 *   legalMoves?: Move[], pieces?: PlacedPiece[], pockets?: {side: string, piece: string, count: number}[],
 *   checksLeft?: {side: string, count: number}[]}} State
 * @typedef {{reason: string, explanation: string, squares?: string[], attacked?: string[], candidates?: Move[],
 *   suggestions?: Move[]}} Objection
 * @typedef {{piece?: string, side?: string, start?: string, end?: string, objection: Objection}} Refusal
 * @typedef {({legal: false} & Refusal) | {legal: true, played: Move, after: State}} Verdict
 * @typedef {{side: string, winnability: string, proof?: Ply[]}} Prospect
 * @typedef {{ply: number, written: string, san: string, plyCount: number}} Repair
 * @typedef {{kind: string, error: boolean, message: string, line?: number, column?: number, ply?: number, inVariation?: boolean,
 *   text?: string, fen?: string, objection?: Objection, repairs?: Repair[]}} Finding
 * @typedef {{valid: boolean, tags?: {name: string, value?: string}[], start?: Position, plyCount?: number, last?: State,
 *   result?: string, findings?: Finding[], plies?: Ply[], variations?: Line[], text: string}} GameReport
 * @typedef {{ply: number, rivals: Move[]}} Doubt
 * @typedef {{complete: boolean, start: Position, plies?: Ply[], edits?: {record: number, ply: number, message: string}[],
 *   doubts?: Doubt[], pgn: string}} MendedGame
 */

/**
 * @typedef {object} Replies
 * @property {Verdict} ValidateMove
 * @property {{state: State, plies?: Ply[]}} DescribePosition
 * @property {{outcome?: Outcome, explanation: string, prospects?: Prospect[]}} Adjudicate
 * @property {{reachable: boolean, moveCount?: number, path?: string[], cached: boolean}} KnightPath
 * @property {{games?: GameReport[], more?: boolean}} ValidateGames
 * @property {{playable: boolean, faults?: {explanation: string, squares?: string[]}[]}} ValidatePosition
 * @property {MendedGame} MendGame
 */

/** @typedef {<M extends keyof Replies>(method: M, request: object) => Promise<Replies[M]>} Call */

export {};
