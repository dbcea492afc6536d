class BadInput(ValueError):
    """A request that makes no sense. A player's mistake is never one: that is an answer."""

    def __init__(self, message: str, reason: str, field: str) -> None:
        super().__init__(message, reason, field)
        self.message = message
        self.reason = reason
        """A stable name for the kind of fault, such as `INVALID_FEN`."""
        self.field = field
        """The path of the field that is to blame, such as `position.moves[3]`."""

    def __str__(self) -> str:
        return self.message
