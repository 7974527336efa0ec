"""The arena's deals and seatings, played by `hard` where a study can watch each move and tie one bot's hand."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from deadhand import Game, new_game
from deadhand.arena.contest import Contest, Entrant
from deadhand.arena.statistics import Estimate, WinRate
from deadhand.bots.base import Weigher
from deadhand.bots.registry import bot_for

LEVEL = "hard"

Rule = Callable[[Weigher, Any], str]
"""A way of choosing a move from a view, with `hard` to fall back on."""


class Watched(NamedTuple):
    """A finished game, with each view that offered a choice and the move made from it."""

    number: int
    game: Game
    choices: list[tuple[Any, str]]

    def share(self, seat: int) -> float:
        return (seat in self.game.winners) / len(self.game.winners)

    def count(self, code: str) -> int:
        """How often an event happened."""
        return sum(event.code == code for event in self.game.events(None))


def scaled(games: int, scale: float) -> int:
    return max(2, round(games * scale))


def self_play(name: str, players: int, games: int, seed: int, **options: Any) -> Iterator[Watched]:
    """The very games of `deadhand arena NAME --seats hard,hard… --games GAMES --seed SEED`."""
    entrants = (Entrant(LEVEL),) * players
    contest = Contest(game=name, players=players, options=options, entrants=entrants, games=games, seed=seed)
    return (_play(contest, number, [_unchanged] * players) for number in range(games))


def challenge(name: str, rule: Rule, games: int, seed: int) -> Estimate:
    """How often `hard` under a rule beats plain `hard`, on paired deals."""
    entrants = (Entrant("under a rule"), Entrant(LEVEL))
    contest, rate = Contest(game=name, players=2, options={}, entrants=entrants, games=games, seed=seed), WinRate()
    for number in range(games):
        watched = _play(contest, number, [rule, _unchanged])
        rate.add(contest.deal(number), watched.share(contest.seating(number).index(0)))
    return rate.estimate()


def _unchanged(bot: Weigher, view: Any) -> str:
    return bot.choose(view)


def _play(contest: Contest, number: int, rules: list[Rule]) -> Watched:
    game, seating = (
        new_game(contest.game, contest.players, contest.deal_seed(number), contest.options),
        contest.seating(number),
    )
    bots = [bot_for(contest.game, LEVEL, contest.bot_seed(number, seat)) for seat in range(contest.players)]
    choices = []
    while (seat := game.to_act) is not None:
        moves, bot = game.legal_moves(), bots[seat]
        assert isinstance(bot, Weigher)
        if len(moves) > 1:
            view = game.view(seat)
            choices.append((view, rules[seating[seat]](bot, view)))
        game.play(choices[-1][1] if len(moves) > 1 else moves[0])
    return Watched(number, game, choices)
