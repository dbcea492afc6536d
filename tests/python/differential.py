"""Plays seeded random games in all nine rule sets on a running server and in python-chess, and compares them.

The two differ by design in these ways alone, and the comparison allows for each:

- In Crazyhouse, python-chess orders the pockets differently and does not reset the clock on a pawn drop.
- python-chess ranks insufficient material before stalemate.
"""

import collections
import os
import random
import re
import sys

import chess
import chess.variant
import grpc
from arbiter.v1 import chess_pb2 as pb
from arbiter.v1 import chess_pb2_grpc as rpc

GAMES = int(os.environ.get("GAMES", "25"))
BOARDS = {
    pb.VARIANT_STANDARD: lambda rng: chess.Board(),
    pb.VARIANT_CHESS960: lambda rng: chess.Board.from_chess960_pos(rng.randrange(960)),
    pb.VARIANT_KING_OF_THE_HILL: lambda rng: chess.variant.KingOfTheHillBoard(),
    pb.VARIANT_THREE_CHECK: lambda rng: chess.variant.ThreeCheckBoard(),
    pb.VARIANT_ANTICHESS: lambda rng: chess.variant.AntichessBoard(),
    pb.VARIANT_ATOMIC: lambda rng: chess.variant.AtomicBoard(),
    pb.VARIANT_HORDE: lambda rng: chess.variant.HordeBoard(),
    pb.VARIANT_RACING_KINGS: lambda rng: chess.variant.RacingKingsBoard(),
    pb.VARIANT_CRAZYHOUSE: lambda rng: chess.variant.CrazyhouseBoard(),
}
SIDES = {chess.WHITE: pb.SIDE_WHITE, chess.BLACK: pb.SIDE_BLACK, None: pb.SIDE_UNSPECIFIED}
TERMINATIONS = {
    chess.Termination.CHECKMATE: pb.TERMINATION_CHECKMATE,
    chess.Termination.STALEMATE: pb.TERMINATION_STALEMATE,
    chess.Termination.INSUFFICIENT_MATERIAL: pb.TERMINATION_INSUFFICIENT_MATERIAL,
    chess.Termination.SEVENTYFIVE_MOVES: pb.TERMINATION_SEVENTY_FIVE_MOVES,
    chess.Termination.FIVEFOLD_REPETITION: pb.TERMINATION_FIVEFOLD_REPETITION,
}


def sorted_pockets(fen):
    return re.sub(r"\[(\w*)\]", lambda pocket: f"[{''.join(sorted(pocket[1]))}]", fen)


def expected(board):
    outcome = board.outcome()
    if outcome:
        termination = TERMINATIONS.get(outcome.termination, pb.TERMINATION_VARIANT_END)
        if termination == pb.TERMINATION_INSUFFICIENT_MATERIAL and board.is_stalemate():
            termination = pb.TERMINATION_STALEMATE
        outcome = (termination, SIDES[outcome.winner])
    moves = {move.uci(): board.san(move) for move in board.legal_moves}
    claims = {
        pb.DRAW_CLAIM_THREEFOLD_REPETITION: board.is_repetition(3),
        pb.DRAW_CLAIM_FIFTY_MOVES: board.is_fifty_moves(),
    }
    return {
        "fen": sorted_pockets(board.fen()),
        "moves": moves,
        "check": board.is_check(),
        "outcome": outcome,
        "claims": {claim for claim, holds in claims.items() if holds and moves},
        "insufficient": {SIDES[side] for side in chess.COLORS if board.has_insufficient_material(side)},
    }


def observed(state):
    return {
        "fen": sorted_pockets(state.fen),
        "moves": {move.uci: move.san for move in state.legal_moves},
        "check": state.check,
        "outcome": (state.outcome.termination, state.outcome.winner) if state.HasField("outcome") else None,
        "claims": set(state.draw_claims),
        "insufficient": set(state.insufficient_material),
    }


def choose(board, rng, restless):
    """A random move, leaning to those that are rare in random play: castling, en passant and going back."""
    moves = sorted(board.legal_moves, key=chess.Move.uci)
    rare = [move for move in moves if board.is_castling(move) or board.is_en_passant(move)]
    if restless and len(board.move_stack) > 20:
        last = board.move_stack[-2]
        rare += [move for move in moves if (move.from_square, move.to_square) == (last.to_square, last.from_square)]
    return rng.choice(rare if rare and rng.random() < 0.8 else moves)


def compare_game(referee, variant, rng, tally):
    board = BOARDS[variant](rng)
    position, restless = pb.Position(fen=board.fen(), variant=variant), rng.random() < 0.2
    while not board.is_game_over() and len(board.move_stack) < 450:
        move = choose(board, rng, restless)
        notation = board.san(move) if rng.random() < 0.5 else move.uci()
        request = pb.ValidateMoveRequest(position=position, notation=notation, include_legal_moves=True)
        reply = referee.ValidateMove(request, timeout=30)
        board.push(move)
        if move.drop == chess.PAWN:
            board.halfmove_clock = 0
        ours, theirs = observed(reply.after), expected(board)
        if differences := {key: (ours[key], theirs[key]) for key in ours if ours[key] != theirs[key]}:
            sys.exit(f"{pb.Variant.Name(variant)}: after {notation} in {board.fen()}: {differences}")
        position.moves.append(reply.played.uci)
        tally["positions"] += 1
        tally["legal moves"] += len(ours["moves"])
    tally[pb.Termination.Name(reply.after.outcome.termination)] += 1


def main():
    tally = collections.Counter()
    with grpc.insecure_channel(os.environ["ARBITER_ADDRESS"]) as channel:
        for variant in BOARDS:
            for game in range(GAMES):
                compare_game(rpc.ChessServiceStub(channel), variant, random.Random(f"{variant} {game}"), tally)
    print("no differences:", dict(tally))
    if missing := [name for name in pb.Termination.keys()[1:] if not tally[name]]:
        sys.exit(f"no game ended in {missing}, so those were not compared")


if __name__ == "__main__":
    main()
