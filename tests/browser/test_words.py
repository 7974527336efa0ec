"""The browser words the one catalogue exactly as Python does."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import deadhand
from deadhand.core.message import Message
from deadhand.text.languages import LANGUAGES
from deadhand.text.speaker import PLACEHOLDER, Speaker
from deadhand.text.templates import entries, templates

WEB = Path(deadhand.__file__).with_name("web")
NAMES = ["Ann {seat} $&", None, "Chen"]
NUMBERS = (0, 1, 2, 5, 11, 21, 112)

WORD_ALL = """async ([language, messages, audience]) => {
  const { say, useLanguage } = await import("/i18n.js");
  useLanguage(language, await (await fetch(`/api/catalogue/${language}`)).json());
  return messages.map((message) => say(message, audience));
}"""


def sample_args(template, catalogue, turn):
    """Arguments that suit a template: seats, numbers, members of a family of messages, lists and nested messages."""
    args = {}
    for name, sign, detail in sorted(PLACEHOLDER.findall(template), key=lambda found: {"": 0, ":": 1}.get(found[1], 2)):
        if sign == "|":
            args[name] = NUMBERS[turn]
        elif sign == "?":
            args[name] = turn % 3
        elif detail in ("player", "Player"):
            args[name] = turn % 3 if turn < 5 else [0, 1, 2]
        elif detail == "sentences":
            args[name] = [Message("game.won", {"seat": seat}) for seat in range(turn % 3)]
        elif sign == ":":
            family = [code.removeprefix(f"{detail}.") for code in catalogue if code.startswith(f"{detail}.")]
            member = family[turn * 2 % len(family)]
            args[name] = f"{member}7" if "{n" in catalogue[f"{detail}.{member}"] else member
        else:
            args[name] = [7, "text {n} $1", [1, 2], Message("game.player", {"number": 3})][turn % 4]
    return args


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_message_of_the_catalogue_reads_the_same_in_the_browser(visit, language):
    catalogue = templates(language)
    messages = [
        Message(code, sample_args(template, catalogue, turn))
        for code, template in catalogue.items()
        for turn in range(len(NUMBERS) if "{" in template else 1)
    ]
    page = visit("/nowhere")
    expect(page.locator(".problem")).to_be_visible()
    worded = page.evaluate(WORD_ALL, [language, [each.to_dict() for each in messages], {"names": NAMES, "you": 0}])
    assert worded == [Speaker(language, NAMES, you=0).word(each) for each in messages]


def test_the_pages_use_every_word_of_their_catalogue_and_no_other():
    source = "\n".join(path.read_text(encoding="utf-8") for path in WEB.rglob("*.js"))
    named = set(re.findall(r'"(web\.[\w.-]+)"', source))
    families = tuple(re.findall(r"`(web\.[\w.-]+)\$\{", source))
    assert named <= set(entries("web"))
    assert [code for code in entries("web") if code not in named and not code.startswith(families)] == []


@pytest.mark.parametrize(("locale", "title"), [("zh-TW", "草坪"), ("ru-RU", "Лужайка"), ("fr-FR", "Lawn")])
def test_the_language_follows_the_browser(visit, locale, title):
    expect(visit(language=locale).locator(".tile h2").first).to_have_text(title)
