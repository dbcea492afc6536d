"""A two-player game at one keyboard, from its set-up to its PGN, refereed by Arbiter.

It is what a game server does, with no chess code of its own. Give a FEN as the argument to start from it.
Type a move, "undo", "resign", or "draw" to claim one, with any move that you intend after it.
"""

import os
import sys
import time

import grpc
from arbiter.v1 import chess_pb2 as pb
from arbiter.v1 import chess_pb2_grpc as rpc

NAMES = {pb.SIDE_WHITE: "White", pb.SIDE_BLACK: "Black"}
PROMOTIONS = {"q": pb.PIECE_QUEEN, "r": pb.PIECE_ROOK, "b": pb.PIECE_BISHOP, "n": pb.PIECE_KNIGHT}
TERMINATIONS = {
    pb.TERMINATION_TIME_FORFEIT: "time forfeit",
    pb.TERMINATION_TIME_DRAW: "time forfeit",
    pb.TERMINATION_UNDECIDED: "unterminated",
}
CLOCK_SECONDS = 600.0
TIMEOUT = 5.0
MOST_NODES = 30_000_000


def ask(prompt: str) -> str:
    while not (text := input(prompt).strip()):
        pass
    return text


class Game:
    def __init__(self, referee: rpc.ChessServiceStub, fen: str) -> None:
        self.referee = referee
        self.fen = fen
        self.plies: list[pb.Ply] = []
        self.clocks = dict.fromkeys(NAMES, CLOCK_SECONDS)
        self.restore()

    def restore(self) -> None:
        """Sets the game up from its record, as after a takeback or a restart."""
        self.position = pb.Position(fen=self.fen, moves=[ply.played.uci for ply in self.plies])
        request = pb.DescribePositionRequest(position=self.position)
        self.state: pb.PositionState = self.referee.DescribePosition(request, timeout=TIMEOUT).state

    def try_move(self, request: pb.ValidateMoveRequest) -> pb.ValidateMoveResponse:
        request.position.CopyFrom(self.position)
        request.side = self.state.turn
        request.include_next_position = True
        reply: pb.ValidateMoveResponse = self.referee.ValidateMove(request, timeout=TIMEOUT)
        if reply.legal:
            self.plies.append(pb.Ply(played=reply.played, clock_seconds=round(self.clocks[self.state.turn])))
            self.state, self.position = reply.after, reply.next_position
        return reply

    def move(self, text: str) -> bool:
        reply = self.try_move(pb.ValidateMoveRequest(notation=text))
        if reply.objection.reason == pb.REASON_PROMOTION_REQUIRED:
            while not (piece := PROMOTIONS.get(ask("Promote to Q, R, B or N? ").lower())):
                pass
            reply = self.try_move(pb.ValidateMoveRequest(start=reply.start, end=reply.end, promotion=piece))
        print(reply.played.san if reply.legal else reply.objection.explanation)
        if reply.objection.suggestions:
            print(f"Did you mean {' or '.join(move.san for move in reply.objection.suggestions)}?")
        return reply.legal

    def rule(self, request: pb.AdjudicateRequest) -> pb.Outcome | None:
        request.position.CopyFrom(self.position)
        reply: pb.AdjudicateResponse = self.referee.Adjudicate(request, timeout=TIMEOUT)
        if reply.outcome.termination == pb.TERMINATION_UNDECIDED:
            # If the largest search does not know either, the game ends as "*", for a person to decide.
            request.max_nodes = MOST_NODES
            reply = self.referee.Adjudicate(request, timeout=10 * TIMEOUT)
        print(reply.explanation)
        return reply.outcome if reply.HasField("outcome") else None

    def turn(self) -> pb.Outcome | None:
        """Takes one thing that the player types, and returns the outcome if that ends the game."""
        if self.state.HasField("outcome"):
            print(self.state.outcome.explanation)
            return self.state.outcome
        side, began = self.state.turn, time.monotonic()
        text = ask(f"{NAMES[side]}> ")
        self.clocks[side] -= time.monotonic() - began
        if self.clocks[side] < 0:
            return self.rule(pb.AdjudicateRequest(flagged=side))
        command, _, intended = text.partition(" ")
        match command.lower():
            case "resign":
                return self.rule(pb.AdjudicateRequest(resigned=side))
            case "draw":
                # An intended move must be played even if the claim is false (FIDE 9.5.3).
                if not intended or self.move(intended):
                    return self.rule(pb.AdjudicateRequest(claim_draw=True))
            case "undo":
                del self.plies[-1:]
                self.restore()
            case _:
                self.move(text)
        return None

    def pgn(self, outcome: pb.Outcome) -> str:
        request = pb.WriteGameRequest(
            position=pb.Position(fen=self.fen),
            plies=self.plies,
            result=outcome.result,
            tags=[pb.Tag(name="Termination", value=TERMINATIONS.get(outcome.termination, "normal"))],
        )
        reply: pb.WriteGameResponse = self.referee.WriteGame(request, timeout=TIMEOUT)
        return reply.pgn


def play(referee: rpc.ChessServiceStub, fen: str) -> None:
    set_up = referee.ValidatePosition(pb.ValidatePositionRequest(position=pb.Position(fen=fen)), timeout=TIMEOUT)
    for fault in set_up.faults:
        print(fault.explanation)
    if set_up.playable:
        game = Game(referee, fen)
        while (outcome := game.turn()) is None:
            pass
        print(game.pgn(outcome), end="")


def main() -> None:
    address = os.environ.get("ARBITER_ADDRESS", "127.0.0.1:50051")
    with grpc.insecure_channel(address) as channel:
        try:
            play(rpc.ChessServiceStub(channel), " ".join(sys.argv[1:]))
        except grpc.RpcError as error:
            raise SystemExit(f"No answer from Arbiter at {address}: {error.details()}") from None
        except (EOFError, KeyboardInterrupt):
            print("\nGame abandoned.")


if __name__ == "__main__":
    main()
