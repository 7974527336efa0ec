"""Playing on from a position of a reviewed game."""

from collections.abc import Sequence
from dataclasses import replace

from deadhand.bots.registry import LEVELS
from deadhand.core.dealer import fresh_seed
from deadhand.core.errors import InputError
from deadhand.core.game import Game, deal_of, forget_plans
from deadhand.core.message import say
from deadhand.core.usertext import excerpt
from deadhand.games import start_game
from deadhand.table.table import Seat, Table


def game_before(game: Game, number: int) -> Game:
    """The game as it stood before its move `number`, counted from 1.

    The decks lie as they did. The seed is new, since the old one could foretell the rest of a match.
    """
    history, deal = game.history, deal_of(game)
    if not 1 <= number <= len(history):
        raise InputError(say("coach.error.no-such-move", total=len(history), number=excerpt(number)))
    earlier = start_game(game.name, game.players, deal.options, fresh_seed(), deal.shuffles)
    for _, move in history[: number - 1]:
        earlier.play(move)
    forget_plans(earlier)
    return earlier


def retry_table(game: Game, seats: Sequence[Seat], number: int, bot: str) -> Table:
    """A table at which a person has move `number` to make again, and `bot` plays every other seat."""
    if bot not in LEVELS:
        raise InputError(say("setup.unknown-bot", name=excerpt(bot), known=LEVELS))
    earlier = game_before(game, number)
    places = enumerate(seats)
    return Table(earlier, [replace(seat, bot=None) if at == earlier.to_act else Seat(bot=bot) for at, seat in places])
