// For each unary method, a request that is answered and one that is refused as bad input.

const pinned = { moves: ["d4", "e6", "e3", "Bb4+", "Nc3", "Nf6"] };
const noPosition = { fen: "not a FEN" };

export const cases = {
  CheckColor: {
    good: { square: "a1" },
    // gRPC percent-encodes its message, and GET its query, so both must survive these characters.
    bad: { square: "é 100%&+" },
  },
  KnightPath: {
    good: { start: "g2", end: "a8", blocked: ["e3"] },
    bad: { start: "g2", end: "i9" },
  },
  ValidateMove: {
    good: { position: pinned, notation: "Ne4", language: "de" },
    bad: { position: noPosition, notation: "e4" },
  },
  DescribePosition: {
    good: { position: pinned, squares: ["c3"] },
    bad: { position: { moves: ["e5"] } },
  },
  BatchValidateMoves: {
    good: {
      requests: [
        { position: {}, notation: "e4", includeNextPosition: true },
        { position: {}, notation: "Bc4" },
        { position: noPosition, notation: "e4" },
      ],
    },
    // A bad item is part of the answer, so only the batch's length can fail the call.
    bad: { requests: Array(1001).fill({}) },
  },
  ValidateGames: {
    good: {
      pgn: '[White "Réti"]\n\n1. e4! $14 {[%clk 0:00:59.5]} (1. d4) e5 2. Nf4 Nc6 3. Nxe5 *',
      includeVariations: true,
      includeRepairs: true,
    },
    bad: { pgn: "1. e4 *", skipGames: -1 },
  },
  WriteGame: {
    good: {
      position: {},
      tags: [{ name: "White", value: "Réti" }],
      plies: [{ played: { san: "e4" }, glyphs: [1, 14], clockSeconds: 59.5 }],
    },
    bad: { position: noPosition },
  },
  MendGame: {
    good: { records: ["1. e4 e5 2. Nf4 ?? 3. Bb5 a6"], language: "es" },
    bad: { records: ["no game"] },
  },
  ValidatePosition: {
    good: { position: { fen: "P7/8/8/8/8/8/8/4K3 w K -" }, language: "fr" },
    bad: { position: pinned },
  },
  Adjudicate: {
    good: { position: { fen: "4k3/8/8/8/8/8/8/3QK3 w - - 0 1" }, flagged: "SIDE_BLACK" },
    bad: { position: noPosition },
  },
};
