"""Plays seeded random games in all nine rule sets on a running server and in python-chess, and compares them.

The two differ by design in these ways alone, and the comparison allows for each:

- In Crazyhouse, python-chess orders the pockets differently and does not reset the clock on a pawn drop.
- python-chess ranks insufficient material before stalemate.
- python-chess knows no dead position beyond material, so the analysis is declined.
- python-chess looks only at the last position, so the first end is remembered here. Games play on past a draw.
- python-chess overlooks the mates in `has_overlooked_mate`, which tests/core/material.rs proves.

The client here keeps only `next_position`, and sends only what a board on a screen knows.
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
    pb.VARIANT_STANDARD: chess.Board,
    pb.VARIANT_CHESS960: chess.Board,
    pb.VARIANT_KING_OF_THE_HILL: chess.variant.KingOfTheHillBoard,
    pb.VARIANT_THREE_CHECK: chess.variant.ThreeCheckBoard,
    pb.VARIANT_ANTICHESS: chess.variant.AntichessBoard,
    pb.VARIANT_ATOMIC: chess.variant.AtomicBoard,
    pb.VARIANT_HORDE: chess.variant.HordeBoard,
    pb.VARIANT_RACING_KINGS: chess.variant.RacingKingsBoard,
    pb.VARIANT_CRAZYHOUSE: chess.variant.CrazyhouseBoard,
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


def has_overlooked_mate(board, side):
    bishops = [len(board.pieces(chess.BISHOP, color)) for color in (side, not side)]
    if board.uci_variant == "atomic":
        return bishops[0] >= 1 and bishops[1] >= 2
    return board.uci_variant == "horde" and bishops[0] >= 2 and bool(board.pieces(chess.KNIGHT, side))


def premoves(board):
    found = set()
    for move in list(board.legal_moves):
        board.push(move)
        found.update(reply.uci() for reply in board.legal_moves)
        board.pop()
    return sorted(found)


def expected(board, earlier_end=None):
    pockets, checks = getattr(board, "pockets", None), getattr(board, "remaining_checks", None)
    unable = {c for c in chess.COLORS if board.has_insufficient_material(c) and not has_overlooked_mate(board, c)}
    outcome = board.outcome()
    if outcome:
        termination = TERMINATIONS.get(outcome.termination, pb.TERMINATION_VARIANT_END)
        if termination == pb.TERMINATION_INSUFFICIENT_MATERIAL and board.is_stalemate():
            termination = pb.TERMINATION_STALEMATE
        outcome = (termination, SIDES[outcome.winner])
        if termination == pb.TERMINATION_INSUFFICIENT_MATERIAL and len(unable) < 2:
            outcome = None
    outcome = earlier_end or outcome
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
        "claims": {claim for claim, holds in claims.items() if holds and not outcome},
        "insufficient": {SIDES[side] for side in unable - {board.outcome() and board.outcome().winner}},
        "counters": (board.fullmove_number, board.halfmove_clock),
        "pieces": {
            (chess.square_name(at), piece.piece_type, SIDES[piece.color], bool(pockets and board.promoted >> at & 1))
            for at, piece in board.piece_map().items()
        },
        "pockets": {
            (SIDES[side], kind, pockets[side].count(kind))
            for side in chess.COLORS
            for kind in chess.PIECE_TYPES
            if pockets and pockets[side].count(kind)
        },
        "checks": {SIDES[side]: checks[side] for side in chess.COLORS if checks},
    }


def observed(state):
    return {
        "fen": sorted_pockets(state.fen),
        "moves": {move.uci: move.san for move in state.legal_moves},
        "check": state.check,
        "outcome": (state.outcome.termination, state.outcome.winner) if state.HasField("outcome") else None,
        "claims": set(state.draw_claims),
        "insufficient": set(state.insufficient_material),
        "counters": (state.move_number, state.halfmove_clock),
        "pieces": {(piece.square, piece.piece, piece.side, piece.promoted) for piece in state.pieces},
        "pockets": {(held.side, held.piece, held.count) for held in state.pockets},
        "checks": {left.side: left.count for left in state.checks_left},
    }


def choose(board, rng, restless):
    """A random move, leaning to those that are rare in random play: castling, en passant and going back."""
    moves = sorted(board.legal_moves, key=chess.Move.uci)
    rare = [move for move in moves if board.is_castling(move) or board.is_en_passant(move)]
    if restless and len(board.move_stack) > 20:
        last = board.move_stack[-2]
        rare += [move for move in moves if (move.from_square, move.to_square) == (last.to_square, last.from_square)]
    return rng.choice(rare if rare and rng.random() < 0.8 else moves)


def start(variant, rng):
    """Chess960 and a third of the games in other variants begin from a numbered array."""
    board, position = BOARDS[variant](), pb.Position(variant=variant)
    has_own_start = variant in (pb.VARIANT_STANDARD, pb.VARIANT_HORDE, pb.VARIANT_RACING_KINGS)
    if variant == pb.VARIANT_CHESS960 or (not has_own_start and rng.random() < 1 / 3):
        position.chess960_number = rng.randrange(960)
        board.set_chess960_pos(position.chess960_number)
        if variant == pb.VARIANT_ANTICHESS:
            board.castling_rights = chess.BB_EMPTY
    return board, position


def dragged(move):
    if not move.start:
        return pb.ValidateMoveRequest(notation=move.uci)
    return pb.ValidateMoveRequest(start=move.start, end=move.target, promotion=move.promotion)


def compare_game(referee, variant, rng, tally):
    (board, position), restless = start(variant, rng), rng.random() < 0.2
    state = referee.DescribePosition(pb.DescribePositionRequest(position=position), timeout=30).state
    end, last_ply = None, 450
    while any(board.legal_moves) and len(board.move_stack) < last_ply:
        move = choose(board, rng, restless)
        request = dragged(next(listed for listed in state.legal_moves if listed.uci == move.uci()))
        request.position.CopyFrom(position)
        request.include_legal_moves = request.include_pieces = request.include_next_position = True
        request.detect_dead_position = False
        request.include_premoves = rng.random() < 0.1
        reply = referee.ValidateMove(request, timeout=30)
        explodes, before = board.uci_variant == "atomic" and board.is_capture(move), board.occupied
        board.push(move)
        if move.drop == chess.PAWN:
            board.halfmove_clock = 0
        emptied = {*chess.SquareSet(before & ~board.occupied), move.to_square} - {move.from_square}
        state, position = reply.after, reply.next_position
        ours, theirs = observed(state), expected(board, end)
        ours |= {"exploded": set(reply.played.exploded), "premoves": sorted(state.premoves)}
        theirs["exploded"] = {chess.square_name(square) for square in emptied if explodes}
        theirs["premoves"] = premoves(board) if request.include_premoves else []
        if differences := {key: (ours[key], theirs[key]) for key in ours if ours[key] != theirs[key]}:
            sys.exit(f"{pb.Variant.Name(variant)}: after {move} in {board.fen()}: {differences}")
        assert variant == pb.VARIANT_CRAZYHOUSE or end or len(position.moves) == board.halfmove_clock
        tally["played on"] += bool(end)
        if theirs["outcome"] and not end:
            end, last_ply = theirs["outcome"], len(board.move_stack) + 30
        tally["positions"] += 1
        tally["legal moves"] += len(ours["moves"])
        tally["premoves"] += len(state.premoves)
    tally[pb.Termination.Name(state.outcome.termination)] += 1


def compare_arrays(referee):
    for number in range(960):
        request = pb.DescribePositionRequest(position=pb.Position(chess960_number=number))
        if observed(referee.DescribePosition(request).state) != expected(chess.Board.from_chess960_pos(number)):
            sys.exit(f"array {number} differs")


def main():
    tally = collections.Counter()
    with grpc.insecure_channel(os.environ["ARBITER_ADDRESS"]) as channel:
        compare_arrays(rpc.ChessServiceStub(channel))
        for variant in BOARDS:
            for game in range(GAMES):
                compare_game(rpc.ChessServiceStub(channel), variant, random.Random(f"{variant} {game}"), tally)
    print("no differences:", dict(tally))
    if missing := [name for name in [*pb.Termination.keys()[1:7], "played on"] if not tally[name]]:
        sys.exit(f"no game ended in {missing}, so those were not compared")


if __name__ == "__main__":
    main()
