# Generated from chess.proto by bindings/python/generate.py.
# ruff: noqa
# fmt: off
# mypy: disable-error-code=type-arg
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Piece(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    PIECE_UNSPECIFIED: _ClassVar[Piece]
    PIECE_PAWN: _ClassVar[Piece]
    PIECE_KNIGHT: _ClassVar[Piece]
    PIECE_BISHOP: _ClassVar[Piece]
    PIECE_ROOK: _ClassVar[Piece]
    PIECE_QUEEN: _ClassVar[Piece]
    PIECE_KING: _ClassVar[Piece]

class Side(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    SIDE_UNSPECIFIED: _ClassVar[Side]
    SIDE_WHITE: _ClassVar[Side]
    SIDE_BLACK: _ClassVar[Side]

class Reason(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    REASON_UNSPECIFIED: _ClassVar[Reason]
    REASON_OFF_BOARD: _ClassVar[Reason]
    REASON_NO_MOVEMENT: _ClassVar[Reason]
    REASON_WRONG_SHAPE: _ClassVar[Reason]
    REASON_GAME_OVER: _ClassVar[Reason]
    REASON_NOT_YOUR_TURN: _ClassVar[Reason]
    REASON_NO_SUCH_PIECE: _ClassVar[Reason]
    REASON_AMBIGUOUS: _ClassVar[Reason]
    REASON_PATH_BLOCKED: _ClassVar[Reason]
    REASON_OWN_PIECE_ON_END: _ClassVar[Reason]
    REASON_NOTHING_TO_CAPTURE: _ClassVar[Reason]
    REASON_NO_CASTLING_RIGHT: _ClassVar[Reason]
    REASON_CASTLING_OUT_OF_CHECK: _ClassVar[Reason]
    REASON_CASTLING_THROUGH_CHECK: _ClassVar[Reason]
    REASON_KING_INTO_CHECK: _ClassVar[Reason]
    REASON_CHECK_NOT_ANSWERED: _ClassVar[Reason]
    REASON_PINNED: _ClassVar[Reason]
    REASON_PROMOTION_REQUIRED: _ClassVar[Reason]
    REASON_PROMOTION_NOT_ALLOWED: _ClassVar[Reason]
    REASON_CAPTURE_REQUIRED: _ClassVar[Reason]
    REASON_OWN_KING_EXPLODES: _ClassVar[Reason]
    REASON_CHECK_FORBIDDEN: _ClassVar[Reason]
    REASON_DROP_NOT_ALLOWED: _ClassVar[Reason]
    REASON_UNREADABLE: _ClassVar[Reason]

class Variant(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    VARIANT_UNSPECIFIED: _ClassVar[Variant]
    VARIANT_STANDARD: _ClassVar[Variant]
    VARIANT_CHESS960: _ClassVar[Variant]
    VARIANT_KING_OF_THE_HILL: _ClassVar[Variant]
    VARIANT_THREE_CHECK: _ClassVar[Variant]
    VARIANT_ANTICHESS: _ClassVar[Variant]
    VARIANT_ATOMIC: _ClassVar[Variant]
    VARIANT_HORDE: _ClassVar[Variant]
    VARIANT_RACING_KINGS: _ClassVar[Variant]
    VARIANT_CRAZYHOUSE: _ClassVar[Variant]

class Termination(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    TERMINATION_UNSPECIFIED: _ClassVar[Termination]
    TERMINATION_CHECKMATE: _ClassVar[Termination]
    TERMINATION_STALEMATE: _ClassVar[Termination]
    TERMINATION_INSUFFICIENT_MATERIAL: _ClassVar[Termination]
    TERMINATION_SEVENTY_FIVE_MOVES: _ClassVar[Termination]
    TERMINATION_FIVEFOLD_REPETITION: _ClassVar[Termination]
    TERMINATION_VARIANT_END: _ClassVar[Termination]
    TERMINATION_DEAD_POSITION: _ClassVar[Termination]
    TERMINATION_TIME_FORFEIT: _ClassVar[Termination]
    TERMINATION_TIME_DRAW: _ClassVar[Termination]
    TERMINATION_RESIGNATION: _ClassVar[Termination]
    TERMINATION_RESIGNATION_DRAW: _ClassVar[Termination]
    TERMINATION_THREEFOLD_REPETITION: _ClassVar[Termination]
    TERMINATION_FIFTY_MOVES: _ClassVar[Termination]
    TERMINATION_UNDECIDED: _ClassVar[Termination]
    TERMINATION_AGREEMENT: _ClassVar[Termination]
    TERMINATION_RECORDED: _ClassVar[Termination]

class DrawClaim(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    DRAW_CLAIM_UNSPECIFIED: _ClassVar[DrawClaim]
    DRAW_CLAIM_THREEFOLD_REPETITION: _ClassVar[DrawClaim]
    DRAW_CLAIM_FIFTY_MOVES: _ClassVar[DrawClaim]

class FindingKind(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    FINDING_KIND_UNSPECIFIED: _ClassVar[FindingKind]
    FINDING_KIND_ILLEGAL_MOVE: _ClassVar[FindingKind]
    FINDING_KIND_BAD_SETUP: _ClassVar[FindingKind]
    FINDING_KIND_SYNTAX: _ClassVar[FindingKind]
    FINDING_KIND_RESULT_MISMATCH: _ClassVar[FindingKind]
    FINDING_KIND_PLAYED_ON: _ClassVar[FindingKind]
    FINDING_KIND_ENCODING: _ClassVar[FindingKind]
    FINDING_KIND_WINNER_CANNOT_WIN: _ClassVar[FindingKind]
    FINDING_KIND_MOVE_NUMBER: _ClassVar[FindingKind]
    FINDING_KIND_FALSE_MARK: _ClassVar[FindingKind]
    FINDING_KIND_CUT_SHORT: _ClassVar[FindingKind]
    FINDING_KIND_UNCONFIRMED: _ClassVar[FindingKind]

class Winnability(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    WINNABILITY_UNSPECIFIED: _ClassVar[Winnability]
    WINNABILITY_CAN_WIN: _ClassVar[Winnability]
    WINNABILITY_CANNOT_WIN: _ClassVar[Winnability]
    WINNABILITY_UNDECIDED: _ClassVar[Winnability]

class EditKind(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    EDIT_KIND_UNSPECIFIED: _ClassVar[EditKind]
    EDIT_KIND_REPLACED: _ClassVar[EditKind]
    EDIT_KIND_INSERTED: _ClassVar[EditKind]
    EDIT_KIND_DELETED: _ClassVar[EditKind]
PIECE_UNSPECIFIED: Piece
PIECE_PAWN: Piece
PIECE_KNIGHT: Piece
PIECE_BISHOP: Piece
PIECE_ROOK: Piece
PIECE_QUEEN: Piece
PIECE_KING: Piece
SIDE_UNSPECIFIED: Side
SIDE_WHITE: Side
SIDE_BLACK: Side
REASON_UNSPECIFIED: Reason
REASON_OFF_BOARD: Reason
REASON_NO_MOVEMENT: Reason
REASON_WRONG_SHAPE: Reason
REASON_GAME_OVER: Reason
REASON_NOT_YOUR_TURN: Reason
REASON_NO_SUCH_PIECE: Reason
REASON_AMBIGUOUS: Reason
REASON_PATH_BLOCKED: Reason
REASON_OWN_PIECE_ON_END: Reason
REASON_NOTHING_TO_CAPTURE: Reason
REASON_NO_CASTLING_RIGHT: Reason
REASON_CASTLING_OUT_OF_CHECK: Reason
REASON_CASTLING_THROUGH_CHECK: Reason
REASON_KING_INTO_CHECK: Reason
REASON_CHECK_NOT_ANSWERED: Reason
REASON_PINNED: Reason
REASON_PROMOTION_REQUIRED: Reason
REASON_PROMOTION_NOT_ALLOWED: Reason
REASON_CAPTURE_REQUIRED: Reason
REASON_OWN_KING_EXPLODES: Reason
REASON_CHECK_FORBIDDEN: Reason
REASON_DROP_NOT_ALLOWED: Reason
REASON_UNREADABLE: Reason
VARIANT_UNSPECIFIED: Variant
VARIANT_STANDARD: Variant
VARIANT_CHESS960: Variant
VARIANT_KING_OF_THE_HILL: Variant
VARIANT_THREE_CHECK: Variant
VARIANT_ANTICHESS: Variant
VARIANT_ATOMIC: Variant
VARIANT_HORDE: Variant
VARIANT_RACING_KINGS: Variant
VARIANT_CRAZYHOUSE: Variant
TERMINATION_UNSPECIFIED: Termination
TERMINATION_CHECKMATE: Termination
TERMINATION_STALEMATE: Termination
TERMINATION_INSUFFICIENT_MATERIAL: Termination
TERMINATION_SEVENTY_FIVE_MOVES: Termination
TERMINATION_FIVEFOLD_REPETITION: Termination
TERMINATION_VARIANT_END: Termination
TERMINATION_DEAD_POSITION: Termination
TERMINATION_TIME_FORFEIT: Termination
TERMINATION_TIME_DRAW: Termination
TERMINATION_RESIGNATION: Termination
TERMINATION_RESIGNATION_DRAW: Termination
TERMINATION_THREEFOLD_REPETITION: Termination
TERMINATION_FIFTY_MOVES: Termination
TERMINATION_UNDECIDED: Termination
TERMINATION_AGREEMENT: Termination
TERMINATION_RECORDED: Termination
DRAW_CLAIM_UNSPECIFIED: DrawClaim
DRAW_CLAIM_THREEFOLD_REPETITION: DrawClaim
DRAW_CLAIM_FIFTY_MOVES: DrawClaim
FINDING_KIND_UNSPECIFIED: FindingKind
FINDING_KIND_ILLEGAL_MOVE: FindingKind
FINDING_KIND_BAD_SETUP: FindingKind
FINDING_KIND_SYNTAX: FindingKind
FINDING_KIND_RESULT_MISMATCH: FindingKind
FINDING_KIND_PLAYED_ON: FindingKind
FINDING_KIND_ENCODING: FindingKind
FINDING_KIND_WINNER_CANNOT_WIN: FindingKind
FINDING_KIND_MOVE_NUMBER: FindingKind
FINDING_KIND_FALSE_MARK: FindingKind
FINDING_KIND_CUT_SHORT: FindingKind
FINDING_KIND_UNCONFIRMED: FindingKind
WINNABILITY_UNSPECIFIED: Winnability
WINNABILITY_CAN_WIN: Winnability
WINNABILITY_CANNOT_WIN: Winnability
WINNABILITY_UNDECIDED: Winnability
EDIT_KIND_UNSPECIFIED: EditKind
EDIT_KIND_REPLACED: EditKind
EDIT_KIND_INSERTED: EditKind
EDIT_KIND_DELETED: EditKind

class Board(_message.Message):
    __slots__ = ("file_count", "rank_count", "unbounded")
    FILE_COUNT_FIELD_NUMBER: _ClassVar[int]
    RANK_COUNT_FIELD_NUMBER: _ClassVar[int]
    UNBOUNDED_FIELD_NUMBER: _ClassVar[int]
    file_count: int
    rank_count: int
    unbounded: bool
    def __init__(self, file_count: _Optional[int] = ..., rank_count: _Optional[int] = ..., unbounded: _Optional[bool] = ...) -> None: ...

class CheckColorRequest(_message.Message):
    __slots__ = ("square", "board")
    SQUARE_FIELD_NUMBER: _ClassVar[int]
    BOARD_FIELD_NUMBER: _ClassVar[int]
    square: str
    board: Board
    def __init__(self, square: _Optional[str] = ..., board: _Optional[_Union[Board, _Mapping]] = ...) -> None: ...

class CheckColorResponse(_message.Message):
    __slots__ = ("light", "square")
    LIGHT_FIELD_NUMBER: _ClassVar[int]
    SQUARE_FIELD_NUMBER: _ClassVar[int]
    light: bool
    square: str
    def __init__(self, light: _Optional[bool] = ..., square: _Optional[str] = ...) -> None: ...

class KnightPathRequest(_message.Message):
    __slots__ = ("start", "end", "board", "blocked", "position", "avoid_attacked")
    START_FIELD_NUMBER: _ClassVar[int]
    END_FIELD_NUMBER: _ClassVar[int]
    BOARD_FIELD_NUMBER: _ClassVar[int]
    BLOCKED_FIELD_NUMBER: _ClassVar[int]
    POSITION_FIELD_NUMBER: _ClassVar[int]
    AVOID_ATTACKED_FIELD_NUMBER: _ClassVar[int]
    start: str
    end: str
    board: Board
    blocked: _containers.RepeatedScalarFieldContainer[str]
    position: Position
    avoid_attacked: bool
    def __init__(self, start: _Optional[str] = ..., end: _Optional[str] = ..., board: _Optional[_Union[Board, _Mapping]] = ..., blocked: _Optional[_Iterable[str]] = ..., position: _Optional[_Union[Position, _Mapping]] = ..., avoid_attacked: _Optional[bool] = ...) -> None: ...

class KnightPathResponse(_message.Message):
    __slots__ = ("reachable", "move_count", "path", "cached")
    REACHABLE_FIELD_NUMBER: _ClassVar[int]
    MOVE_COUNT_FIELD_NUMBER: _ClassVar[int]
    PATH_FIELD_NUMBER: _ClassVar[int]
    CACHED_FIELD_NUMBER: _ClassVar[int]
    reachable: bool
    move_count: int
    path: _containers.RepeatedScalarFieldContainer[str]
    cached: bool
    def __init__(self, reachable: _Optional[bool] = ..., move_count: _Optional[int] = ..., path: _Optional[_Iterable[str]] = ..., cached: _Optional[bool] = ...) -> None: ...

class ValidateMoveRequest(_message.Message):
    __slots__ = ("piece", "position", "side", "start", "end", "capture", "board", "promotion", "notation", "include_legal_moves", "include_pieces", "include_premoves", "include_next_position", "language", "piece_letters", "detect_dead_position")
    PIECE_FIELD_NUMBER: _ClassVar[int]
    POSITION_FIELD_NUMBER: _ClassVar[int]
    SIDE_FIELD_NUMBER: _ClassVar[int]
    START_FIELD_NUMBER: _ClassVar[int]
    END_FIELD_NUMBER: _ClassVar[int]
    CAPTURE_FIELD_NUMBER: _ClassVar[int]
    BOARD_FIELD_NUMBER: _ClassVar[int]
    PROMOTION_FIELD_NUMBER: _ClassVar[int]
    NOTATION_FIELD_NUMBER: _ClassVar[int]
    INCLUDE_LEGAL_MOVES_FIELD_NUMBER: _ClassVar[int]
    INCLUDE_PIECES_FIELD_NUMBER: _ClassVar[int]
    INCLUDE_PREMOVES_FIELD_NUMBER: _ClassVar[int]
    INCLUDE_NEXT_POSITION_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    PIECE_LETTERS_FIELD_NUMBER: _ClassVar[int]
    DETECT_DEAD_POSITION_FIELD_NUMBER: _ClassVar[int]
    piece: Piece
    position: Position
    side: Side
    start: str
    end: str
    capture: bool
    board: Board
    promotion: Piece
    notation: str
    include_legal_moves: bool
    include_pieces: bool
    include_premoves: bool
    include_next_position: bool
    language: str
    piece_letters: str
    detect_dead_position: bool
    def __init__(self, piece: _Optional[_Union[Piece, str]] = ..., position: _Optional[_Union[Position, _Mapping]] = ..., side: _Optional[_Union[Side, str]] = ..., start: _Optional[str] = ..., end: _Optional[str] = ..., capture: _Optional[bool] = ..., board: _Optional[_Union[Board, _Mapping]] = ..., promotion: _Optional[_Union[Piece, str]] = ..., notation: _Optional[str] = ..., include_legal_moves: _Optional[bool] = ..., include_pieces: _Optional[bool] = ..., include_premoves: _Optional[bool] = ..., include_next_position: _Optional[bool] = ..., language: _Optional[str] = ..., piece_letters: _Optional[str] = ..., detect_dead_position: _Optional[bool] = ...) -> None: ...

class ValidateMoveResponse(_message.Message):
    __slots__ = ("legal", "piece", "side", "start", "end", "traversed", "objection", "played", "after", "next_position")
    LEGAL_FIELD_NUMBER: _ClassVar[int]
    PIECE_FIELD_NUMBER: _ClassVar[int]
    SIDE_FIELD_NUMBER: _ClassVar[int]
    START_FIELD_NUMBER: _ClassVar[int]
    END_FIELD_NUMBER: _ClassVar[int]
    TRAVERSED_FIELD_NUMBER: _ClassVar[int]
    OBJECTION_FIELD_NUMBER: _ClassVar[int]
    PLAYED_FIELD_NUMBER: _ClassVar[int]
    AFTER_FIELD_NUMBER: _ClassVar[int]
    NEXT_POSITION_FIELD_NUMBER: _ClassVar[int]
    legal: bool
    piece: Piece
    side: Side
    start: str
    end: str
    traversed: _containers.RepeatedScalarFieldContainer[str]
    objection: Objection
    played: Move
    after: PositionState
    next_position: Position
    def __init__(self, legal: _Optional[bool] = ..., piece: _Optional[_Union[Piece, str]] = ..., side: _Optional[_Union[Side, str]] = ..., start: _Optional[str] = ..., end: _Optional[str] = ..., traversed: _Optional[_Iterable[str]] = ..., objection: _Optional[_Union[Objection, _Mapping]] = ..., played: _Optional[_Union[Move, _Mapping]] = ..., after: _Optional[_Union[PositionState, _Mapping]] = ..., next_position: _Optional[_Union[Position, _Mapping]] = ...) -> None: ...

class Objection(_message.Message):
    __slots__ = ("reason", "explanation", "squares", "candidates", "message_id", "pieces", "suggestions", "outcome", "attacked")
    REASON_FIELD_NUMBER: _ClassVar[int]
    EXPLANATION_FIELD_NUMBER: _ClassVar[int]
    SQUARES_FIELD_NUMBER: _ClassVar[int]
    CANDIDATES_FIELD_NUMBER: _ClassVar[int]
    MESSAGE_ID_FIELD_NUMBER: _ClassVar[int]
    PIECES_FIELD_NUMBER: _ClassVar[int]
    SUGGESTIONS_FIELD_NUMBER: _ClassVar[int]
    OUTCOME_FIELD_NUMBER: _ClassVar[int]
    ATTACKED_FIELD_NUMBER: _ClassVar[int]
    reason: Reason
    explanation: str
    squares: _containers.RepeatedScalarFieldContainer[str]
    candidates: _containers.RepeatedCompositeFieldContainer[Move]
    message_id: str
    pieces: _containers.RepeatedCompositeFieldContainer[PlacedPiece]
    suggestions: _containers.RepeatedCompositeFieldContainer[Move]
    outcome: Outcome
    attacked: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, reason: _Optional[_Union[Reason, str]] = ..., explanation: _Optional[str] = ..., squares: _Optional[_Iterable[str]] = ..., candidates: _Optional[_Iterable[_Union[Move, _Mapping]]] = ..., message_id: _Optional[str] = ..., pieces: _Optional[_Iterable[_Union[PlacedPiece, _Mapping]]] = ..., suggestions: _Optional[_Iterable[_Union[Move, _Mapping]]] = ..., outcome: _Optional[_Union[Outcome, _Mapping]] = ..., attacked: _Optional[_Iterable[str]] = ...) -> None: ...

class PlacedPiece(_message.Message):
    __slots__ = ("square", "piece", "side", "promoted")
    SQUARE_FIELD_NUMBER: _ClassVar[int]
    PIECE_FIELD_NUMBER: _ClassVar[int]
    SIDE_FIELD_NUMBER: _ClassVar[int]
    PROMOTED_FIELD_NUMBER: _ClassVar[int]
    square: str
    piece: Piece
    side: Side
    promoted: bool
    def __init__(self, square: _Optional[str] = ..., piece: _Optional[_Union[Piece, str]] = ..., side: _Optional[_Union[Side, str]] = ..., promoted: _Optional[bool] = ...) -> None: ...

class Position(_message.Message):
    __slots__ = ("fen", "variant", "moves", "chess960_number", "chess960", "composed")
    FEN_FIELD_NUMBER: _ClassVar[int]
    VARIANT_FIELD_NUMBER: _ClassVar[int]
    MOVES_FIELD_NUMBER: _ClassVar[int]
    CHESS960_NUMBER_FIELD_NUMBER: _ClassVar[int]
    CHESS960_FIELD_NUMBER: _ClassVar[int]
    COMPOSED_FIELD_NUMBER: _ClassVar[int]
    fen: str
    variant: Variant
    moves: _containers.RepeatedScalarFieldContainer[str]
    chess960_number: int
    chess960: bool
    composed: bool
    def __init__(self, fen: _Optional[str] = ..., variant: _Optional[_Union[Variant, str]] = ..., moves: _Optional[_Iterable[str]] = ..., chess960_number: _Optional[int] = ..., chess960: _Optional[bool] = ..., composed: _Optional[bool] = ...) -> None: ...

class Move(_message.Message):
    __slots__ = ("uci", "san", "captured", "capture_square", "promotion", "rook_start", "rook_end", "piece", "start", "end", "target", "exploded", "local_san")
    UCI_FIELD_NUMBER: _ClassVar[int]
    SAN_FIELD_NUMBER: _ClassVar[int]
    CAPTURED_FIELD_NUMBER: _ClassVar[int]
    CAPTURE_SQUARE_FIELD_NUMBER: _ClassVar[int]
    PROMOTION_FIELD_NUMBER: _ClassVar[int]
    ROOK_START_FIELD_NUMBER: _ClassVar[int]
    ROOK_END_FIELD_NUMBER: _ClassVar[int]
    PIECE_FIELD_NUMBER: _ClassVar[int]
    START_FIELD_NUMBER: _ClassVar[int]
    END_FIELD_NUMBER: _ClassVar[int]
    TARGET_FIELD_NUMBER: _ClassVar[int]
    EXPLODED_FIELD_NUMBER: _ClassVar[int]
    LOCAL_SAN_FIELD_NUMBER: _ClassVar[int]
    uci: str
    san: str
    captured: Piece
    capture_square: str
    promotion: Piece
    rook_start: str
    rook_end: str
    piece: Piece
    start: str
    end: str
    target: str
    exploded: _containers.RepeatedScalarFieldContainer[str]
    local_san: str
    def __init__(self, uci: _Optional[str] = ..., san: _Optional[str] = ..., captured: _Optional[_Union[Piece, str]] = ..., capture_square: _Optional[str] = ..., promotion: _Optional[_Union[Piece, str]] = ..., rook_start: _Optional[str] = ..., rook_end: _Optional[str] = ..., piece: _Optional[_Union[Piece, str]] = ..., start: _Optional[str] = ..., end: _Optional[str] = ..., target: _Optional[str] = ..., exploded: _Optional[_Iterable[str]] = ..., local_san: _Optional[str] = ...) -> None: ...

class PositionState(_message.Message):
    __slots__ = ("fen", "turn", "check", "checkers", "outcome", "draw_claims", "insufficient_material", "legal_moves", "move_number", "halfmove_clock", "pieces", "pockets", "checks_left", "premoves", "ended_at")
    FEN_FIELD_NUMBER: _ClassVar[int]
    TURN_FIELD_NUMBER: _ClassVar[int]
    CHECK_FIELD_NUMBER: _ClassVar[int]
    CHECKERS_FIELD_NUMBER: _ClassVar[int]
    OUTCOME_FIELD_NUMBER: _ClassVar[int]
    DRAW_CLAIMS_FIELD_NUMBER: _ClassVar[int]
    INSUFFICIENT_MATERIAL_FIELD_NUMBER: _ClassVar[int]
    LEGAL_MOVES_FIELD_NUMBER: _ClassVar[int]
    MOVE_NUMBER_FIELD_NUMBER: _ClassVar[int]
    HALFMOVE_CLOCK_FIELD_NUMBER: _ClassVar[int]
    PIECES_FIELD_NUMBER: _ClassVar[int]
    POCKETS_FIELD_NUMBER: _ClassVar[int]
    CHECKS_LEFT_FIELD_NUMBER: _ClassVar[int]
    PREMOVES_FIELD_NUMBER: _ClassVar[int]
    ENDED_AT_FIELD_NUMBER: _ClassVar[int]
    fen: str
    turn: Side
    check: bool
    checkers: _containers.RepeatedScalarFieldContainer[str]
    outcome: Outcome
    draw_claims: _containers.RepeatedScalarFieldContainer[DrawClaim]
    insufficient_material: _containers.RepeatedScalarFieldContainer[Side]
    legal_moves: _containers.RepeatedCompositeFieldContainer[Move]
    move_number: int
    halfmove_clock: int
    pieces: _containers.RepeatedCompositeFieldContainer[PlacedPiece]
    pockets: _containers.RepeatedCompositeFieldContainer[PocketPiece]
    checks_left: _containers.RepeatedCompositeFieldContainer[ChecksLeft]
    premoves: _containers.RepeatedScalarFieldContainer[str]
    ended_at: int
    def __init__(self, fen: _Optional[str] = ..., turn: _Optional[_Union[Side, str]] = ..., check: _Optional[bool] = ..., checkers: _Optional[_Iterable[str]] = ..., outcome: _Optional[_Union[Outcome, _Mapping]] = ..., draw_claims: _Optional[_Iterable[_Union[DrawClaim, str]]] = ..., insufficient_material: _Optional[_Iterable[_Union[Side, str]]] = ..., legal_moves: _Optional[_Iterable[_Union[Move, _Mapping]]] = ..., move_number: _Optional[int] = ..., halfmove_clock: _Optional[int] = ..., pieces: _Optional[_Iterable[_Union[PlacedPiece, _Mapping]]] = ..., pockets: _Optional[_Iterable[_Union[PocketPiece, _Mapping]]] = ..., checks_left: _Optional[_Iterable[_Union[ChecksLeft, _Mapping]]] = ..., premoves: _Optional[_Iterable[str]] = ..., ended_at: _Optional[int] = ...) -> None: ...

class PocketPiece(_message.Message):
    __slots__ = ("side", "piece", "count")
    SIDE_FIELD_NUMBER: _ClassVar[int]
    PIECE_FIELD_NUMBER: _ClassVar[int]
    COUNT_FIELD_NUMBER: _ClassVar[int]
    side: Side
    piece: Piece
    count: int
    def __init__(self, side: _Optional[_Union[Side, str]] = ..., piece: _Optional[_Union[Piece, str]] = ..., count: _Optional[int] = ...) -> None: ...

class ChecksLeft(_message.Message):
    __slots__ = ("side", "count")
    SIDE_FIELD_NUMBER: _ClassVar[int]
    COUNT_FIELD_NUMBER: _ClassVar[int]
    side: Side
    count: int
    def __init__(self, side: _Optional[_Union[Side, str]] = ..., count: _Optional[int] = ...) -> None: ...

class Outcome(_message.Message):
    __slots__ = ("termination", "winner", "result", "explanation")
    TERMINATION_FIELD_NUMBER: _ClassVar[int]
    WINNER_FIELD_NUMBER: _ClassVar[int]
    RESULT_FIELD_NUMBER: _ClassVar[int]
    EXPLANATION_FIELD_NUMBER: _ClassVar[int]
    termination: Termination
    winner: Side
    result: str
    explanation: str
    def __init__(self, termination: _Optional[_Union[Termination, str]] = ..., winner: _Optional[_Union[Side, str]] = ..., result: _Optional[str] = ..., explanation: _Optional[str] = ...) -> None: ...

class DescribePositionRequest(_message.Message):
    __slots__ = ("position", "squares", "include_premoves", "include_plies", "language")
    POSITION_FIELD_NUMBER: _ClassVar[int]
    SQUARES_FIELD_NUMBER: _ClassVar[int]
    INCLUDE_PREMOVES_FIELD_NUMBER: _ClassVar[int]
    INCLUDE_PLIES_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    position: Position
    squares: _containers.RepeatedScalarFieldContainer[str]
    include_premoves: bool
    include_plies: bool
    language: str
    def __init__(self, position: _Optional[_Union[Position, _Mapping]] = ..., squares: _Optional[_Iterable[str]] = ..., include_premoves: _Optional[bool] = ..., include_plies: _Optional[bool] = ..., language: _Optional[str] = ...) -> None: ...

class DescribePositionResponse(_message.Message):
    __slots__ = ("state", "squares", "plies")
    STATE_FIELD_NUMBER: _ClassVar[int]
    SQUARES_FIELD_NUMBER: _ClassVar[int]
    PLIES_FIELD_NUMBER: _ClassVar[int]
    state: PositionState
    squares: _containers.RepeatedCompositeFieldContainer[SquareReport]
    plies: _containers.RepeatedCompositeFieldContainer[Ply]
    def __init__(self, state: _Optional[_Union[PositionState, _Mapping]] = ..., squares: _Optional[_Iterable[_Union[SquareReport, _Mapping]]] = ..., plies: _Optional[_Iterable[_Union[Ply, _Mapping]]] = ...) -> None: ...

class SquareReport(_message.Message):
    __slots__ = ("square", "piece", "side", "white_attackers", "black_attackers", "pinner")
    SQUARE_FIELD_NUMBER: _ClassVar[int]
    PIECE_FIELD_NUMBER: _ClassVar[int]
    SIDE_FIELD_NUMBER: _ClassVar[int]
    WHITE_ATTACKERS_FIELD_NUMBER: _ClassVar[int]
    BLACK_ATTACKERS_FIELD_NUMBER: _ClassVar[int]
    PINNER_FIELD_NUMBER: _ClassVar[int]
    square: str
    piece: Piece
    side: Side
    white_attackers: _containers.RepeatedScalarFieldContainer[str]
    black_attackers: _containers.RepeatedScalarFieldContainer[str]
    pinner: str
    def __init__(self, square: _Optional[str] = ..., piece: _Optional[_Union[Piece, str]] = ..., side: _Optional[_Union[Side, str]] = ..., white_attackers: _Optional[_Iterable[str]] = ..., black_attackers: _Optional[_Iterable[str]] = ..., pinner: _Optional[str] = ...) -> None: ...

class BatchValidateMovesRequest(_message.Message):
    __slots__ = ("requests",)
    REQUESTS_FIELD_NUMBER: _ClassVar[int]
    requests: _containers.RepeatedCompositeFieldContainer[ValidateMoveRequest]
    def __init__(self, requests: _Optional[_Iterable[_Union[ValidateMoveRequest, _Mapping]]] = ...) -> None: ...

class BatchValidateMovesResponse(_message.Message):
    __slots__ = ("results",)
    RESULTS_FIELD_NUMBER: _ClassVar[int]
    results: _containers.RepeatedCompositeFieldContainer[MoveResult]
    def __init__(self, results: _Optional[_Iterable[_Union[MoveResult, _Mapping]]] = ...) -> None: ...

class StreamValidateMovesRequest(_message.Message):
    __slots__ = ("id", "request")
    ID_FIELD_NUMBER: _ClassVar[int]
    REQUEST_FIELD_NUMBER: _ClassVar[int]
    id: str
    request: ValidateMoveRequest
    def __init__(self, id: _Optional[str] = ..., request: _Optional[_Union[ValidateMoveRequest, _Mapping]] = ...) -> None: ...

class StreamValidateMovesResponse(_message.Message):
    __slots__ = ("id", "result")
    ID_FIELD_NUMBER: _ClassVar[int]
    RESULT_FIELD_NUMBER: _ClassVar[int]
    id: str
    result: MoveResult
    def __init__(self, id: _Optional[str] = ..., result: _Optional[_Union[MoveResult, _Mapping]] = ...) -> None: ...

class MoveResult(_message.Message):
    __slots__ = ("response", "error")
    RESPONSE_FIELD_NUMBER: _ClassVar[int]
    ERROR_FIELD_NUMBER: _ClassVar[int]
    response: ValidateMoveResponse
    error: RequestError
    def __init__(self, response: _Optional[_Union[ValidateMoveResponse, _Mapping]] = ..., error: _Optional[_Union[RequestError, _Mapping]] = ...) -> None: ...

class RequestError(_message.Message):
    __slots__ = ("code", "reason", "field", "message")
    CODE_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    FIELD_FIELD_NUMBER: _ClassVar[int]
    MESSAGE_FIELD_NUMBER: _ClassVar[int]
    code: int
    reason: str
    field: str
    message: str
    def __init__(self, code: _Optional[int] = ..., reason: _Optional[str] = ..., field: _Optional[str] = ..., message: _Optional[str] = ...) -> None: ...

class ValidateGamesRequest(_message.Message):
    __slots__ = ("pgn", "variant", "include_plies", "include_pgn", "include_repairs", "language", "piece_letters", "skip_games", "include_variations", "include_text", "allow", "divide_only")
    PGN_FIELD_NUMBER: _ClassVar[int]
    VARIANT_FIELD_NUMBER: _ClassVar[int]
    INCLUDE_PLIES_FIELD_NUMBER: _ClassVar[int]
    INCLUDE_PGN_FIELD_NUMBER: _ClassVar[int]
    INCLUDE_REPAIRS_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    PIECE_LETTERS_FIELD_NUMBER: _ClassVar[int]
    SKIP_GAMES_FIELD_NUMBER: _ClassVar[int]
    INCLUDE_VARIATIONS_FIELD_NUMBER: _ClassVar[int]
    INCLUDE_TEXT_FIELD_NUMBER: _ClassVar[int]
    ALLOW_FIELD_NUMBER: _ClassVar[int]
    DIVIDE_ONLY_FIELD_NUMBER: _ClassVar[int]
    pgn: str
    variant: Variant
    include_plies: bool
    include_pgn: bool
    include_repairs: bool
    language: str
    piece_letters: str
    skip_games: int
    include_variations: bool
    include_text: bool
    allow: _containers.RepeatedScalarFieldContainer[FindingKind]
    divide_only: bool
    def __init__(self, pgn: _Optional[str] = ..., variant: _Optional[_Union[Variant, str]] = ..., include_plies: _Optional[bool] = ..., include_pgn: _Optional[bool] = ..., include_repairs: _Optional[bool] = ..., language: _Optional[str] = ..., piece_letters: _Optional[str] = ..., skip_games: _Optional[int] = ..., include_variations: _Optional[bool] = ..., include_text: _Optional[bool] = ..., allow: _Optional[_Iterable[_Union[FindingKind, str]]] = ..., divide_only: _Optional[bool] = ...) -> None: ...

class ValidateGamesResponse(_message.Message):
    __slots__ = ("games", "more")
    GAMES_FIELD_NUMBER: _ClassVar[int]
    MORE_FIELD_NUMBER: _ClassVar[int]
    games: _containers.RepeatedCompositeFieldContainer[GameReport]
    more: bool
    def __init__(self, games: _Optional[_Iterable[_Union[GameReport, _Mapping]]] = ..., more: _Optional[bool] = ...) -> None: ...

class GameReport(_message.Message):
    __slots__ = ("valid", "tags", "start", "line", "ply_count", "last", "result", "findings", "plies", "pgn", "number", "file", "variations", "comment", "text")
    VALID_FIELD_NUMBER: _ClassVar[int]
    TAGS_FIELD_NUMBER: _ClassVar[int]
    START_FIELD_NUMBER: _ClassVar[int]
    LINE_FIELD_NUMBER: _ClassVar[int]
    PLY_COUNT_FIELD_NUMBER: _ClassVar[int]
    LAST_FIELD_NUMBER: _ClassVar[int]
    RESULT_FIELD_NUMBER: _ClassVar[int]
    FINDINGS_FIELD_NUMBER: _ClassVar[int]
    PLIES_FIELD_NUMBER: _ClassVar[int]
    PGN_FIELD_NUMBER: _ClassVar[int]
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    FILE_FIELD_NUMBER: _ClassVar[int]
    VARIATIONS_FIELD_NUMBER: _ClassVar[int]
    COMMENT_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    valid: bool
    tags: _containers.RepeatedCompositeFieldContainer[Tag]
    start: Position
    line: int
    ply_count: int
    last: PositionState
    result: str
    findings: _containers.RepeatedCompositeFieldContainer[Finding]
    plies: _containers.RepeatedCompositeFieldContainer[Ply]
    pgn: str
    number: int
    file: str
    variations: _containers.RepeatedCompositeFieldContainer[Variation]
    comment: str
    text: str
    def __init__(self, valid: _Optional[bool] = ..., tags: _Optional[_Iterable[_Union[Tag, _Mapping]]] = ..., start: _Optional[_Union[Position, _Mapping]] = ..., line: _Optional[int] = ..., ply_count: _Optional[int] = ..., last: _Optional[_Union[PositionState, _Mapping]] = ..., result: _Optional[str] = ..., findings: _Optional[_Iterable[_Union[Finding, _Mapping]]] = ..., plies: _Optional[_Iterable[_Union[Ply, _Mapping]]] = ..., pgn: _Optional[str] = ..., number: _Optional[int] = ..., file: _Optional[str] = ..., variations: _Optional[_Iterable[_Union[Variation, _Mapping]]] = ..., comment: _Optional[str] = ..., text: _Optional[str] = ...) -> None: ...

class Tag(_message.Message):
    __slots__ = ("name", "value")
    NAME_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    name: str
    value: str
    def __init__(self, name: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...

class Ply(_message.Message):
    __slots__ = ("played", "fen", "comment", "glyphs", "clock_seconds")
    PLAYED_FIELD_NUMBER: _ClassVar[int]
    FEN_FIELD_NUMBER: _ClassVar[int]
    COMMENT_FIELD_NUMBER: _ClassVar[int]
    GLYPHS_FIELD_NUMBER: _ClassVar[int]
    CLOCK_SECONDS_FIELD_NUMBER: _ClassVar[int]
    played: Move
    fen: str
    comment: str
    glyphs: _containers.RepeatedScalarFieldContainer[int]
    clock_seconds: float
    def __init__(self, played: _Optional[_Union[Move, _Mapping]] = ..., fen: _Optional[str] = ..., comment: _Optional[str] = ..., glyphs: _Optional[_Iterable[int]] = ..., clock_seconds: _Optional[float] = ...) -> None: ...

class Variation(_message.Message):
    __slots__ = ("parent", "replaces", "comment", "plies")
    PARENT_FIELD_NUMBER: _ClassVar[int]
    REPLACES_FIELD_NUMBER: _ClassVar[int]
    COMMENT_FIELD_NUMBER: _ClassVar[int]
    PLIES_FIELD_NUMBER: _ClassVar[int]
    parent: int
    replaces: int
    comment: str
    plies: _containers.RepeatedCompositeFieldContainer[Ply]
    def __init__(self, parent: _Optional[int] = ..., replaces: _Optional[int] = ..., comment: _Optional[str] = ..., plies: _Optional[_Iterable[_Union[Ply, _Mapping]]] = ...) -> None: ...

class Finding(_message.Message):
    __slots__ = ("kind", "error", "message", "line", "column", "ply", "in_variation", "text", "objection", "repairs", "fen", "record")
    KIND_FIELD_NUMBER: _ClassVar[int]
    ERROR_FIELD_NUMBER: _ClassVar[int]
    MESSAGE_FIELD_NUMBER: _ClassVar[int]
    LINE_FIELD_NUMBER: _ClassVar[int]
    COLUMN_FIELD_NUMBER: _ClassVar[int]
    PLY_FIELD_NUMBER: _ClassVar[int]
    IN_VARIATION_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    OBJECTION_FIELD_NUMBER: _ClassVar[int]
    REPAIRS_FIELD_NUMBER: _ClassVar[int]
    FEN_FIELD_NUMBER: _ClassVar[int]
    RECORD_FIELD_NUMBER: _ClassVar[int]
    kind: FindingKind
    error: bool
    message: str
    line: int
    column: int
    ply: int
    in_variation: bool
    text: str
    objection: Objection
    repairs: _containers.RepeatedCompositeFieldContainer[Repair]
    fen: str
    record: int
    def __init__(self, kind: _Optional[_Union[FindingKind, str]] = ..., error: _Optional[bool] = ..., message: _Optional[str] = ..., line: _Optional[int] = ..., column: _Optional[int] = ..., ply: _Optional[int] = ..., in_variation: _Optional[bool] = ..., text: _Optional[str] = ..., objection: _Optional[_Union[Objection, _Mapping]] = ..., repairs: _Optional[_Iterable[_Union[Repair, _Mapping]]] = ..., fen: _Optional[str] = ..., record: _Optional[int] = ...) -> None: ...

class Repair(_message.Message):
    __slots__ = ("ply", "written", "san", "ply_count")
    PLY_FIELD_NUMBER: _ClassVar[int]
    WRITTEN_FIELD_NUMBER: _ClassVar[int]
    SAN_FIELD_NUMBER: _ClassVar[int]
    PLY_COUNT_FIELD_NUMBER: _ClassVar[int]
    ply: int
    written: str
    san: str
    ply_count: int
    def __init__(self, ply: _Optional[int] = ..., written: _Optional[str] = ..., san: _Optional[str] = ..., ply_count: _Optional[int] = ...) -> None: ...

class WriteGameRequest(_message.Message):
    __slots__ = ("position", "tags", "result", "comments", "plies", "variations", "comment")
    POSITION_FIELD_NUMBER: _ClassVar[int]
    TAGS_FIELD_NUMBER: _ClassVar[int]
    RESULT_FIELD_NUMBER: _ClassVar[int]
    COMMENTS_FIELD_NUMBER: _ClassVar[int]
    PLIES_FIELD_NUMBER: _ClassVar[int]
    VARIATIONS_FIELD_NUMBER: _ClassVar[int]
    COMMENT_FIELD_NUMBER: _ClassVar[int]
    position: Position
    tags: _containers.RepeatedCompositeFieldContainer[Tag]
    result: str
    comments: _containers.RepeatedScalarFieldContainer[str]
    plies: _containers.RepeatedCompositeFieldContainer[Ply]
    variations: _containers.RepeatedCompositeFieldContainer[Variation]
    comment: str
    def __init__(self, position: _Optional[_Union[Position, _Mapping]] = ..., tags: _Optional[_Iterable[_Union[Tag, _Mapping]]] = ..., result: _Optional[str] = ..., comments: _Optional[_Iterable[str]] = ..., plies: _Optional[_Iterable[_Union[Ply, _Mapping]]] = ..., variations: _Optional[_Iterable[_Union[Variation, _Mapping]]] = ..., comment: _Optional[str] = ...) -> None: ...

class WriteGameResponse(_message.Message):
    __slots__ = ("pgn",)
    PGN_FIELD_NUMBER: _ClassVar[int]
    pgn: str
    def __init__(self, pgn: _Optional[str] = ...) -> None: ...

class AdjudicateRequest(_message.Message):
    __slots__ = ("position", "flagged", "max_nodes", "language", "resigned", "claim_draw")
    POSITION_FIELD_NUMBER: _ClassVar[int]
    FLAGGED_FIELD_NUMBER: _ClassVar[int]
    MAX_NODES_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    RESIGNED_FIELD_NUMBER: _ClassVar[int]
    CLAIM_DRAW_FIELD_NUMBER: _ClassVar[int]
    position: Position
    flagged: Side
    max_nodes: int
    language: str
    resigned: Side
    claim_draw: bool
    def __init__(self, position: _Optional[_Union[Position, _Mapping]] = ..., flagged: _Optional[_Union[Side, str]] = ..., max_nodes: _Optional[int] = ..., language: _Optional[str] = ..., resigned: _Optional[_Union[Side, str]] = ..., claim_draw: _Optional[bool] = ...) -> None: ...

class AdjudicateResponse(_message.Message):
    __slots__ = ("outcome", "explanation", "prospects", "repeated_at", "ended_at")
    OUTCOME_FIELD_NUMBER: _ClassVar[int]
    EXPLANATION_FIELD_NUMBER: _ClassVar[int]
    PROSPECTS_FIELD_NUMBER: _ClassVar[int]
    REPEATED_AT_FIELD_NUMBER: _ClassVar[int]
    ENDED_AT_FIELD_NUMBER: _ClassVar[int]
    outcome: Outcome
    explanation: str
    prospects: _containers.RepeatedCompositeFieldContainer[Prospect]
    repeated_at: _containers.RepeatedScalarFieldContainer[int]
    ended_at: int
    def __init__(self, outcome: _Optional[_Union[Outcome, _Mapping]] = ..., explanation: _Optional[str] = ..., prospects: _Optional[_Iterable[_Union[Prospect, _Mapping]]] = ..., repeated_at: _Optional[_Iterable[int]] = ..., ended_at: _Optional[int] = ...) -> None: ...

class Prospect(_message.Message):
    __slots__ = ("side", "winnability", "proof")
    SIDE_FIELD_NUMBER: _ClassVar[int]
    WINNABILITY_FIELD_NUMBER: _ClassVar[int]
    PROOF_FIELD_NUMBER: _ClassVar[int]
    side: Side
    winnability: Winnability
    proof: _containers.RepeatedCompositeFieldContainer[Ply]
    def __init__(self, side: _Optional[_Union[Side, str]] = ..., winnability: _Optional[_Union[Winnability, str]] = ..., proof: _Optional[_Iterable[_Union[Ply, _Mapping]]] = ...) -> None: ...

class ValidatePositionRequest(_message.Message):
    __slots__ = ("position", "language")
    POSITION_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    position: Position
    language: str
    def __init__(self, position: _Optional[_Union[Position, _Mapping]] = ..., language: _Optional[str] = ...) -> None: ...

class ValidatePositionResponse(_message.Message):
    __slots__ = ("playable", "faults")
    PLAYABLE_FIELD_NUMBER: _ClassVar[int]
    FAULTS_FIELD_NUMBER: _ClassVar[int]
    playable: bool
    faults: _containers.RepeatedCompositeFieldContainer[SetupFault]
    def __init__(self, playable: _Optional[bool] = ..., faults: _Optional[_Iterable[_Union[SetupFault, _Mapping]]] = ...) -> None: ...

class SetupFault(_message.Message):
    __slots__ = ("message_id", "explanation", "squares", "error")
    MESSAGE_ID_FIELD_NUMBER: _ClassVar[int]
    EXPLANATION_FIELD_NUMBER: _ClassVar[int]
    SQUARES_FIELD_NUMBER: _ClassVar[int]
    ERROR_FIELD_NUMBER: _ClassVar[int]
    message_id: str
    explanation: str
    squares: _containers.RepeatedScalarFieldContainer[str]
    error: bool
    def __init__(self, message_id: _Optional[str] = ..., explanation: _Optional[str] = ..., squares: _Optional[_Iterable[str]] = ..., error: _Optional[bool] = ...) -> None: ...

class MendGameRequest(_message.Message):
    __slots__ = ("records", "variant", "language", "piece_letters", "settled", "accept", "allow")
    RECORDS_FIELD_NUMBER: _ClassVar[int]
    VARIANT_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    PIECE_LETTERS_FIELD_NUMBER: _ClassVar[int]
    SETTLED_FIELD_NUMBER: _ClassVar[int]
    ACCEPT_FIELD_NUMBER: _ClassVar[int]
    ALLOW_FIELD_NUMBER: _ClassVar[int]
    records: _containers.RepeatedScalarFieldContainer[str]
    variant: Variant
    language: str
    piece_letters: str
    settled: _containers.RepeatedScalarFieldContainer[str]
    accept: bool
    allow: _containers.RepeatedScalarFieldContainer[FindingKind]
    def __init__(self, records: _Optional[_Iterable[str]] = ..., variant: _Optional[_Union[Variant, str]] = ..., language: _Optional[str] = ..., piece_letters: _Optional[str] = ..., settled: _Optional[_Iterable[str]] = ..., accept: _Optional[bool] = ..., allow: _Optional[_Iterable[_Union[FindingKind, str]]] = ...) -> None: ...

class MendGameResponse(_message.Message):
    __slots__ = ("complete", "start", "plies", "edits", "doubts", "pgn", "findings", "piece_letters", "words")
    COMPLETE_FIELD_NUMBER: _ClassVar[int]
    START_FIELD_NUMBER: _ClassVar[int]
    PLIES_FIELD_NUMBER: _ClassVar[int]
    EDITS_FIELD_NUMBER: _ClassVar[int]
    DOUBTS_FIELD_NUMBER: _ClassVar[int]
    PGN_FIELD_NUMBER: _ClassVar[int]
    FINDINGS_FIELD_NUMBER: _ClassVar[int]
    PIECE_LETTERS_FIELD_NUMBER: _ClassVar[int]
    WORDS_FIELD_NUMBER: _ClassVar[int]
    complete: bool
    start: Position
    plies: _containers.RepeatedCompositeFieldContainer[Ply]
    edits: _containers.RepeatedCompositeFieldContainer[Edit]
    doubts: _containers.RepeatedCompositeFieldContainer[Doubt]
    pgn: str
    findings: _containers.RepeatedCompositeFieldContainer[Finding]
    piece_letters: _containers.RepeatedScalarFieldContainer[str]
    words: _containers.RepeatedCompositeFieldContainer[Word]
    def __init__(self, complete: _Optional[bool] = ..., start: _Optional[_Union[Position, _Mapping]] = ..., plies: _Optional[_Iterable[_Union[Ply, _Mapping]]] = ..., edits: _Optional[_Iterable[_Union[Edit, _Mapping]]] = ..., doubts: _Optional[_Iterable[_Union[Doubt, _Mapping]]] = ..., pgn: _Optional[str] = ..., findings: _Optional[_Iterable[_Union[Finding, _Mapping]]] = ..., piece_letters: _Optional[_Iterable[str]] = ..., words: _Optional[_Iterable[_Union[Word, _Mapping]]] = ...) -> None: ...

class Word(_message.Message):
    __slots__ = ("record", "ply", "line", "column", "written", "swapped_with", "sure")
    RECORD_FIELD_NUMBER: _ClassVar[int]
    PLY_FIELD_NUMBER: _ClassVar[int]
    LINE_FIELD_NUMBER: _ClassVar[int]
    COLUMN_FIELD_NUMBER: _ClassVar[int]
    WRITTEN_FIELD_NUMBER: _ClassVar[int]
    SWAPPED_WITH_FIELD_NUMBER: _ClassVar[int]
    SURE_FIELD_NUMBER: _ClassVar[int]
    record: int
    ply: int
    line: int
    column: int
    written: str
    swapped_with: int
    sure: bool
    def __init__(self, record: _Optional[int] = ..., ply: _Optional[int] = ..., line: _Optional[int] = ..., column: _Optional[int] = ..., written: _Optional[str] = ..., swapped_with: _Optional[int] = ..., sure: _Optional[bool] = ...) -> None: ...

class Edit(_message.Message):
    __slots__ = ("kind", "record", "line", "column", "ply", "written", "san", "message")
    KIND_FIELD_NUMBER: _ClassVar[int]
    RECORD_FIELD_NUMBER: _ClassVar[int]
    LINE_FIELD_NUMBER: _ClassVar[int]
    COLUMN_FIELD_NUMBER: _ClassVar[int]
    PLY_FIELD_NUMBER: _ClassVar[int]
    WRITTEN_FIELD_NUMBER: _ClassVar[int]
    SAN_FIELD_NUMBER: _ClassVar[int]
    MESSAGE_FIELD_NUMBER: _ClassVar[int]
    kind: EditKind
    record: int
    line: int
    column: int
    ply: int
    written: str
    san: str
    message: str
    def __init__(self, kind: _Optional[_Union[EditKind, str]] = ..., record: _Optional[int] = ..., line: _Optional[int] = ..., column: _Optional[int] = ..., ply: _Optional[int] = ..., written: _Optional[str] = ..., san: _Optional[str] = ..., message: _Optional[str] = ...) -> None: ...

class Doubt(_message.Message):
    __slots__ = ("ply", "rivals", "note")
    PLY_FIELD_NUMBER: _ClassVar[int]
    RIVALS_FIELD_NUMBER: _ClassVar[int]
    NOTE_FIELD_NUMBER: _ClassVar[int]
    ply: int
    rivals: _containers.RepeatedCompositeFieldContainer[Move]
    note: str
    def __init__(self, ply: _Optional[int] = ..., rivals: _Optional[_Iterable[_Union[Move, _Mapping]]] = ..., note: _Optional[str] = ...) -> None: ...
