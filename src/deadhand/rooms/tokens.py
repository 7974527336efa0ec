"""Unguessable names for rooms, seats and players."""

import hashlib
import re
import secrets
from typing import NamedTuple

from deadhand.core.usertext import tidy

_CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # Without 0, 1, I, L and O, which people misread.
_CODE_LENGTH = 6
_CYRILLIC_TWINS = str.maketrans("АВЕКМНРСТУХ", "ABEKMHPCTYX")
_PLAYER, _SEAT = "p:", "seat:"
_KEPT = 8


class Key(NamedTuple):
    """What a caller is given for a seat, and what the seat keeps of it."""

    token: str
    digest: str


def id_from(secret: str) -> str:
    return digest(secret)[:20]


def new_id() -> str:
    return secrets.token_hex(10)


def is_id(text: str) -> bool:
    return re.fullmatch("[0-9a-f]{20}", text) is not None


def new_code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))


def read_code(text: str) -> str | None:
    """A code as it is stored, however it was typed; None if it cannot be one."""
    code = re.sub("[ -]", "", tidy(text)).upper().translate(_CYRILLIC_TWINS)
    return code if len(code) == _CODE_LENGTH and set(code) <= set(_CODE_LETTERS) else None


def new_token() -> str:
    return secrets.token_urlsafe(24)


def digest(token: str) -> str:
    """What is kept of a token. A token has 192 random bits, so a fast hash without salt is enough."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def derive(*parts: str) -> str:
    """A token that follows from a secret, and does not give it away."""
    return digest("derived " + " ".join(parts))[:48]


def player_id(key: str) -> str:
    """It stands among a seat's digests, where its prefix keeps the key from working as a token."""
    return _PLAYER + digest(key)[:32]


def is_player(held: str) -> bool:
    return held.startswith(_PLAYER)


def seat_name(seat: int | None) -> str:
    """What a player sends in place of a token, to say which of their seats they mean."""
    return f"{_SEAT}{'' if seat is None else seat}"


def is_seat_name(token: str) -> bool:
    return token.startswith(_SEAT)


def added(digests: tuple[str, ...], new: str) -> tuple[str, ...]:
    """One more, at the cost of the oldest of its kind if there are many."""
    alike = [each for each in digests if is_player(each) == is_player(new) and each != new]
    return (*(each for each in digests if each not in (new, *alike[: 1 - _KEPT])), new)
