"""Python's forms of what goes into Rust's `Game`, and of what comes out. Released pickles name this module."""

from __future__ import annotations

import datetime
import json
import math
from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any, Literal, TypeVar

from . import _native, _pickles, pb
from ._errors import BadInput
from ._referee import Referee

Color = Literal["white", "black"]
AnyGame = TypeVar("AnyGame", bound="Game")

_IN_PROCESS = Referee()
_SIDES: dict[int, Color] = {pb.SIDE_WHITE: "white", pb.SIDE_BLACK: "black"}
_read_verdict = pb.ValidateMoveResponse.FromString


class Game:
    """A game from its start to its PGN. A start or a list of `moves` that cannot be played raises `BadInput`.

    `language` is that of the explanations, and `piece_letters` that of the moves, such as `de` for `Sf3`.
    With a `referee` from `connect`, a server does the searches for `flag` and `resign`.
    """

    def __init__(
        self,
        *,
        variant: str = "standard",
        fen: str = "",
        chess960_number: int | None = None,
        composed: bool = False,
        moves: Iterable[str | pb.Move] = (),
        automatic_draws: bool = True,
        language: str = "",
        piece_letters: str = "",
        referee: Referee | None = None,
    ) -> None:
        if isinstance(moves, str):
            raise TypeError("moves is a list; split the text, or give it to Game.from_pgn")
        texts = [move.uci if isinstance(move, pb.Move) else move for move in moves]
        if not all(isinstance(text, str) for text in texts):
            raise TypeError("each of moves is text, or one of legal_moves()")
        start = pb.Position(fen=fen, chess960_number=chess960_number, composed=composed, moves=texts)
        options = (language or "", piece_letters or "", automatic_draws)
        self._game = _native.Game(str(variant), start.SerializeToString(), options)
        self._referee = referee or _IN_PROCESS

    @classmethod
    def from_pgn(
        cls: type[AnyGame],
        text: str | pb.GameReport,
        *,
        automatic_draws: bool = True,
        language: str = "",
        piece_letters: str = "",
        referee: Referee | None = None,
    ) -> AnyGame:
        """One valid game, with its tags, comments and variations. A report must have its `pgn`, `text` or `plies`."""
        options = (language, piece_letters, automatic_draws)
        if isinstance(text, pb.GameReport):
            return cls._around(_native.Game.from_report(text.SerializeToString(), options), referee)
        return cls._around(_native.Game.from_pgn(text, options), referee)

    @classmethod
    def from_dict(cls: type[AnyGame], saved: Mapping[str, Any] | str, *, referee: Referee | None = None) -> AnyGame:
        """The game that `to_dict` saved, or JavaScript's `toJSON`, as a dict or as its JSON text."""
        return cls._around(_native.Game.from_json(saved if isinstance(saved, str) else json.dumps(saved)), referee)

    def to_dict(self) -> dict[str, Any]:
        """All of the game as plain JSON, with its options and any ruling."""
        saved: dict[str, Any] = json.loads(self._game.to_json())
        return saved

    def copy(self: AnyGame) -> AnyGame:
        """A game of its own."""
        return self._with(self._game.copy())

    def at(self: AnyGame, ply: int) -> AnyGame:
        """A game of its own, as this one stood after `ply` plies, with no ruling."""
        return self._with(self._game.at(ply))

    @property
    def fen(self) -> str:
        return self._game.fen()

    @property
    def turn(self) -> Color:
        return self._game.turn()

    @property
    def check(self) -> bool:
        """Whether the side to move is in check."""
        return self._game.is_check()

    @property
    def moves(self) -> list[str]:
        """The moves so far, in UCI."""
        return self._game.moves()

    @property
    def pieces(self) -> list[pb.PlacedPiece]:
        return list(pb.PositionState.FromString(self._game.pieces()).pieces)

    @property
    def draw_claims(self) -> list[pb.DrawClaim]:
        """The draws that may be claimed now."""
        return self._game.draw_claims()

    @property
    def outcome(self) -> pb.Outcome | None:
        """None until the game has ended."""
        outcome = self._game.outcome()
        return None if outcome is None else pb.Outcome.FromString(outcome)

    @property
    def winner(self) -> Color | None:
        """In the words of `turn`. None for a draw, and until the game has ended."""
        return self._game.winner()

    def play(self, move: str | pb.Move | Mapping[str, Any]) -> pb.ValidateMoveResponse:
        """Plays a move if it is legal, and otherwise says why not. The verdict is true only if it was. No text raises.

        A dragged move is `{"from": "e7", "to": "e8", "promotion": "q"}`.
        """
        if isinstance(move, str):
            return _read_verdict(self._game.play(move))
        if isinstance(move, pb.Move):
            return _read_verdict(self._game.play(move.uci))
        if isinstance(move, Mapping) and "from" in move and "to" in move:
            return _read_verdict(self._game.drag(move["from"], move["to"], move.get("promotion") or ""))
        raise TypeError(f'a move is text, one of legal_moves(), or a dict with "from" and "to", and not {move!r}')

    def undo(self) -> str | None:
        """Takes back the last move, and any ruling. Returns that move in UCI, or None if there is none."""
        return self._game.undo()

    def history(self) -> list[pb.Ply]:
        """Each move, with its SAN and the FEN after it."""
        return list(pb.Variation.FromString(self._game.history()).plies)

    def legal_moves(self, square: str | None = None) -> list[pb.Move]:
        """All of them, or those of the piece on `square`. There are none once the game has ended."""
        return list(pb.PositionState.FromString(self._game.legal_moves(square)).legal_moves)

    def destinations(self) -> dict[str, list[str]]:
        """Each square that a piece can be dragged from, with those that it can be dragged to."""
        return self._game.destinations()

    def premoves(self) -> list[str]:
        """In UCI, the waiting side's moves that are legal after some move of the side to move."""
        return self._game.premoves()

    def flag(self, side: str | pb.Side, max_nodes: int = 0) -> pb.AdjudicateResponse:
        """Rules on `side` running out of time. If that is undecided, play stops, and it can be asked again."""
        return self._rule("flagged", side, max_nodes)

    def resign(self, side: str | pb.Side, max_nodes: int = 0) -> pb.AdjudicateResponse:
        """Rules on `side` resigning, which is a draw if the opponent cannot win."""
        return self._rule("resigned", side, max_nodes)

    def claim_draw(self) -> pb.AdjudicateResponse:
        """Rules on a claim of threefold repetition or fifty moves. If it is not granted, play goes on."""
        return pb.AdjudicateResponse.FromString(self._game.claim_draw())

    def agree_draw(self) -> pb.Outcome:
        """Ends the game in a draw, unless it has already ended. Returns its outcome."""
        return pb.Outcome.FromString(self._game.agree_draw())

    def resume(self) -> None:
        """Takes back a ruling, an agreement or a recorded result, and no move."""
        self._game.resume()

    def pgn(self, **tags: object) -> str:
        """The game with these tags, and those that it was loaded with. A tag whose value is None is left out."""
        return self._game.pgn([(name, _tag_value(name, value)) for name, value in tags.items() if value is not None])

    def svg(self) -> str:
        """A picture of the board, with the last move and any check."""
        return self._game.svg()

    def _repr_svg_(self) -> str:
        return self.svg()

    def __str__(self) -> str:
        return self._game.text()

    def __repr__(self) -> str:
        outcome = self.outcome
        return f"<Game {self.fen!r}{'' if outcome is None else ' ' + outcome.result}>"

    def __copy__(self: AnyGame) -> AnyGame:
        return self.copy()

    def __getstate__(self) -> dict[str, Any]:
        return self.__dict__ | {"_game": Game.to_dict(self)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        state = _pickles.migrated(state)
        self.__dict__ = state | {"_game": _native.Game.from_json(json.dumps(state["_game"]))}

    @classmethod
    def _around(cls: type[AnyGame], game: _native.Game, referee: Referee | None) -> AnyGame:
        made = object.__new__(cls)
        made._game, made._referee = game, referee or _IN_PROCESS
        return made

    def _with(self: AnyGame, game: _native.Game) -> AnyGame:
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__ | {"_game": game}
        return twin

    def _rule(self, field: str, side: str | pb.Side, max_nodes: int) -> pb.AdjudicateResponse:
        # python-chess's colours are True and False, and only the first would pass for a side's number.
        name = str(side if isinstance(side, bool | str) else _SIDES.get(side, side))
        ask = partial(self._referee._exchange, "Adjudicate")
        return pb.AdjudicateResponse.FromString(self._game.rule(field, name, max_nodes, ask))


def _tag_value(name: str, value: object) -> str:
    if isinstance(value, bytes) or (isinstance(value, float) and not math.isfinite(value)):
        raise BadInput(f"{name}: {value!r} is no value for a tag", "INVALID_TAG", name)
    if isinstance(value, datetime.datetime):
        if name.startswith("UTC"):
            value -= value.utcoffset() or datetime.timedelta()
        if name.endswith("Time"):
            return f"{value:%H:%M:%S}"
    if isinstance(value, datetime.date):
        return f"{value.year:04}.{value.month:02}.{value.day:02}"
    return str(value)
