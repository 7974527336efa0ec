"""Where the evaluation of Lawn sets one move above another: the network's chance of each lane, after each."""

from collections.abc import Iterator

from deadhand.coach.chances import percent
from deadhand.coach.lawn.odds import odds
from deadhand.coach.lawn.reasons import label
from deadhand.coach.outcomes import per_view, seen_after
from deadhand.core.message import Message, say
from deadhand.games.lawn.view import LawnView

_WORTH_TELLING = 3
"""In points of a lane's chance."""
_WORTH_TELLING_ELSEWHERE = 5
"""Any card that leaves the hand moves the other lanes a little."""


def contrast(view: LawnView, move: str, other: str) -> Iterator[Message]:
    """The lane that the move changes most; then where it gains most on `other`, and where it loses most."""
    before, mine, theirs = _lanes(view, None), _lanes(view, move), _lanes(view, other)
    if not mine:
        return
    moved = max(mine, key=lambda lane: abs(mine[lane] - before[lane]))
    least = _WORTH_TELLING if move.endswith(f" {moved}") else _WORTH_TELLING_ELSEWHERE
    if abs(change := mine[moved] - before[moved]) >= least:
        yield say(f"coach.lawn.{'raises' if change > 0 else 'lowers'}", lane=moved, was=before[moved], now=mine[moved])
    gaps = {lane: mine[lane] - theirs[lane] for lane in theirs}
    widest = {max(gaps, key=gaps.__getitem__), min(gaps, key=gaps.__getitem__)} if gaps else set()
    named = [n for n in sorted(widest, key=lambda lane: (-abs(gaps[lane]), lane)) if abs(gaps[n]) >= _WORTH_TELLING]
    told = [
        say("coach.lawn.ahead" if gaps[n] > 0 else "coach.lawn.behind", lane=n, mine=mine[n], theirs=theirs[n])
        for n in named
    ]
    # Small gains in many lanes can outweigh the one loss that is named, and the move would seem to have only faults.
    rest = sum(gap for lane, gap in gaps.items() if lane not in named)
    if named and abs(rest) >= _WORTH_TELLING and all(rest * gaps[n] < 0 for n in named):
        told.append(say("coach.lawn.rest.ahead" if rest > 0 else "coach.lawn.rest.behind", n=abs(rest)))
    if told:
        yield say("coach.against", other=label(other), points=tuple(told))


@per_view
def _lanes(view: LawnView, move: str | None) -> dict[int, int]:
    """Each open lane's chance in percent, now or after a move. Empty for a move that places or returns no card."""
    if move and (move == "play PLANTERN" or not move.startswith(("play", "return"))):
        return {}
    if view.step not in ("play", "return"):
        return {}
    chances = odds(seen_after(view, move) if move else view).chances
    return {int(lane): percent(chance) for lane, chance in chances.items()}
