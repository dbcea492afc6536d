"""Reads a PGN file of any size."""

from __future__ import annotations

import codecs
import os
from collections.abc import Iterator
from contextlib import nullcontext
from typing import IO, Any

from . import _native, pb
from ._errors import BadInput

_PIECE = 1 << 20


def read_games(
    file: str | os.PathLike[str] | IO[str] | IO[bytes], *, encoding: str = "utf-8", **options: Any
) -> Iterator[pb.GameReport]:
    """A report on each game of a path or an open file, one at a time. The `options` are those of `validate_games`.

    Bytes that do not decode become U+FFFD, which is a finding of their game.
    That game has no `pgn`, and makes no `Game`.
    """
    if "pgn" in options:
        raise TypeError("read_games takes its text from the file, so it has no option pgn")
    reader = _native.GameReader(pb.ValidateGamesRequest(**options).SerializeToString())
    return _reports(reader, _pieces(file, codecs.getincrementaldecoder(encoding)("replace")))


def _pieces(file: str | os.PathLike[str] | IO[str] | IO[bytes], decoder: codecs.IncrementalDecoder) -> Iterator[str]:
    with open(file, "rb") if isinstance(file, str | os.PathLike) else nullcontext(file) as opened:
        while piece := opened.read(_PIECE):
            yield piece if isinstance(piece, str) else decoder.decode(piece)
    yield decoder.decode(b"", final=True)


def _reports(reader: _native.GameReader, pieces: Iterator[str]) -> Iterator[pb.GameReport]:
    for index, piece in enumerate(pieces):
        if index == 0 and piece.count("\0", 0, 1024) > 2:
            problem = 'it is not PGN text; unpack it, or if it is UTF-16, give encoding="utf-16"'
            raise BadInput(f"file: {problem}", "INVALID_RECORD", "file")
        reader.feed(piece)
        while report := reader.next_report(False):
            yield pb.GameReport.FromString(report)
    while report := reader.next_report(True):
        yield pb.GameReport.FromString(report)
