"""One lane of a real table of Lawn, with what the players have said so far about the other cards."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from deadhand.core.errors import InputError
from deadhand.core.message import Message, say
from deadhand.games.lawn.cards import BIT, SCENES, TOOLS, mask_of
from deadhand.games.lawn.formations import Value, value_of
from deadhand.games.lawn.notation import read_cards

MAX_SIDE = 4


@dataclass(frozen=True)
class Dispute:
    """Make one with `read_dispute`, which refuses positions that cannot arise."""

    sides: tuple[tuple[str, ...], ...]
    fog: bool = False
    pool: bool = False
    face_up: frozenset[str] = frozenset()
    """Troops said to lie face up elsewhere."""
    hidden: frozenset[str] = frozenset()
    """Troops said to lie face up nowhere."""
    first: int | None = None
    """Of the sides that tie, the one said to have been complete first."""

    @property
    def need(self) -> int:
        return 4 if self.pool else 3

    @property
    def laid(self) -> int:
        """The troops that are known to be face up, in this lane or elsewhere, as a mask."""
        return mask_of(self.face_up) | mask_of(card for side in self.sides for card in side)

    def is_complete(self, side: int) -> bool:
        return len(self.sides[side]) >= self.need

    def value(self, side: int) -> Value:
        return value_of(self.sides[side], self.need, self.fog)


def read_dispute(
    sides: Sequence[str],
    *,
    fog: bool = False,
    pool: bool = False,
    face_up: Iterable[str] = (),
    hidden: Iterable[str] = (),
    first: int | None = None,
) -> Dispute:
    """A dispute from cards as people type them. A scene may be typed among the cards of a side."""
    if not 2 <= len(sides) <= 3:
        raise InputError(say("referee.error.sides"))
    typed = [read_cards(side) for side in sides]
    elsewhere, nowhere = ({card for text in texts for card in read_cards(text)} for texts in (face_up, hidden))
    in_lane = [card for side in typed for card in side]
    for card, count in Counter([*in_lane, *elsewhere, *nowhere]).items():
        if count > 1:
            raise InputError(say("referee.error.twice", card=card))
    in_lane += ["FOG"] * fog + ["POOL"] * pool
    cards = tuple(tuple(card for card in side if card not in SCENES) for side in typed)
    for index, side in enumerate(cards):
        _check_side(side, side_name(index), MAX_SIDE if len(cards) == 2 else 3)
    if len(cards) == 3 and (special := next((card for card in in_lane if card not in BIT), None)):
        raise InputError(say("referee.error.three-players", card=special))
    if first is not None and not 0 <= first < len(cards):
        raise InputError(say("referee.error.no-such-side"))
    shown, unseen = frozenset(elsewhere & BIT.keys()), frozenset(nowhere & BIT.keys())
    return Dispute(cards, "FOG" in in_lane, "POOL" in in_lane, shown, unseen, first)


def side_name(index: int) -> Message:
    return say("referee.side", number=index + 1)


def _check_side(cards: Sequence[str], name: Message, most: int) -> None:
    for card in cards:
        if card in TOOLS:
            raise InputError(say("referee.error.tool", card=card, side=name))
    if len(cards) > most:
        raise InputError(say("referee.error.too-many", side=name, n=len(cards)))
