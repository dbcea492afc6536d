"""A game, kept as a game server keeps one: its start, its record and its latest position."""

from __future__ import annotations

from typing import Literal

from . import pb
from ._errors import BadInput
from ._referee import Referee

Color = Literal["white", "black"]

_COLORS: dict[int, Color] = {pb.SIDE_WHITE: "white", pb.SIDE_BLACK: "black"}
_read_verdict = pb.ValidateMoveResponse.FromString


def _letters(name: str) -> str:
    return name.lower().replace("_", "").replace("-", "").replace(" ", "")


def _spellings(names: list[str]) -> dict[str, str]:
    """An enum's names by their letters, with their prefix and without it. The first, `UNSPECIFIED`, is left out."""
    return {_letters(spelling): name for name in names[1:] for spelling in [name, name.partition("_")[2]]}


_VARIANTS = _spellings(pb.Variant.keys())
_SIDES = _spellings(pb.Side.keys())


def _named(field: str, given: str, spellings: dict[str, str]) -> str:
    """The enum value that `given` stands for, however it is spelled: `three-check` is `VARIANT_THREE_CHECK`."""
    if name := spellings.get(_letters(str(given))):
        return name
    known = (name.partition("_")[2].lower().replace("_", "-") for name in dict.fromkeys(spellings.values()))
    raise BadInput(f"{field}: {given!r} is unknown; expected {', '.join(known)}", "INVALID_ENUM", field)


def _side(field: str, side: str | pb.Side) -> str:
    return _named(field, _COLORS.get(side, str(side)) if isinstance(side, int) else side, _SIDES)


class Game:
    """A game from its start to its PGN. A start that cannot be played raises `BadInput`.

    `language` is that of the explanations, and `piece_letters` that of the moves, such as `de` for `Sf3`.
    With a `referee` from `connect`, a server does the judging.
    """

    def __init__(
        self,
        *,
        variant: str = "standard",
        fen: str = "",
        chess960_number: int | None = None,
        language: str = "",
        piece_letters: str = "",
        referee: Referee | None = None,
    ) -> None:
        self._referee = referee or Referee()
        self._language = language
        self._start = pb.Position(
            variant=_named("variant", variant, _VARIANTS), fen=fen, chess960_number=chess960_number
        )
        # It is sent for every move, and holds the latest position.
        self._request = pb.ValidateMoveRequest(
            include_next_position=True, detect_dead_position=True, language=language, piece_letters=piece_letters
        )
        self._restore([])
        # This shows now, and not at the first move, whether the letters are known.
        if piece_letters:
            self._referee.validate_move(position=self._start, notation="?", piece_letters=piece_letters)

    @property
    def fen(self) -> str:
        return self._state.fen

    @property
    def turn(self) -> Color:
        return _COLORS[self._state.turn]

    @property
    def moves(self) -> list[str]:
        """The moves so far, in UCI."""
        return list(self._record)

    @property
    def outcome(self) -> pb.Outcome | None:
        """None until the game has ended."""
        return self._outcome

    @property
    def winner(self) -> Color | None:
        """In the words of `turn`. None for a draw, and until the game has ended."""
        return _COLORS.get(self._outcome.winner) if self._outcome else None

    def play(self, move: str | pb.Move) -> pb.ValidateMoveResponse:
        """Plays a move if it is legal, and otherwise says why not. No text raises."""
        if self._outcome is not None:
            return _game_over(self._outcome)
        request = self._request
        try:
            # The referee takes an empty text for a request with no move.
            request.notation = (move if isinstance(move, str) else move.uci) or " "
        except UnicodeError:
            request.notation = ascii(move)
        except AttributeError:
            raise TypeError(f"a move is text, or one of legal_moves(), and not {move!r}") from None
        verdict = _read_verdict(self._referee._exchange("ValidateMove", request.SerializeToString()))
        if verdict.legal:
            self._record.append(verdict.played.uci)
            request.position.CopyFrom(verdict.next_position)
            self._enter(verdict.after)
        return verdict

    def legal_moves(self) -> list[pb.Move]:
        """There are none once the game has ended."""
        if self._outcome is not None:
            return []
        return list(self._referee.describe_position(position=self._request.position).state.legal_moves)

    def undo(self) -> str | None:
        """Takes back the last move, and any end of the game. Returns that move in UCI, or None if there is none."""
        last = self._record[-1] if self._record else None
        self._restore(self._record[:-1])
        return last

    def flag(self, side: str | pb.Side) -> pb.AdjudicateResponse:
        """Rules on `side` running out of time."""
        return self._rule(pb.AdjudicateRequest(flagged=_side("flagged", side)))

    def resign(self, side: str | pb.Side) -> pb.AdjudicateResponse:
        """Rules on `side` resigning, which is a draw if the opponent cannot win."""
        return self._rule(pb.AdjudicateRequest(resigned=_side("resigned", side)))

    def claim_draw(self) -> pb.AdjudicateResponse:
        """Rules on a claim of threefold repetition or fifty moves. If it is not granted, play goes on."""
        return self._rule(pb.AdjudicateRequest(claim_draw=True))

    def pgn(self, **tags: object) -> str:
        """The game with these tags. Give `Result` for an end that the players agreed on."""
        result = tags.pop("Result", self._outcome.result if self._outcome else "*")
        if self._outcome and result != self._outcome.result:
            raise BadInput(f"result: the game ended {self._outcome.result}", "CONFLICTING_FIELDS", "result")
        if self._outcome and self._outcome.termination in (pb.TERMINATION_TIME_FORFEIT, pb.TERMINATION_TIME_DRAW):
            tags.setdefault("Termination", "time forfeit")
        named = [pb.Tag(name=name, value=str(value)) for name, value in tags.items()]
        return self._referee.write_game(position=self._after(self._record), tags=named, result=str(result)).pgn

    def __repr__(self) -> str:
        result = "" if self._outcome is None else f" {self._outcome.result}"
        return f"<Game {self.fen!r}{result}>"

    def __copy__(self) -> Game:
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__ | {"_record": self.moves, "_request": pb.ValidateMoveRequest()}
        twin._request.CopyFrom(self._request)
        return twin

    def _after(self, moves: list[str]) -> pb.Position:
        position = pb.Position(moves=moves)
        position.MergeFrom(self._start)
        return position

    def _restore(self, record: list[str]) -> None:
        position = self._after(record)
        self._enter(self._referee.describe_position(position=position, language=self._language).state)
        self._request.position.CopyFrom(position)
        self._record = record

    def _enter(self, state: pb.PositionState) -> None:
        self._state = state
        self._outcome = state.outcome if state.HasField("outcome") else None

    def _rule(self, request: pb.AdjudicateRequest) -> pb.AdjudicateResponse:
        if self._outcome is not None:
            return pb.AdjudicateResponse(outcome=self._outcome, explanation=self._outcome.explanation)
        request.position.CopyFrom(self._after(self._record))
        request.language = self._language
        ruling = self._referee._call("Adjudicate", request, pb.AdjudicateResponse)
        if ruling.HasField("outcome") and ruling.outcome.termination != pb.TERMINATION_UNDECIDED:
            self._outcome = ruling.outcome
        return ruling


def _game_over(outcome: pb.Outcome) -> pb.ValidateMoveResponse:
    """The referee knows nothing of a ruling, and would judge moves after an automatic draw."""
    objection = pb.Objection(reason=pb.REASON_GAME_OVER, explanation=outcome.explanation, outcome=outcome)
    return pb.ValidateMoveResponse(legal=False, objection=objection)
