"""Playing one game of a contest."""

import time
from collections.abc import Callable
from contextlib import ExitStack
from functools import cache, partial

from deadhand.arena.bot_process import Booth
from deadhand.arena.contest import Contest, Entrant
from deadhand.arena.result import ForfeitError, Result, Showing
from deadhand.bots.plugins import describe
from deadhand.bots.registry import LEVELS, bot_for
from deadhand.core.errors import MoveError
from deadhand.core.game import Game
from deadhand.core.usertext import MAX_NAME, excerpt
from deadhand.core.view import View
from deadhand.table.table import STAND_IN, Seat, Table

TIMEOUT = 10.0
"""The seconds, beyond its `think`, after which an outside bot is taken to hang."""

Player = Callable[[View], tuple[str, float]]
"""Gives a move and the seconds that it took, or raises `ForfeitError`."""


def play_game(contest: Contest, number: int, timeout: float = TIMEOUT) -> tuple[Result, Table]:
    """One who forfeits cannot win. Among three or more, a stand-in plays on in that seat for the others' sake."""
    showings = [Showing.blank(entrant) for entrant in contest.seating(number)]
    seats = [Seat(bot=excerpt(contest.labels[showing.entrant], MAX_NAME)) for showing in showings]
    table = Table.start(contest.game, seats, contest.options, contest.deal_seed(number))
    with ExitStack() as booths:

        @cache
        def player(seat: int, stand_in: bool) -> Player:
            entrant = Entrant(STAND_IN) if stand_in else contest.entrants[showings[seat].entrant]
            return _player(contest.game, entrant, contest.bot_seed(number, seat), timeout, booths)

        while (seat := table.game.to_act) is not None and len(_standing(showings)) > 1:
            showing = showings[seat]
            try:
                _move(table, player(seat, showing.forfeit is not None), showing)
            except ForfeitError as error:
                if showing.forfeit:
                    raise
                showing.forfeit = error.forfeit
                table.resign(seat, "timeout" if error.forfeit.cause == "hung" else "resign")
    _settle(table.game, showings)
    return Result(number, showings), table


def _player(game: str, entrant: Entrant, seed: int, timeout: float, booths: ExitStack) -> Player:
    if entrant.bot not in LEVELS:
        booth, limit = Booth.take(entrant.bot), timeout + (entrant.think or 0)
        booths.callback(booth.release)
        booth.begin(entrant, seed, limit)
        return partial(booth.choose, timeout=limit)
    bot = bot_for(game, entrant.bot, seed, entrant.think, entrant.budget)

    def timed(view: View) -> tuple[str, float]:
        started = time.perf_counter()
        try:
            return bot.choose(view), time.perf_counter() - started
        except Exception as error:
            raise ForfeitError("raised", describe(error)) from error

    return timed


def _move(table: Table, player: Player, showing: Showing) -> None:
    move, seconds = player(table.game.view(table.game.to_act))
    try:
        table.play(move)
    except MoveError as error:
        raise ForfeitError("illegal", f"“{excerpt(move)}”: {excerpt(error, 200)}") from None
    if showing.forfeit is None:
        showing.moves += 1
        showing.seconds += seconds
        showing.slowest = max(showing.slowest, seconds)


def _standing(showings: list[Showing]) -> list[int]:
    return [seat for seat, showing in enumerate(showings) if showing.forfeit is None]


def _settle(game: Game, showings: list[Showing]) -> None:
    """If only stand-ins have won, the win goes to the best score among those who played to the end."""
    standing, scores = _standing(showings), game.scores
    best = max(scores[seat] for seat in standing)
    winners = [seat for seat in game.winners if seat in standing] or [s for s in standing if scores[s] == best]
    for seat, showing in enumerate(showings):
        showing.win, showing.score = (seat in winners) / len(winners), scores[seat]
        showing.seconds, showing.slowest = round(showing.seconds, 6), round(showing.slowest, 6)
