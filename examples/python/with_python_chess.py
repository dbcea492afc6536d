"""Keeps the board in python-chess, and asks Arbiter the one thing that it cannot say: why a move is illegal."""

import os

import chess
import grpc
from arbiter.v1 import chess_pb2 as pb
from arbiter.v1 import chess_pb2_grpc as rpc


def main() -> None:
    board = chess.Board()
    with grpc.insecure_channel(os.environ.get("ARBITER_ADDRESS", "127.0.0.1:50051")) as channel:
        referee = rpc.ChessServiceStub(channel)
        for text in ["d4", "e6", "e3", "Bb4+", "Nc3", "Nf6", "Ne4"]:
            request = pb.ValidateMoveRequest(position=pb.Position(fen=board.fen()), notation=text)
            reply = referee.ValidateMove(request, timeout=2)
            if reply.legal:
                board.push_uci(reply.played.uci)
            else:
                print(f"{text}: {reply.objection.explanation}")
    print(board.fen())


if __name__ == "__main__":
    main()
