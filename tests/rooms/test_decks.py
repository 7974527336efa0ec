"""An owner's deck, read for the set-up form."""

from base64 import b64encode

import pytest

from deadhand.core.errors import InputError
from deadhand.rooms.answers.decks import read_deck

RUSSIAN = "красный 1;4\r\nтопор;7\r\n"


def file(encoding):
    return b64encode(RUSSIAN.encode(encoding)).decode()


@pytest.mark.parametrize(
    ("given", "guess"),
    [
        ({"text": RUSSIAN}, None),
        ({"file": file("utf-16")}, None),
        ({"file": file("cp1251"), "language": "ru"}, "cp1251"),
        ({"file": file("cp866"), "encoding": "cp866"}, None),
    ],
)
def test_a_deck_is_read_and_said_back(site, given, guess):
    answer = site.ask(read_deck, game="troublez", **given)
    assert answer["deck"] == {"R1": 4, "AXE": 7}
    assert answer["summary"]["args"].items() >= {"size": 11, "zombies": 4, "axe": 7}.items()
    assert (answer["notice"] and answer["notice"]["args"]["encoding"]) == guess


@pytest.mark.parametrize(
    ("game", "given", "cause"),
    [
        ("troublez", {"text": "R1 4\nhatchets 7"}, "Line 2"),
        ("troublez", {"file": file("cp866"), "language": "ru"}, "read as cp1251"),
        ("troublez", {"file": "!"}, "not a text file"),
        ("troublez", {"text": " " * 100_001}, "too large"),
        ("lawn", {"text": "R1 4"}, "no deck"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_one_that_cannot_be_read_is_refused_with_the_cause(site, game, given, cause):
    with pytest.raises(InputError, match=cause):
        site.ask(read_deck, game=game, **given)
