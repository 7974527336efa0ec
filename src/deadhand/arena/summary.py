"""A tally in words and rows, for the terminal and the HTML report alike."""

from deadhand.arena.statistics import Estimate
from deadhand.arena.tally import Tally
from deadhand.core.message import Message, say
from deadhand.games import settle_options
from deadhand.text.speaker import Speaker


def title(tally: Tally) -> Message:
    contest = tally.contest
    return say("arena.summary.title", game=contest.game, players=contest.players, n=tally.games, seed=str(contest.seed))


def ranking(tally: Tally) -> list[int]:
    """The entrants as given or, in a tournament, from the strongest down."""
    order, rated = list(range(len(tally.standings))), tally.ratings()
    return sorted(order, key=lambda entrant: -rated[entrant].value) if is_tournament(tally) else order


def is_tournament(tally: Tally) -> bool:
    return len(tally.by_lineup) > 1


def standings(tally: Tally, speaker: Speaker) -> list[list[str]]:
    """A row of headings, then one for each entrant."""
    rates, rated = tally.rates(), tally.ratings()
    columns = ["bot", *["rating"] * is_tournament(tally), "wins", "rate", "interval", "score", "time"]
    rows = [[speaker(f"arena.column.{column}") for column in columns]]
    for entrant in ranking(tally):
        standing, rating = tally.standings[entrant], rated[entrant]
        cells = {
            "bot": tally.contest.labels[entrant],
            "rating": f"{rating.value:.0f} ± {rating.high - rating.value:.0f}",
            "wins": count(standing.rate.wins),
            "rate": f"{rates[entrant].value:.1%}",
            "interval": interval(rates[entrant]),
            "score": f"{standing.mean_score:.1f}",
            "time": f"{standing.ms_a_move:.2f}",
        }
        rows.append([cells[column] for column in columns])
    return rows


def notes(tally: Tally) -> list[Message]:
    """The options that are not the defaults, what starting was worth, and the length of a game."""
    contest, starter = tally.contest, tally.by_turn[0].estimate()
    changed = contest.options_unlike(settle_options(contest.game, contest.players, None))
    return [
        *([say("arena.summary.options", options=changed)] if changed else []),
        say("arena.summary.starter", rate=f"{starter.value:.1%}", interval=interval(starter)),
        say("arena.summary.length", moves=f"{tally.moves_a_game:.1f}"),
    ]


def forfeits(tally: Tally) -> list[Message]:
    return [
        say("arena.summary.forfeits", bot=label, n=how.count, first=how.first_game, why=why)
        for label, standing in zip(tally.contest.labels, tally.standings, strict=True)
        for cause, how in standing.forfeits.items()
        for why in [say(f"arena.forfeit.{cause}", detail=how.detail)]
    ]


def interval(rate: Estimate) -> str:
    return f"{100 * rate.low:.1f}–{rate.high:.1%}"


def count(wins: float) -> str:
    return f"{wins:.1f}".removesuffix(".0")
