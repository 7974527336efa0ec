"""The errors that bad input raises. Each carries its reason as a message, so any language can word it."""

from deadhand.core.message import Message


class InputError(ValueError):
    """Something that a user gave cannot be used. `str()` says why, in English."""

    def __init__(self, reason: Message) -> None:
        super().__init__(reason)
        self.reason = reason


class MoveError(InputError):
    """A move was refused, and nothing has changed."""


class UnreadableMoveError(MoveError):
    """The text does not spell a move of this game."""


class IllegalMoveError(MoveError):
    """The text spells a move that the rules do not allow now."""


class RecordError(InputError):
    """A record or a position is damaged, impossible, too large, or from a newer release."""
