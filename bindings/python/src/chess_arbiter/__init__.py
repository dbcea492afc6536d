"""A chess referee, in this process or on a server.

`Game` plays a game, `read_games` checks a PGN file, `Referee` answers any single question, and `connect` gives a
referee that asks a server. The messages and enums are in `pb`.
"""

from . import pb
from ._errors import BadInput
from ._files import read_games
from ._game import Game
from ._referee import Referee
from ._remote import RemoteReferee, connect

__all__ = ["BadInput", "Game", "Referee", "RemoteReferee", "connect", "pb", "read_games"]
