import ast
from pathlib import Path

import pytest

import deadhand
from deadhand.core.message import say
from deadhand.text.languages import LANGUAGES, choose_language
from deadhand.text.speaker import PLACEHOLDER, Speaker
from deadhand.text.templates import areas, entries, templates

PLURAL_FORMS = {"en": 2, "zh": 1, "ru": 3}


@pytest.mark.parametrize("area", areas())
def test_every_message_has_all_three_languages_with_the_same_arguments(area):
    for code, entry in entries(area).items():
        assert set(entry) == set(LANGUAGES), code
        shown = [
            {name for name, sign, _ in PLACEHOLDER.findall(text) if sign not in ("|", "?")} for text in entry.values()
        ]
        used = [{name for name, _, _ in PLACEHOLDER.findall(text)} for text in entry.values()]
        assert all(set.union(*shown) <= names for names in used), code


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_template_is_well_formed(language):
    for code, text in templates(language).items():
        for _, sign, detail in PLACEHOLDER.findall(text):
            if sign in ("|", "?"):
                assert len(detail.split("|")) == (PLURAL_FORMS[language] if sign == "|" else 2), code


def test_every_code_that_the_source_says_is_in_the_catalogue():
    said = {
        node.args[0].value
        for path in Path(deadhand.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", getattr(node.func, "attr", None)) in ("say", "tell")
        and node.args
        and isinstance(node.args[0], ast.Constant)
    }
    assert len(said) > 100
    assert said - set(templates("en")) == set()


@pytest.mark.parametrize(("n", "ending"), [(1, "1 карта."), (3, "3 карты."), (11, "11 карт."), (21, "21 карта.")])
def test_russian_plurals_follow_the_number(n, ending):
    assert Speaker("ru")("troublez.reshuffled", n=n).endswith(ending)


def test_the_reader_is_you_and_the_others_have_names():
    speaker = Speaker("en", [None, "{lane}", None], you=0)
    assert [speaker("lawn.passed", seat=seat) for seat in range(3)] == [
        "You pass.",
        "{lane} passes.",
        "Player 3 passes.",
    ]


def test_cards_are_named_as_each_language_writes_them():
    played = say("lawn.played", seat=0, card="G7", lane=3)
    assert Speaker("zh").word(played) == "玩家1在第3条草皮打出【绿7】。"
    assert str(played) == "Player 1 plays green 7 in lane 3."


@pytest.mark.parametrize(
    ("environment", "language"),
    [
        ({"LANG": "ru_RU.UTF-8"}, "ru"),
        ({"LANG": "ru_RU.UTF-8", "LC_ALL": "zh_CN"}, "zh"),
        ({"LANGUAGE": "de:ru", "LANG": "de_DE"}, "ru"),
        ({"LANG": "C"}, "en"),
        ({}, "en"),
    ],
)
def test_the_default_language_follows_the_locale(monkeypatch, environment, language):
    monkeypatch.setattr("os.environ", environment)
    assert choose_language() == language
    assert choose_language("ZH-cn") == "zh"
