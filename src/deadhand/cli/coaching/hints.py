"""Hints and odds during a game."""

from functools import cache, partial

from rich.text import Text

from deadhand.bots.registry import bot_for
from deadhand.cli.terminal.screen import CAUTION, FAINT, GOOD, Screen
from deadhand.cli.terminal.seats import WarmingBot
from deadhand.coach.chances import LEVEL, percent
from deadhand.coach.hints import Hint, hints
from deadhand.coach.interface import coach_of
from deadhand.core.game import View, typed_move
from deadhand.core.message import say
from deadhand.games import ruleset_of


def show_hints(screen: Screen, view: View, *, live: bool) -> None:
    """The best few moves, spelled so that they can be typed back. A `live` player never waits for the compiler."""
    coach = coach_of(view.game)
    if live and not coach_is_ready(view.game):
        move = bot_for(view.game, ruleset_of(view.game).stand_in, seed=0).choose(view)
        screen.tell(say("coach.error.warming-up"), CAUTION)
        screen.note("hint", move=typed_move(view, move))
        screen.tell(say("game.sentences", parts=tuple(coach.reasons(view, move))))
        return
    for place, hint in enumerate(hints(view), 1):
        show_move(screen, view, hint, f"{place}. ", GOOD if place == 1 else "bold")


def show_move(screen: Screen, view: View, hint: Hint, lead: str, style: str) -> None:
    chance = screen.speaker("coach.hint.chance", percent=percent(hint.chance))
    screen.show(
        [Text.assemble(lead, (screen.speaker.word(typed_move(view, hint.move)), style), (f"  {chance}", FAINT))]
    )
    for reason in hint.reasons:
        screen.tell(reason, lead=Text("   "))


def show_odds(screen: Screen, view: View, *, live: bool) -> None:
    if live and coach_of(view.game).odds_need_a_bot and not coach_is_ready(view.game):
        screen.tell(say("coach.error.warming-up"), CAUTION)
        return
    legend, chances = coach_of(view.game).odds(view)
    screen.tell(legend, FAINT)
    for place, chance in chances.items():
        name = screen.speaker("coach.odds.deck") if place == "deck" else place
        screen.show([Text.assemble(f"{percent(chance):>4}% ", ("█" * round(20 * chance)).ljust(21), (name, "bold"))])


def coach_is_ready(game: str) -> bool:
    """The first call starts compiling the coach's bot, and waits as long as loading it from the cache would take."""
    return _coach(game).is_ready()


@cache
def _coach(game: str) -> WarmingBot:
    return WarmingBot(partial(bot_for, game, LEVEL), bot_for(game, ruleset_of(game).stand_in))
