"""A two-player game at one keyboard, refereed by Arbiter.

It is what a game server does, with no chess code of its own. Type a move, "draw" to claim one, or "resign".
"""

import os
from dataclasses import dataclass, field

import grpc
from arbiter.v1 import chess_pb2 as pb
from arbiter.v1 import chess_pb2_grpc as rpc

NAMES = {pb.SIDE_WHITE: "White", pb.SIDE_BLACK: "Black"}
PROMOTIONS = {"q": pb.PIECE_QUEEN, "r": pb.PIECE_ROOK, "b": pb.PIECE_BISHOP, "n": pb.PIECE_KNIGHT}
TIMEOUT = 2.0


def words(enum_name: str, prefix: str) -> str:
    return enum_name.removeprefix(prefix).replace("_", " ").lower()


@dataclass
class Game:
    referee: rpc.ChessServiceStub
    state: pb.PositionState
    # All that there is to store. Arbiter says what it is after each move.
    position: pb.Position = field(default_factory=pb.Position)

    def try_move(self, request: pb.ValidateMoveRequest) -> pb.ValidateMoveResponse:
        request.position.CopyFrom(self.position)
        request.side = self.state.turn
        request.include_next_position = True
        reply: pb.ValidateMoveResponse = self.referee.ValidateMove(request, timeout=TIMEOUT)
        if reply.legal:
            self.state, self.position = reply.after, reply.next_position
        return reply


def ask(prompt: str) -> str:
    while not (text := input(prompt).strip()):
        pass
    return text


def play(game: Game) -> str:
    """Plays to the end, and returns the result."""
    while not game.state.HasField("outcome"):
        player = NAMES[game.state.turn]
        text = ask(f"{player}> ")
        if text.lower() == "resign":
            return f"{player} resigns."
        if text.lower() == "draw":
            if game.state.draw_claims:
                return f"Draw by {words(pb.DrawClaim.Name(game.state.draw_claims[0]), 'DRAW_CLAIM_')}."
            print("There is no draw to claim.")
            continue
        reply = game.try_move(pb.ValidateMoveRequest(notation=text))
        if reply.objection.reason == pb.REASON_PROMOTION_REQUIRED:
            while not (piece := PROMOTIONS.get(ask("Promote to Q, R, B or N? ").lower())):
                pass
            reply = game.try_move(pb.ValidateMoveRequest(start=reply.start, end=reply.end, promotion=piece))
        print(reply.played.san if reply.legal else reply.objection.explanation)
        if reply.objection.suggestions:
            print(f"Did you mean {' or '.join(move.san for move in reply.objection.suggestions)}?")

    outcome = game.state.outcome
    how = words(pb.Termination.Name(outcome.termination), "TERMINATION_")
    return f"{NAMES[outcome.winner]} wins by {how}." if outcome.winner else f"Draw by {how}."


def main() -> None:
    address = os.environ.get("ARBITER_ADDRESS", "127.0.0.1:50051")
    with grpc.insecure_channel(address) as channel:
        referee = rpc.ChessServiceStub(channel)
        try:
            start = referee.DescribePosition(pb.DescribePositionRequest(position=pb.Position()), timeout=TIMEOUT)
            print(play(Game(referee, start.state)))
        except grpc.RpcError as error:
            raise SystemExit(f"No answer from Arbiter at {address}: {error.details()}") from None
        except (EOFError, KeyboardInterrupt):
            print("\nGame abandoned.")


if __name__ == "__main__":
    main()
