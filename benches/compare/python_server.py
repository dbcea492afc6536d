"""Baseline: ValidateMove from grpcio and python-chess.

A legal move gets the same reply as from Arbiter. A refusal gets no reason, which python-chess does not have.
"""

import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

import chess
import grpc
from arbiter.v1 import chess_pb2 as pb
from arbiter.v1 import chess_pb2_grpc as rpc

SIDES = {chess.WHITE: pb.SIDE_WHITE, chess.BLACK: pb.SIDE_BLACK}
PIECES = {
    0: pb.PIECE_UNSPECIFIED,
    chess.PAWN: pb.PIECE_PAWN,
    chess.KNIGHT: pb.PIECE_KNIGHT,
    chess.BISHOP: pb.PIECE_BISHOP,
    chess.ROOK: pb.PIECE_ROOK,
    chess.QUEEN: pb.PIECE_QUEEN,
    chess.KING: pb.PIECE_KING,
}
TERMINATIONS = {
    chess.Termination.CHECKMATE: pb.TERMINATION_CHECKMATE,
    chess.Termination.STALEMATE: pb.TERMINATION_STALEMATE,
    chess.Termination.INSUFFICIENT_MATERIAL: pb.TERMINATION_INSUFFICIENT_MATERIAL,
    chess.Termination.SEVENTYFIVE_MOVES: pb.TERMINATION_SEVENTY_FIVE_MOVES,
    chess.Termination.FIVEFOLD_REPETITION: pb.TERMINATION_FIVEFOLD_REPETITION,
}


def names(squares: chess.IntoSquareSet) -> list[str]:
    return [chess.SQUARE_NAMES[square] for square in chess.SquareSet(squares)]


def state(board: chess.Board) -> pb.PositionState:
    checkers = names(board.checkers())
    result = pb.PositionState(
        fen=board.fen(),
        turn=SIDES[board.turn],
        check=bool(checkers),
        checkers=checkers,
        insufficient_material=[SIDES[side] for side in chess.COLORS if board.has_insufficient_material(side)],
    )
    if outcome := board.outcome():
        result.outcome.termination = TERMINATIONS[outcome.termination]
        if outcome.winner is not None:
            result.outcome.winner = SIDES[outcome.winner]
    if board.is_repetition(3):
        result.draw_claims.append(pb.DRAW_CLAIM_THREEFOLD_REPETITION)
    if board.is_fifty_moves():
        result.draw_claims.append(pb.DRAW_CLAIM_FIFTY_MOVES)
    return result


def play(board: chess.Board, move: chess.Move) -> pb.Move:
    start, end = move.from_square, move.to_square
    played = pb.Move(
        uci=move.uci(),
        piece=PIECES[board.piece_type_at(start) or 0],
        start=chess.SQUARE_NAMES[start],
        end=chess.SQUARE_NAMES[end],
        promotion=PIECES[move.promotion or 0],
    )
    if board.is_castling(move):
        played.rook_start = ("h" if end > start else "a") + played.end[1]
        played.rook_end = ("f" if end > start else "d") + played.end[1]
    elif board.is_en_passant(move):
        played.captured, played.capture_square = pb.PIECE_PAWN, played.end[0] + played.start[1]
    elif captured := board.piece_type_at(end):
        played.captured, played.capture_square = PIECES[captured], played.end
    played.san = board.san_and_push(move)
    return played


def judge(request: pb.ValidateMoveRequest) -> pb.ValidateMoveResponse:
    board = chess.Board(request.position.fen)
    if not board.is_valid():
        raise ValueError("not a position")
    text = request.notation
    is_uci = len(text) >= 4 and text[1].isdigit() and text[0].islower() and text[3].isdigit()
    try:
        move = board.parse_uci(text) if is_uci else board.parse_san(text)
    except ValueError:
        return pb.ValidateMoveResponse(legal=False, objection=pb.Objection(explanation="That move is illegal."))
    side, traversed = SIDES[board.turn], names(chess.between(move.from_square, move.to_square))
    played = play(board, move)
    return pb.ValidateMoveResponse(
        legal=True,
        piece=played.piece,
        side=side,
        start=played.start,
        end=played.end,
        traversed=traversed if move.from_square < move.to_square else traversed[::-1],
        played=played,
        after=state(board),
    )


class Referee(rpc.ChessServiceServicer):
    def ValidateMove(self, request: pb.ValidateMoveRequest, context: grpc.ServicerContext) -> pb.ValidateMoveResponse:
        return judge(request)

    def BatchValidateMoves(
        self, request: pb.BatchValidateMovesRequest, context: grpc.ServicerContext
    ) -> pb.BatchValidateMovesResponse:
        return pb.BatchValidateMovesResponse(results=[pb.MoveResult(response=judge(item)) for item in request.requests])

    def StreamValidateMoves(
        self, requests: Iterator[pb.StreamValidateMovesRequest], context: grpc.ServicerContext
    ) -> Iterator[pb.StreamValidateMovesResponse]:
        for item in requests:
            yield pb.StreamValidateMovesResponse(id=item.id, result=pb.MoveResult(response=judge(item.request)))


def main() -> None:
    server = grpc.server(ThreadPoolExecutor(max_workers=4))
    rpc.add_ChessServiceServicer_to_server(Referee(), server)
    server.add_insecure_port(os.environ["ARBITER_LISTEN"])
    server.start()
    server.wait_for_termination()


if __name__ == "__main__":
    main()
