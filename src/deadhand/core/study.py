"""What a game provides so that its positions can be set up, and its play followed from one seat."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

from deadhand.core.errors import InputError, MoveError
from deadhand.core.game import Game, View, state_to_rearrange
from deadhand.core.lexicon import Lexicon
from deadhand.core.message import Message, say
from deadhand.core.position import Data, Sheet


class UnsaidError(InputError):
    """A move is written without the card or the deck that it needs. That can be asked for."""


class Offers(NamedTuple):
    """What may be written next, as a record spells it."""

    ask: Message
    moves: list[str]
    """Those that name no card from a deck or from another's hand."""
    cards: dict[str, list[str]]
    """Each card that may turn up now, with the moves in which it can."""


class Lapse(NamedTuple):
    """A step that people forget to write down."""

    ask: Message
    choices: list[str]
    """The moves that it may have been, as a record spells them."""
    assumed: str | None = None
    """What leaving it out means, if it means anything."""
    routine: bool = False
    """It may be written late."""


class Witness(ABC):
    """Follows a game by what `seat` sees. The cards that it has not seen are stand-ins, which trade places with each
    card that turns up."""

    dealt: ClassVar[tuple[int, Sequence[str]]] = 0, ()
    """How many cards a seat is dealt, and from which."""

    def __init__(self, game: Game, seat: int) -> None:
        self.game, self.seat = game, seat
        self.moves: list[str] = []
        """The moves so far as the rules spell them, which replay on the decks as they now lie."""

    @property
    def state(self) -> Any:
        return state_to_rearrange(self.game)

    def play(self, text: str) -> None:
        """Raises `InputError`, and then nothing that the seat knows has changed."""
        self.game.play(move := self.check(text))
        self.moves.append(move)

    def refusal(self, text: str) -> Message | None:
        """Why a move cannot come next; None if it can."""
        try:
            self.check(text)
        except InputError as error:
            return error.reason
        return None

    def check(self, text: str) -> str:
        """The move as the rules spell it. Raises `InputError` if it cannot come next."""
        try:
            move = text if self.game.is_over else self.arrange(text)
            return move if move in self.game.legal_moves() else self.game.check(move)
        except MoveError as error:  # The legal moves that it would suggest are those of the stand-ins.
            raise InputError(error.reason.args.get("why", error.reason)) from None

    def hold(self, hand: Sequence[str]) -> None:
        """Give the seat the cards that it was dealt, as people type them."""
        if hand:
            raise InputError(say("analysis.no-hands"))

    def settle(self) -> None:  # noqa: B027
        """Make `moves` legal again, if the trades have left a stand-in where the rules forbid that card."""

    def usual(self) -> str | None:
        """The move that one who enters a game is spared: it is forced, or nearly always made."""
        return None

    def mends(self, _text: str) -> dict[int, str]:
        """For a move that is refused, changes to the earlier `moves`, by their places, of which one would allow it."""
        return {}

    @abstractmethod
    def offers(self) -> Offers:
        """What the seat to act may have done, for all that this seat knows."""

    @abstractmethod
    def arrange(self, text: str) -> str:
        """Put any card that a move names where it must have been, and give the move without what was turned up."""

    @abstractmethod
    def lapse(self) -> Lapse | None:
        """What to ask if the present step is left out."""

    @abstractmethod
    def is_of_step(self, text: str) -> bool:
        """Whether a move by the seat to act is meant for the present step, and not for a later one."""


@dataclass(frozen=True, kw_only=True)
class Study:
    words: Lexicon
    """From `sheet_words`."""
    steps: Sequence[str]
    """The steps of a turn, beginning with the usual one."""
    read: Callable[[Sheet, Data], Data]
    """The game's part of the position data, given the common part. Only the form is checked."""
    view_of: Callable[[Data], View]
    """Refuses an impossible position. The view need only be good enough to deal: it has no moves or scores."""
    effects: Callable[[Any], dict[str, object]]
    """For each legal move of a view, something that is equal for moves that are the same in effect."""
    witness: type[Witness]
