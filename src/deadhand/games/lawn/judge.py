"""Ruling on a claim that someone has typed in, as from a real table."""

from collections import Counter
from collections.abc import Mapping
from difflib import get_close_matches
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from deadhand.core.errors import InputError
from deadhand.core.message import say
from deadhand.core.usertext import excerpt, tidy
from deadhand.games.lawn.cards import ALL_TROOPS, BIT, CARDS, ORDER, WILDS, mask_of
from deadhand.games.lawn.formations import value_of
from deadhand.games.lawn.notation import read_cards
from deadhand.games.lawn.proof import Verdict, prove

MAX_SIDE = 4


class Claim(NamedTuple):
    """One lane as the claimant sees it. `visible` holds the other cards that lie face up."""

    mine: tuple[str, ...]
    theirs: tuple[str, ...]
    visible: tuple[str, ...] = ()
    fog: bool = False
    pool: bool = False
    completed_first: Literal["mine", "theirs"] | None = None


def read_claim(data: object) -> Claim:
    """The claim in JSON data with the fields of `Claim`. Other fields are ignored, unless they look misspelt."""
    if not isinstance(data, Mapping):
        raise InputError(say("judge.not-an-object"))
    fields: dict[str, Any] = {}
    for key, value in data.items():
        if (field := _field(excerpt(key))) and value is not None:
            if field in fields:
                raise InputError(say("judge.field-twice", field=field))
            fields[field] = value
    for field in ("mine", "theirs"):
        if field not in fields:
            raise InputError(say("judge.missing", field=field))
    return Claim(
        mine=_cards("mine", fields["mine"]),
        theirs=_cards("theirs", fields["theirs"]),
        visible=_cards("visible", fields.get("visible", [])),
        fog=_flag("fog", fields.get("fog", False)),
        pool=_flag("pool", fields.get("pool", False)),
        completed_first=_first(fields.get("completed_first")),
    )


def judge(claim: Claim) -> Verdict:
    """Rule on a claim. Raises `InputError` if its cards cannot lie so, or if it leaves a tie undecided."""
    face_up = claim.mine + claim.theirs + claim.visible
    for card, count in Counter(face_up).items():
        if count > 1:
            raise InputError(say("judge.card-twice", card=card))
    _check_side("mine", claim.mine)
    _check_side("theirs", claim.theirs)
    need = 4 if claim.pool else 3
    undecided = claim.completed_first is None and min(len(claim.mine), len(claim.theirs)) >= need
    if undecided and (value := value_of(claim.mine, need, claim.fog)) == value_of(claim.theirs, need, claim.fog):
        raise InputError(say("judge.tie", value=value.message))
    unseen = ALL_TROOPS & ~mask_of(face_up)
    return prove(claim.mine, claim.theirs, unseen, need=need, fog=claim.fog, mine_first=claim.completed_first == "mine")


def _check_side(field: str, cards: tuple[str, ...]) -> None:
    for card in cards:
        if card not in BIT and card not in WILDS:
            raise InputError(say("judge.not-on-a-side", card=card))
    if len(cards) > MAX_SIDE:
        raise InputError(say("judge.too-many", field=field, limit=MAX_SIDE))


@lru_cache(maxsize=256)
def _field(key: str) -> str | None:
    """The field that a key names. Ignoring a misspelt `visible` would silently change the verdict."""
    plain = tidy(key).lower().replace("-", "_").replace(" ", "_")
    if plain in Claim._fields:
        return plain
    if meant := get_close_matches(plain, Claim._fields, n=1, cutoff=0.8):
        raise InputError(say("judge.misspelt", key=key, field=meant[0]))
    return None


def _cards(field: str, value: object) -> tuple[str, ...]:
    if not isinstance(value, list | tuple) or not all(isinstance(item, str) for item in value):
        raise InputError(say("judge.not-a-list", field=field))
    if len(value) > len(CARDS):
        raise InputError(say("judge.too-many", field=field, limit=len(CARDS) if field == "visible" else MAX_SIDE))
    return tuple(map(_card, value))


def _card(text: str) -> str:
    cards = [text] if text in ORDER else read_cards(text)
    if len(cards) != 1:
        raise InputError(say("move.no-such-card", card=excerpt(text)))
    return cards[0]


def _flag(field: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise InputError(say("judge.not-a-flag", field=field))
    return value


def _first(value: object) -> Literal["mine", "theirs"] | None:
    if value is None:
        return None
    match tidy(excerpt(value)).lower():
        case "mine":
            return "mine"
        case "theirs":
            return "theirs"
    raise InputError(say("judge.bad-first", value=excerpt(value)))
