"""No Chinese or Russian message leaves a word untranslated."""

import re

import pytest

from deadhand.core.options import write_value
from deadhand.games import GAMES
from deadhand.text.languages import LANGUAGES
from deadhand.text.speaker import PLACEHOLDER
from deadhand.text.templates import templates

NAMES = re.compile(
    "Deadhand|Troublez|Турбозомби|植物大战僵尸桌游|Battle Line|Schotten Totten|"
    "JSON|CSV|UTF-8|URL|QR|Dask|Parquet|SQLite|PostgreSQL|SQLAlchemy|Enter|Escape|Esc|Ctrl-C|"
    "Unicode|NumPy|Numba|WebAssembly|PyPI|[Cc]ookie|Pyodide|HTTPS|SHA-256|MB|Chrome|Firefox|Safari"
)
# Only messages about commands, files and programs may quote what must be typed exactly.
TECHNICAL = re.compile(
    r"(arena|cli|deck|help|input|judge|kernels|record|server|setup|site.build|terminal|train)\.|"
    r".*\.(setup|help|commands|error|review.more)\b"
)
CODE = re.compile(
    r"uv run --extra|python -m|deadhand( [a-z]+)*|pip install|(?<![a-z])--?[a-z-]+|[a-z+]*[.:/_=][a-z/][\w.:/_=+@-]*|"
    "PYTHONIOENCODING=utf-8|X-Forwarded-For|Idempotency-Key|H+[0-9]+|utf-8|(gb|big|cp)[0-9]+",
    re.ASCII,
)
KEYWORDS = {
    *LANGUAGES,
    *("human", "random", "easy", "medium", "hard", "master", "matched"),
    *("seed", "options", "decks", "think", "budget", "weights", "strength", "choose", "view"),  # Python's arguments
    *("mine", "theirs", "vs", "fog", "pool", "record", "end", "pass", "ping", "postgres", "sockets", "debug"),
    *("cards", "train", "pip", "llvmlite", "site", "npm", "node", "PATH", "FOLDER"),
    *("open", "stop"),  # Values of `puzzles find --judgement`
}
for ruleset in GAMES.values():
    KEYWORDS |= {ruleset.name, *ruleset.presets, *ruleset.settle(2, {})}
    KEYWORDS |= {write_value(value) for values in ruleset.choices(2).values() for value in values}
FOREIGN = {"zh": r"[A-Za-z][A-Za-z-]*[A-Za-z]|[А-я]+", "ru": r"[A-Za-z][A-Za-z-]*[A-Za-z]|[一-鿿]+"}


def untranslated(code, text, language):
    """A single letter is a card's colour or a key, and no word."""
    shown = NAMES.sub(" ", PLACEHOLDER.sub(lambda found: f" {found[3]} " if found[2] in ("|", "?") else " ", text))
    if not TECHNICAL.match(code):
        return re.findall(FOREIGN[language], shown)
    return [word for word in re.findall(FOREIGN[language], CODE.sub(" ", shown)) if word not in KEYWORDS]


@pytest.mark.parametrize("language", FOREIGN)
def test_no_message_has_an_untranslated_word(language):
    found = {code: untranslated(code, text, language) for code, text in templates(language).items()}
    assert {code: words for code, words in found.items() if words} == {}


@pytest.mark.parametrize(
    ("code", "text", "words"),
    [
        ("rules.x", "claims: когда едят мозги, см. Battle Line", ["claims"]),
        ("lawn.x", "{n} {n|карта|cards|карт} или «flip»", ["cards", "flip"]),
        ("help.x", "--seats human,medium или deadhand rules, но не loopback и не 草皮", ["loopback", "草皮"]),
    ],
)
def test_the_walk_finds_what_it_is_for(code, text, words):
    assert untranslated(code, text, "ru") == words


def test_chinese_uses_the_terms_of_the_box():
    wrong = re.compile(r"块草皮|(?:\}|[0-9]) ?块|工具|百搭|村规")
    assert [code for code, text in templates("zh").items() if wrong.search(text)] == []
