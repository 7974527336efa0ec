"""From the flags of `deadhand play` to a game's seats, options and length."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from deadhand.cli.language import complain
from deadhand.cli.terminal.seats import Kinds, read_kinds
from deadhand.core.errors import InputError
from deadhand.core.files import read_text
from deadhand.core.message import say
from deadhand.core.options import read_option
from deadhand.core.ruleset import MAX_DECK_FILE, Ruleset
from deadhand.core.usertext import excerpt, tidy
from deadhand.games import GAMES, ruleset_of, settle_options
from deadhand.text.languages import LANGUAGES
from deadhand.text.speaker import Speaker


def named_game(text: str) -> Ruleset:
    """The game with this name, in any case or language."""
    name = tidy(text).lower()
    for game in GAMES:
        if name in (Speaker(language)(f"game.name.{game}").lower() for language in LANGUAGES):
            return GAMES[game]
    return ruleset_of(name)


def chosen_kinds(ruleset: Ruleset, seats: str | None, players: int | None) -> Kinds:
    """Without `seats`, one person plays against bots."""
    if seats is None:
        count = 2 if players is None else players
        settle_options(ruleset.name, count, None)
        return [None, *[ruleset.stand_in] * (count - 1)]
    kinds = read_kinds(seats)
    if players not in (None, len(kinds)):
        raise InputError(say("terminal.seat-count", seats=len(kinds), players=excerpt(players)))
    return kinds


def chosen_options(ruleset: Ruleset, preset: str, settings: Sequence[str], deck: Path | None) -> dict[str, Any]:
    """The preset's options, then each `name=value`, then the deck file."""
    name = tidy(preset).lower().replace(" ", "-").replace("_", "-")
    if name not in ruleset.presets:
        raise InputError(say("terminal.unknown-preset", name=excerpt(preset), known=list(ruleset.presets)))
    options = {**ruleset.presets[name], **dict(read_option(each) for text in settings for each in text.split(","))}
    if ruleset.read_deck and "deck" not in options:
        return options | {"deck": _owners_deck(ruleset.read_deck, ruleset, deck)} if deck else options
    if deck or ruleset.read_deck:
        raise InputError(say("terminal.deck-flag"))
    return options


def _owners_deck(read: Callable[[str], dict[str, int]], ruleset: Ruleset, path: Path) -> dict[str, int]:
    """What was read is said back on standard error, which keeps the arena's JSON clean."""
    text, name = read_text(path, MAX_DECK_FILE), excerpt(path, 200)
    try:
        mix = read(text)
    except InputError as error:
        raise InputError(say("deck.in-file", path=name, why=error.reason)) from None
    complain(say("deck.in-file", path=name, why=ruleset.describe_deck(mix)))
    return mix


def chosen_length(ruleset: Ruleset, match: bool, games: int | None) -> int:
    """One game, unless a match is asked for."""
    if ruleset.match_games == 1 and (match or games not in (None, 1)):
        raise InputError(say("terminal.no-matches", game=ruleset.name))
    return games if games is not None else ruleset.match_games if match else 1
