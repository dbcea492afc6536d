"""Opens the pickles of earlier releases. A released migration is never edited."""

import json
import re
from typing import Any

from . import _native, pb

_VERSION_1_FIELDS = {"_language", "_start", "_request", "_record", "_state", "_outcome"}
# A drawn ruling of version 1 names the side that would have lost only in its sentence, in one of six languages.
_WHITE = re.compile("white|weiß|blanc|branc|бел", re.IGNORECASE)


def migrated(state: dict[str, Any]) -> dict[str, Any]:
    """A game's attributes as they are pickled now, with its saved JSON under `_game`."""
    return state if "_game" in state else _from_version_1(state)


def _from_version_1(state: dict[str, Any]) -> dict[str, Any]:
    start = pb.Position(moves=state["_record"])
    start.MergeFrom(state["_start"])
    options = (state["_language"] or "", state["_request"].piece_letters, True)
    saved = json.loads(_native.Game(pb.Variant.Name(start.variant), start.SerializeToString(), options).to_json())
    outcome = state["_outcome"]
    if outcome is not None and outcome.termination >= pb.TERMINATION_TIME_FORFEIT:
        saved["ruling"] = {"termination": pb.Termination.Name(outcome.termination)}
        if outcome.winner:
            saved["ruling"]["side"] = "white" if outcome.winner == pb.SIDE_WHITE else "black"
        elif outcome.termination in (pb.TERMINATION_TIME_DRAW, pb.TERMINATION_RESIGNATION_DRAW):
            saved["ruling"]["side"] = "white" if _WHITE.search(outcome.explanation) else "black"
    return {name: value for name, value in state.items() if name not in _VERSION_1_FIELDS} | {"_game": saved}
