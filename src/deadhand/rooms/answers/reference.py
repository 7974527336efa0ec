"""What a page needs before any game: the games and their options, the words, and the rules."""

from importlib.metadata import version
from typing import get_args

from deadhand.core.message import as_json, say
from deadhand.core.record_reader import MAX_RECORD
from deadhand.core.ruleset import Ruleset
from deadhand.core.usertext import MAX_NAME, excerpt
from deadhand.games import GAMES
from deadhand.games.rulebook import rulebook
from deadhand.rooms.answers.play import Reaction
from deadhand.rooms.callers import Caller
from deadhand.rooms.errors import Refusal
from deadhand.rooms.states import Data
from deadhand.table.table import MAX_GAMES
from deadhand.text.languages import LANGUAGES
from deadhand.text.templates import templates

RELEASE = version("deadhand")


async def info(caller: Caller) -> Data:
    """The games with their options and presets, the bots, and how this server is reached."""
    return {
        "release": RELEASE,
        "private": caller.service.private,
        "club": caller.service.has_club,
        "listing": caller.service.lists_publicly,
        "address": caller.service.address,
        "languages": LANGUAGES,
        "bots": caller.service.bots.names,
        "reactions": get_args(Reaction),
        "limits": {"name": MAX_NAME, "record": MAX_RECORD, "match": MAX_GAMES},
        "games": {name: as_json(_describe(ruleset)) for name, ruleset in GAMES.items()},
    }


async def catalogue(caller: Caller, language: str) -> dict[str, str]:
    """The template of every message, in `en`, `zh` or `ru`."""
    if language not in LANGUAGES:
        raise Refusal(404, say("input.unknown-language", name=excerpt(language), known=LANGUAGES))
    return templates(language)


async def rules(caller: Caller, game: str, players: int | None = None, options: Data | None = None) -> Data:
    """The rule book, as messages and cards: by default, of the standard game for the fewest players."""
    if game not in GAMES:
        raise Refusal(404, say("setup.unknown-game", name=excerpt(game), known=list(GAMES)))
    return rulebook(game, players, options)


def _describe(ruleset: Ruleset) -> Data:
    counts = ruleset.player_counts
    return {
        "players": list(counts),
        "choices": {str(n): {name: list(values) for name, values in ruleset.choices(n).items()} for n in counts},
        "defaults": {str(n): ruleset.settle(n, {}) for n in counts},
        "former": ruleset.former,
        "presets": ruleset.presets,
        "cards": {name: [*dict.fromkeys(deck)] for name, deck in ruleset.decks(ruleset.settle(counts[0], {})).items()},
        "match_games": ruleset.match_games,
        "conceding_ends_match": ruleset.conceding_ends_match,
        "secret_hands": ruleset.secret_hands,
    }
