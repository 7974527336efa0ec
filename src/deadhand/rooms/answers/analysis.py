"""Any position: reading it, ranking its moves, and playing on from it. Each request carries the whole position."""

from collections.abc import AsyncIterator, Sequence

from deadhand.bots.registry import LEVELS
from deadhand.coach.analysis import analyse
from deadhand.coach.chances import LEVEL, percent
from deadhand.coach.interface import coach_of
from deadhand.coach.line import Line
from deadhand.core.errors import InputError
from deadhand.core.game import View
from deadhand.core.message import as_json, say
from deadhand.core.usertext import excerpt
from deadhand.games import ruleset_of
from deadhand.rooms.callers import Caller
from deadhand.rooms.states import Data, picture
from deadhand.table.position import load_position, position_view, read_position

DEEPEST = 4
_STRIDE = 4
"""Each depth has this many times the budget of the one before. Depth 0 has that of hints."""


async def check_position(caller: Caller, position: str) -> Data:
    """A position's text as the editor's `draft`, which is null if it is unreadable, and the `refusal` if it has one."""
    return await caller.service.background.run(_checked, position)


async def rank_moves(caller: Caller, position: str) -> Data:
    """Every legal move, in `groups` that are the same in effect, the best first. Null while the coach warms up."""
    service = caller.service
    view = await service.background.run(load_position, position)
    if not service.bots.ready(view.game, LEVEL):
        return {"depth": 0, "deepest": DEEPEST, "groups": None}
    return await service.background.run(ranking_of, view, 0)


async def think_longer(caller: Caller, position: str, depth: int = 1) -> AsyncIterator[Data]:
    """`start`; `warming` while the bot compiles; a `ranking` for each depth from `depth` to the deepest; and `done`.

    A depth is searched only when it is asked for, so other work gets its turn, and a reader stops it by leaving.
    """
    service, depths = caller.service, range(depth, DEEPEST + 1)
    view = await service.background.run(load_position, position)
    yield {"type": "start", "total": len(depths)}
    while not service.bots.ready(view.game, LEVEL):
        yield {"type": "warming"}
    for each in depths:
        yield {"type": "ranking", **await service.background.run(ranking_of, view, each)}
    yield {"type": "done"}


async def follow_line(
    caller: Caller,
    position: str,
    moves: Sequence[str] = (),
    seed: int = 0,
    move: str | None = None,
    bot: str | None = None,
) -> Data:
    """The board after `moves`, with the unknown cards dealt by `seed`, as the seat to act sees it.

    A further `move` is made, or gets a `refusal`. With a `bot` the board stays with the position's seat, and without a
    `move` the bot makes one if it is another seat's turn, unless it is still warming up.
    """
    service = caller.service
    if bot is not None and bot not in LEVELS:
        raise InputError(say("setup.unknown-bot", name=excerpt(bot), known=LEVELS))
    line = await service.background.run(lambda: Line(load_position(position), seed, moves))
    game = line.game
    if bot and move is None and game.to_act not in (None, line.own_seat) and service.bots.ready(game.name, bot):
        move = await service.bots.think(bot, game.view(game.to_act))
    return await service.background.run(_after, line, move, bot is not None)


def _checked(position: str) -> Data:
    draft = None
    try:
        position_view(draft := read_position(position))
    except InputError as error:
        return {"draft": as_json(draft), "refusal": error.reason.to_dict()}
    return {"draft": as_json(draft), "refusal": None}


def ranking_of(view: View, depth: int) -> Data:
    coach = coach_of(view.game)
    groups = [
        {
            "moves": [{"move": move, "label": coach.label(move)} for move in each.same],
            "rank": each.rank,
            "chance": each.chance,
            "percent": percent(each.chance),
            "loss": each.loss,
            "reasons": each.reasons,
        }
        for each in analyse(view, coach.budget * _STRIDE**depth)
        if each.move == each.same[0]
    ]
    return {"depth": depth, "deepest": DEEPEST, "groups": as_json(groups)}


def _after(line: Line, move: str | None, against_bots: bool) -> Data:
    game, made = line.game, len(line.game.history)
    refusal = None if move is None else line.refusal(move)
    if move is not None and not refusal:
        game.play(move)
    seat = line.own_seat if against_bots else line.start.seat if game.is_over else game.to_act
    view, history = game.view(seat), game.history
    own = game.view(line.start.seat) if ruleset_of(game.name).secret_hands else view
    return {
        **picture(view),
        "moves": [each for _, each in history],
        "seats": [each for each, _ in history],
        "events": as_json(game.events(seat, len(history) - 1) if history else []),
        "moved": len(history) > made,
        "refusal": as_json(refusal),
        "position": view.to_text(),
        "own_position": own.to_text(),
        "made_up": line.is_made_up(seat),
    }
