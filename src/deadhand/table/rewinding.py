"""Earlier positions of a game: all of them in turn, or one of them quickly."""

from collections.abc import Iterator

from deadhand.core.game import Game, concede, deal_of, forget_plans
from deadhand.games import start_game

Checkpoints = tuple[tuple[int, Game], ...]
"""Positions that nobody changes, each with its number of moves, in rising order. Each knows the shuffles that fall
before the next, and the last leaves them to the seed: so they may be dropped only from the ends."""

_MOST_CHECKPOINTS = 16


def rewound(game: Game, count: int, known: Checkpoints) -> tuple[Game, Checkpoints]:
    """The game after its first `count` moves, and the checkpoints for next time.

    These are left 1, 2, 4… moves back. Replaying from the deal made an undo cost as much as all the moves before it.
    """
    kept = [each for each in known if each[0] <= count] or [(0, _dealt_again(game))]
    start, position = kept[-1][0], kept[-1][1].copy()
    for made, (_, move) in enumerate(game.history[start:count], start + 1):
        position.play(move)
        if (count - made).bit_count() == 1:
            kept.append((made, position.copy()))
    forget_plans(position)
    if start == count:
        kept.pop()
    return position.copy(), (*kept, (count, position))[-_MOST_CHECKPOINTS:]


def positions(game: Game) -> Iterator[Game]:
    """Step through a game from its deal: one game object, yielded before each move and once more at the end."""
    deal, replayed = deal_of(game), _dealt_again(game)
    for action in deal.actions:
        if action.kind == "move":
            yield replayed
            replayed.play(action.move)
        else:
            concede(replayed, action)
    yield replayed


def _dealt_again(game: Game) -> Game:
    """The same deal before its first move."""
    deal = deal_of(game)
    assert deal.seed is not None
    return start_game(game.name, game.players, deal.options, deal.seed, deal.shuffles)
