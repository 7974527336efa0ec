"""The list of games, and starting one. Internal."""

from collections.abc import Mapping, Sequence
from typing import Any

from deadhand.core.dealer import SEED_BITS, Dealer, Shuffles, fresh_seed
from deadhand.core.errors import InputError
from deadhand.core.game import Game, View
from deadhand.core.message import say
from deadhand.core.options import Options, whole_number
from deadhand.core.ruleset import Ruleset
from deadhand.core.study import Study
from deadhand.core.usertext import excerpt
from deadhand.games.lawn import LAWN
from deadhand.games.troublez import TROUBLEZ
from deadhand.text.templates import add_catalogue

__all__: list[str] = []

GAMES = {ruleset.name: ruleset for ruleset in (LAWN, TROUBLEZ)}


def register(ruleset: Ruleset) -> None:
    """Add a game from outside the package, with its messages."""
    GAMES[ruleset.name] = ruleset
    if ruleset.catalogue:
        add_catalogue(ruleset.catalogue)


def new_game(
    name: str,
    players: int = 2,
    seed: int | None = None,
    options: Mapping[str, Any] | None = None,
    decks: Mapping[str, Sequence[str]] | None = None,
) -> Game:
    """Start a game of `"lawn"` or `"troublez"`. A bad argument or option raises a `ValueError` that names it.

    One seed with the same options gives one game in every release; None takes a seed from the operating system.
    `decks` stacks the game's whole decks, top card first.

    >>> new_game("troublez", players=3, seed=7).legal_moves()
    ['flip']
    """
    settled = settle_options(name, players, options)
    stacked = None if decks is None else _stacked(decks, ruleset_of(name).decks(settled))
    return start_game(name, int(players), settled, fresh_seed() if seed is None else seed, stacked)


def start_game(name: str, players: int, settled: Options, seed: int, shuffles: Shuffles | None) -> Game:
    """Start a game whose options are settled, with any shuffles that are already known."""
    number = whole_number(seed)
    if number is None or number.bit_length() > SEED_BITS:
        raise InputError(say("setup.bad-seed", value=excerpt(seed), bits=SEED_BITS))
    return Game(ruleset_of(name).start(players, settled, Dealer(number, shuffles)))


def ruleset_of(name: str) -> Ruleset:
    if not isinstance(name, str) or name not in GAMES:
        raise InputError(say("setup.unknown-game", name=excerpt(name), known=list(GAMES)))
    return GAMES[name]


def study_of(name: str) -> Study:
    if (study := ruleset_of(name).study) is None:
        raise InputError(say("position.not-for-game", game=name))
    return study()


def settle_options(name: str, players: int, options: Options | None) -> dict[str, Any]:
    """Every option of a game, checked, with the defaults filled in."""
    ruleset = ruleset_of(name)
    counts, count = ruleset.player_counts, whole_number(players)
    if count is None or count not in counts:
        raise InputError(say("setup.bad-players", game=name, value=excerpt(players), least=counts[0], most=counts[-1]))
    if not isinstance(options, Mapping | None):
        raise InputError(say("setup.options-not-a-map"))
    return ruleset.settle(count, options or {})


def stored_options(name: str, options: Options) -> dict[str, Any]:
    """The options of stored data, with the former value of each that did not exist when it was made."""
    return {**options, **{option: value for option, value in ruleset_of(name).former.items() if option not in options}}


def insights(view: View) -> dict[str, Any]:
    """What follows from a view and helps to explain it, as JSON data."""
    return GAMES[view.game].insights(view)


def _stacked(decks: object, wanted: Mapping[str, Sequence[str]]) -> Shuffles:
    if not isinstance(decks, Mapping) or set(decks) != set(wanted):
        raise InputError(say("setup.wrong-decks", known=list(wanted)))
    for deck in decks.values():
        if isinstance(deck, str) or not isinstance(deck, Sequence) or not all(isinstance(c, str) for c in deck):
            raise InputError(say("setup.wrong-decks", known=list(wanted)))
    return {name: [tuple(deck)] for name, deck in decks.items()}
