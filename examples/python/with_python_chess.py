"""Keeps the board in python-chess, and asks Arbiter the one thing that it cannot say: why a move is illegal."""

import chess
import chess_arbiter as arbiter


def main() -> None:
    board = chess.Board()
    referee = arbiter.Referee()  # or arbiter.connect("127.0.0.1:50051")
    for text in ["d4", "e6", "e3", "Bb4+", "Nc3", "Nf6", "Ne4"]:
        reply = referee.validate_move(position={"fen": board.fen()}, notation=text)
        if reply.legal:
            board.push_uci(reply.played.uci)
        else:
            print(f"{text}: {reply.objection.explanation}")
    print(board.fen())


if __name__ == "__main__":
    main()
