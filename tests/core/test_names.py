import pytest

from deadhand.core.errors import InputError
from deadhand.core.names import check_name, told_apart
from deadhand.table.replay import load_table
from deadhand.table.table import Seat, Table

BLANK = [
    "\u3164",
    "\u2800\u2800",
    "\u200d",
    "\u200c \u200d",
    "\ufe0f",
    "\u0301",
    "\u115f\u1160",
    "\uffa0",
    "\u200b",
    "\x1b",
]
ALIKE = [
    ("Ann", "Ann"),
    ("Ann", " ANN"),
    ("Ann", "Ａｎｎ"),
    ("Ann", "\u0410nn"),
    ("Ann", "A\u200dnn\u3164"),
    ("Ann Lee", "Ann\u2800Lee"),
    ("Zoë", "Zoe\u0308"),
    ("Bill", "BiII"),
    ("Вера", "Bepa"),
    ("Алёна", "Ал\u00ebна"),
    ("TOM", "T0\u039c"),
    ("小明", "\u2f29明"),
    ("❤", "❤\ufe0f"),
    ("علی", "علي"),
]


@pytest.mark.parametrize("name", BLANK, ids=ascii)
def test_a_name_must_draw_something(name):
    with pytest.raises(InputError, match="shows nothing"):
        check_name(name)


@pytest.mark.parametrize(("first", "second"), ALIKE, ids=ascii)
def test_a_name_may_not_look_like_another_at_the_table(first, second):
    with pytest.raises(InputError, match="looks like"):
        check_name(second, [None, first])


def test_names_of_any_script_sit_together_unchanged():
    names = [
        "علی\u200cرضا",
        "👩\u200d🚀",
        "👍🏽",
        "👍🏿",
        "\U0001fa77",
        "Ann",
        "Anna",
        "Анна",
        "Zoe",
        "Zoë",
        "小明",
        "小朋",
        "अनु",
        "?",
    ]
    assert [check_name(name, names[:seat]) for seat, name in enumerate(names)] == names == told_apart(names)


def test_spaces_are_no_name_and_any_number_of_seats_may_have_none():
    assert check_name("  ", ["", None]) == ""


def test_stored_names_that_would_now_be_refused_load_and_are_shown_apart():
    names = ["Ann", "\u0410nn", "\u3164", "Ann (1)"]
    lines = "".join(f"name p{seat}: {name}\n" for seat, name in enumerate(names, 1))
    text = Table.start("troublez", [Seat()] * 4, seed=1).record().replace("players: 4\n", f"players: 4\n{lines}")
    table = load_table(text)
    assert table.record() == text
    assert told_apart([seat.name for seat in table.seats]) == ["Ann (1) (1)", "\u0410nn (2)", None, "Ann (1) (4)"]
