from . import _native
from ._methods import Methods


class Referee(Methods):
    """Answers in this process. Each method takes its request's fields as keywords, and may raise `BadInput`.

    It keeps nothing between calls, and threads may share one. A long call releases the GIL, and Ctrl-C stops it.
    """

    def _exchange(self, method: str, request: bytes) -> bytes:
        return _native.call(method, request)
