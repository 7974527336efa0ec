"""Playing one game of a contest."""

import time
from collections.abc import Callable
from contextlib import ExitStack
from functools import cache, partial

from deadhand.arena.bot_files import verified
from deadhand.arena.bot_process import BotProcess
from deadhand.arena.contest import Contest
from deadhand.arena.result import ForfeitError, Result, SeatResult
from deadhand.bots.plugins import describe
from deadhand.bots.registry import OWN_BOTS
from deadhand.bots.seating import Entrant
from deadhand.core.errors import MoveError
from deadhand.core.game import Game, View
from deadhand.core.usertext import MAX_NAME, excerpt
from deadhand.table.table import Seat, Table

TIMEOUT = 10.0
"""The seconds, beyond its `think`, after which an outside bot is taken to hang."""

Player = Callable[[View], tuple[str, float]]
"""Gives a move and the seconds that it took, or raises `ForfeitError`."""


def play_game(contest: Contest, number: int, timeout: float = TIMEOUT) -> tuple[Result, Table]:
    """One who forfeits cannot win. Among three or more, a stand-in plays on in that seat for the others' sake."""
    outcomes = [SeatResult(entrant, 0.0, 0, 0, 0.0, 0.0, None) for entrant in contest.seating(number)]
    seats = [Seat(bot=excerpt(contest.labels[outcome.entrant], MAX_NAME)) for outcome in outcomes]
    table = Table.start(contest.game, seats, contest.options, contest.deal_seed(number))
    entrants = [verified(contest.game, contest.entrants[outcome.entrant]) for outcome in outcomes]
    with ExitStack() as processes:

        @cache
        def player(seat: int, stand_in: bool) -> Player:
            entrant = Entrant(table.stand_in) if stand_in else entrants[seat]
            seed = contest.bot_seed(number, seat)
            if entrant.bot in OWN_BOTS:
                return _own_player(contest.game, entrant, seed)
            process, limit = BotProcess.take(entrant), timeout + (entrant.think or 0)
            processes.callback(lambda: process.release(outcomes[seat].forfeit is not None))
            process.begin(entrant, seed, limit)
            return partial(process.choose, timeout=limit)

        while (seat := table.game.to_act) is not None and len(_still_in(outcomes)) > 1:
            outcome = outcomes[seat]
            try:
                _move(table, player(seat, outcome.forfeit is not None), outcome)
            except ForfeitError as error:
                if outcome.forfeit:
                    raise
                outcome.forfeit = error.forfeit
                table.resign(seat, "timeout" if error.forfeit.cause == "hung" else "resign")
    for entrant in entrants:  # A bot may read its files at any time in the game.
        verified(contest.game, entrant)
    _settle(table.game, outcomes)
    return Result(number, outcomes), table


def _own_player(game: str, entrant: Entrant, seed: int) -> Player:
    bot = entrant.make(game, seed)

    def timed(view: View) -> tuple[str, float]:
        started = time.perf_counter()
        try:
            return bot.choose(view), time.perf_counter() - started
        except Exception as error:
            raise ForfeitError("raised", describe(error)) from error

    return timed


def _move(table: Table, player: Player, outcome: SeatResult) -> None:
    move, seconds = player(table.game.view(table.game.to_act))
    try:
        table.play(move)
    except MoveError as error:
        raise ForfeitError("illegal", f"“{excerpt(move)}”: {excerpt(error, 200)}") from None
    if outcome.forfeit is None:
        outcome.moves += 1
        outcome.seconds += seconds
        outcome.slowest = max(outcome.slowest, seconds)


def _still_in(outcomes: list[SeatResult]) -> list[int]:
    return [seat for seat, outcome in enumerate(outcomes) if outcome.forfeit is None]


def _settle(game: Game, outcomes: list[SeatResult]) -> None:
    """If only stand-ins have won, the win goes to the best score among those who played to the end."""
    still_in, scores = _still_in(outcomes), game.scores
    best = max(scores[seat] for seat in still_in)
    winners = [seat for seat in game.winners if seat in still_in] or [s for s in still_in if scores[s] == best]
    for seat, outcome in enumerate(outcomes):
        outcome.win, outcome.score = (seat in winners) / len(winners), scores[seat]
        outcome.seconds, outcome.slowest = round(outcome.seconds, 6), round(outcome.slowest, 6)
