"""The coach in a room: hints and odds during a game, and after it a review and a second try."""

from collections.abc import AsyncIterator, Iterator

from deadhand.coach.chances import LEVEL, percent
from deadhand.coach.hints import hints
from deadhand.coach.interface import coach_of
from deadhand.coach.puzzles.mistakes import game_keys, slip_of
from deadhand.coach.retry import retry_table
from deadhand.coach.review import Graded, Step, review_steps, summarise
from deadhand.core.game import Game, View, witness_of
from deadhand.core.message import say
from deadhand.rooms.answers.history import open_table
from deadhand.rooms.callers import Seated, Visitor
from deadhand.rooms.errors import Refusal
from deadhand.rooms.room import Change
from deadhand.rooms.service import RoomService
from deadhand.rooms.states import Data, picture, summary
from deadhand.table.outcomes import RESULTS
from deadhand.table.table import Seat


async def hint(caller: Seated) -> Data:
    """The best few moves of the caller, with chances and reasons. `hints` is null while the coach warms up."""
    service, view = caller.service, _advised_view(caller)
    coach_of(view.game)  # Refuses a game that has none.
    if not view.legal_moves:
        raise Refusal(409, say("coach.error.not-your-move"))
    found = await service.background.run(hints, view) if service.bots.ready(view.game, LEVEL) else None
    return {"version": caller.room.version, "hints": found and [each.to_dict() for each in found]}


async def overlay(caller: Seated) -> Data:
    """Odds by lane, by row or for the deck, as the caller can reckon them. `odds` is null while the coach warms up."""
    service, view = caller.service, _advised_view(caller)
    coach = coach_of(view.game)
    if coach.odds_need_a_bot and not service.bots.ready(view.game, LEVEL):
        return {"version": caller.room.version, "legend": say("coach.error.warming-up").to_dict(), "odds": None}
    legend, chances = await service.background.run(coach.odds, view)
    shown = {place: {"chance": chance, "percent": percent(chance)} for place, chance in chances.items()}
    return {"version": caller.room.version, "legend": legend.to_dict(), "odds": shown}


async def review(caller: Visitor, game: int | None = None) -> AsyncIterator[Data]:
    """`start`; `warming`, after which to pause, while the bot compiles; a `move` for each move; and the `review`."""
    service, finished = caller.service, caller.room.finished_game(game)
    coach_of(finished.name)  # Refuses a game that has none.
    index = caller.room.started().games.index(finished)
    outcome = caller.room.progress.outcomes[index]
    absent = {
        seat for seat, result in enumerate(outcome.results) if result in RESULTS.values() and seat != outcome.seat
    }
    movers = [seat for seat, _ in finished.history]
    others = caller.room.made_by_others(index, movers)
    stood_in = sorted(absent | {movers[number] for number in others})
    about = {"room": summary(service, caller.room), "game_index": index, "stood_in": stood_in}
    yield {"type": "start", **about, "total": len(movers)}
    async for event in graded(service, finished):
        yield event | {"slip": None} if event.get("index") in others else event


async def graded(service: RoomService, game: Game) -> AsyncIterator[Data]:
    """A review's events after `start`.

    A move is graded only when it is asked for, so other work gets its turn, and a review ends when its reader leaves.
    """
    while not service.bots.ready(game.name, LEVEL):
        yield {"type": "warming"}
    steps = review_steps(game)
    moves: list[Graded] = []
    for _ in game.history:
        yield await service.background.run(_grade_next, steps, moves)
    yield await service.background.run(_sum_up, game, moves)


async def retry(caller: Visitor, move: int, bot: str = "hard", game: int | None = None) -> Data:
    """Makes a room in which the caller has one move of a finished game to make again, against bots."""
    room, finished = caller.room, caller.room.finished_game(game)
    seats, movers = [Seat(each.name) for each in room.seats], [seat for seat, _ in finished.history[:move]]
    others = {movers[number] for number in room.made_by_others(room.started().games.index(finished), movers)}
    own = set(room.seats_of(caller.digests)) - others
    log = [Change("took-over", seat, 0, move - 1) for seat in movers[-1:] if seat not in own]
    return await open_table(caller, lambda: retry_table(finished, seats, move, bot), *log)


def _advised_view(caller: Seated) -> View:
    if not caller.room.hints_allowed:
        raise Refusal(403, say("coach.error.hints-off"))
    return caller.room.started().game.view(caller.seat)


def _grade_next(steps: Iterator[Step], moves: list[Graded]) -> Data:
    move, view, played, better = step = next(steps)
    moves.append(move)
    shown = {"played": played.to_dict(), "better": better and better.to_dict(), **picture(view)} if played else {}
    return {"type": "move", "index": len(moves) - 1, **vars(move), **shown, "slip": slip_of(step)}


def _sum_up(game: Game, moves: list[Graded]) -> Data:
    whose = {"keys": game_keys(game), "witness": witness_of(game)}
    return {"type": "review", **summarise(game, moves), **whose, **picture(game.view(None))}
