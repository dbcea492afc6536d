"""A chess referee, in this process or on a server.

`Game` plays a game, `Referee` answers any single question, and `connect` gives a referee that asks a server.
The messages and enums are in `pb`.
"""

from . import pb
from ._errors import BadInput
from ._game import Game
from ._referee import Referee
from ._remote import RemoteReferee, connect

__all__ = ["BadInput", "Game", "Referee", "RemoteReferee", "connect", "pb"]
