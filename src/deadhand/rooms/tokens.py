"""Unguessable names for rooms and seats."""

import hashlib
import re
import secrets

from deadhand.core.usertext import tidy

_CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # Without 0, 1, I, L and O, which people misread.
_CODE_LENGTH = 6
_CYRILLIC_TWINS = str.maketrans("АВЕКМНРСТУХ", "ABEKMHPCTYX")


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
