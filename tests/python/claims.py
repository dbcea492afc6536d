"""Claims a draw after every move of seeded games, on a running server and in python-chess.

The games shuffle to and fro, from starts where castling rights and en passant are soon lost or the
counter is about to reach 100.
"""

import collections
import os
import random

import chess
import grpc
from arbiter.v1 import chess_pb2 as pb
from arbiter.v1 import chess_pb2_grpc as rpc

STARTS = [
    chess.STARTING_FEN,
    "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1",
    "r3k3/8/8/8/8/8/7P/4K2R b Kq - 92 70",
    "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 9",
    "4k3/8/8/KPp4r/8/8/8/8 w - c6 0 9",
    "4k3/2p1p1p1/8/1P1P1P1P/8/8/8/4K3 b - - 95 60",
]


def expected(board, first_end):
    if outcome := first_end:
        return "1/2-1/2" if outcome.winner is None else outcome.result(), None
    if board.is_repetition(3):
        return "1/2-1/2", pb.TERMINATION_THREEFOLD_REPETITION
    return ("1/2-1/2", pb.TERMINATION_FIFTY_MOVES) if board.is_fifty_moves() else ("", 0)


def main():
    referee = rpc.ChessServiceStub(grpc.insecure_channel(os.environ["ARBITER_ADDRESS"]))
    rng, seen = random.Random(23), collections.Counter()
    for start in STARTS * 50:
        board = chess.Board(start)
        stood = [board.epd()]
        first_end = None
        while len(stood) < 30 and (legal := list(board.legal_moves)):
            back = [chess.Move(it.to_square, it.from_square) for it in board.move_stack[-2:-1]]
            board.push(back[0] if back and back[0] in legal and rng.random() < 0.7 else rng.choice(legal))
            stood.append(board.epd())
            position = pb.Position(fen=start, moves=[move.uci() for move in board.move_stack])
            reply = referee.Adjudicate(pb.AdjudicateRequest(position=position, claim_draw=True))
            first_end = first_end or board.outcome()
            result, termination = expected(board, first_end)
            assert reply.outcome.result == result and termination in (None, reply.outcome.termination), position
            assert reply.repeated_at == [plies for plies, epd in enumerate(stood) if epd == stood[-1]], position
            if not result:
                alike = any(epd != stood[-1] and epd.split()[0] == board.board_fen() for epd in stood)
                assert ("stood so" in reply.explanation) == alike, position
            for words in ["threefold", "by the fifty", "with 1 to go", "still castle", "en passant", "turn then"]:
                seen[words] += words in reply.explanation
    print(dict(seen))
    assert min(seen.values()) >= 10


if __name__ == "__main__":
    main()
