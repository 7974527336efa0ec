"""Playing on from a position, in one of the deals that agree with it."""

from collections.abc import Sequence

from deadhand.core.errors import InputError, MoveError
from deadhand.core.game import Game, View
from deadhand.core.message import Message, say
from deadhand.games import ruleset_of


class Line:
    """A position, a seed for all that its seat cannot know, and the moves made since. The three give one game."""

    def __init__(self, start: View, seed: int, moves: Sequence[str]) -> None:
        self.start = start
        self.game: Game = start.deal(seed)
        for number, move in enumerate(moves, 1):
            if why := self.refusal(move):
                raise InputError(say("editor.error.line", number=number, why=why))
            self.game.play(move)

    def refusal(self, move: str) -> Message | None:
        """Why a move cannot come next; None if it can."""
        try:
            self.game.check(move)
        except MoveError as error:
            why: Message = error.reason.args.get("why", error.reason)
            return why
        return None

    @property
    def own_seat(self) -> int:
        """The seat that a person takes against bots."""
        return (self.start.to_act or 0) if self.start.seat is None else self.start.seat

    def is_made_up(self, seat: int | None) -> bool:
        """Whether this seat's hand comes from the seed, and not from the position."""
        return ruleset_of(self.game.name).secret_hands and seat not in (None, self.start.seat)
