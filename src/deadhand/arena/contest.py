"""What is to be played. A contest and a game's number fix that game's deal, seating and bots' seeds."""

import hashlib
import json
import math
from collections import Counter
from dataclasses import asdict, dataclass
from functools import cached_property
from itertools import combinations, pairwise
from typing import Any

from deadhand.bots.seating import Entrant, split_seats
from deadhand.core.dealer import SEED_BITS, derive_seed
from deadhand.core.errors import InputError
from deadhand.core.message import say
from deadhand.core.options import Options, write_value
from deadhand.core.usertext import excerpt
from deadhand.games import ruleset_of, settle_options

MAX_ENTRANTS = 64
MAX_LINEUPS = 10_000
MAX_GAMES = 10**9

Lineups = list[tuple[int, ...]]


def read_entrants(text: str, think: float | None = None, budget: int | None = None) -> tuple[Entrant, ...]:
    """The bots in `master@think=0.1,hard`. Those without an allowance of their own get `think` and `budget`."""
    seats = list(split_seats(text))
    if len(seats) > MAX_ENTRANTS:
        raise InputError(say("arena.setup.too-many-bots", limit=MAX_ENTRANTS))
    return tuple(seat.entrant().or_allowed(think, budget) for seat in seats)


def identity(entrant: Entrant) -> str:
    """What decides an entrant's play. A file counts by what it holds, wherever it lies."""
    return json.dumps([entrant.bot, entrant.think, entrant.budget, entrant.arguments | entrant.files], sort_keys=True)


@dataclass(frozen=True)
class Stage:
    """Before more bots were added, every lineup of the first `entrants` had played so many `deals`."""

    entrants: int
    deals: int


@dataclass(frozen=True, kw_only=True)
class Contest:
    """Each choice of `players` entrants is a lineup, and plays `games` games. The lineups take turns, deal by deal.

    Bots that are added later leave the numbers of earlier games alone: after each of the `stages`, the new lineups
    catch up on its deals.
    """

    game: str
    players: int
    options: dict[str, Any]
    entrants: tuple[Entrant, ...]
    games: int
    seed: int
    stages: tuple[Stage, ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "options", settle_options(self.game, self.players, self.options))
        if len(self.entrants) < self.players:
            raise InputError(say("arena.setup.too-few-bots", bots=len(self.entrants), players=self.players))
        if len(self.entrants) > MAX_ENTRANTS:
            raise InputError(say("arena.setup.too-many-bots", limit=MAX_ENTRANTS))
        if math.comb(len(self.entrants), self.players) > MAX_LINEUPS:
            raise InputError(say("arena.setup.too-many-lineups", limit=MAX_LINEUPS))
        if not 1 <= self.games <= MAX_GAMES:
            raise InputError(say("arena.setup.bad-games", value=excerpt(self.games), limit=MAX_GAMES))
        if self.seed.bit_length() > SEED_BITS:
            raise InputError(say("setup.bad-seed", value=excerpt(self.seed), bits=SEED_BITS))
        bounds = [Stage(self.players - 1, 1), *self.stages, Stage(len(self.entrants), MAX_GAMES)]
        if any(old.entrants >= new.entrants or old.deals > new.deals for old, new in pairwise(bounds)):
            raise ValueError("each stage must have more bots than the last, and no fewer deals")

    @cached_property
    def lineups(self) -> Lineups:
        return list(combinations(range(len(self.entrants)), self.players))

    @property
    def total(self) -> int:
        """The number of games in all. Among several lineups each finishes its last deal, so that all play alike."""
        if len(self.lineups) == 1:
            return self.games
        return math.ceil(self.games / self.players) * self.players * len(self.lineups)

    @cached_property
    def games_a_deal(self) -> int:
        """Each deal is played once from every seat, unless the bots are all the same and would only repeat it."""
        return self.players if self._alike < len(self.entrants) else 1

    @property
    def stage_starts(self) -> list[int]:
        """The number of the first game, and of the first after each stage. Between these, the deals are in order."""
        return [0, *(stage.deals * math.comb(stage.entrants, self.players) * self.players for stage in self.stages)]

    @cached_property
    def labels(self) -> list[str]:
        """A different name for each entrant. Allowances, and the folders of files, are shown where they matter."""
        differ = len({(each.think, each.budget) for each in self.entrants}) > 1
        short, full = ([each.title(folders) for each in self.entrants] for folders in (False, True))
        titles = zip(short if len({*short}) == len({*full}) else full, self.entrants, strict=True)
        names = [excerpt(title, 200) + (_allowance(each) if differ else "") for title, each in titles]
        uses = Counter(names)
        return [f"{name} ({names[: at + 1].count(name)})" if uses[name] > 1 else name for at, name in enumerate(names)]

    @property
    def tag(self) -> str:
        """A short name that does not change when the contest is made longer, nor when its game gains an option."""
        former = ruleset_of(self.game).former.items()
        options = dict(option for option in self.options.items() if option not in former)
        fields: dict[str, Any] = self.to_dict() | {"games": 0, "options": options}
        for entrant in fields["entrants"]:
            if "arguments" not in entrant:
                entrant.pop("files", None)
        return hashlib.sha256(json.dumps(fields, sort_keys=True).encode()).hexdigest()[:8]

    def to_dict(self) -> dict[str, Any]:
        """JSON data, without the lists and maps that are empty."""
        return asdict(self, dict_factory=lambda pairs: {key: value for key, value in pairs if value not in ({}, ())})

    def options_unlike(self, others: Options) -> list[str]:
        """Each option that `others` has otherwise, as `-o` takes it."""
        return [
            name if isinstance(value, dict) else f"{name}={write_value(value)}"
            for name, value in self.options.items()
            if value != others[name]
        ]

    def deal(self, number: int) -> int:
        """Which deal a game is played on. All lineups get the same deals."""
        return self._place(number)[0]

    def seating(self, number: int) -> list[int]:
        """The entrant in each seat. The seats rotate within a deal, and who follows whom changes between deals."""
        block, turn = divmod(number, self.players)
        first, *others = self._place(number)[1]
        order = [first, *sorted(others, key=lambda entrant: derive_seed(self.seed, f"order {block} {entrant}"))]
        return order[turn:] + order[:turn]

    def deal_seed(self, number: int) -> int:
        return derive_seed(self.seed, f"deal {self.deal(number)}")

    def bot_seed(self, number: int, seat: int) -> int:
        """It is a hash, so it tells a bot nothing of the deal."""
        return derive_seed(self.seed, f"bot {number} {seat}") % 2**32

    def _place(self, number: int) -> tuple[int, tuple[int, ...]]:
        """A game's deal and lineup."""
        start, caught_up, entrants, new, lineups = next(each for each in self._schedule if number >= each[0])
        deal, turn = divmod((number - start) // self.players, len(new))
        if deal >= caught_up:
            deal, turn = divmod(number // self.players, len(lineups))
            new = lineups
        return number if entrants <= self._alike else deal, new[turn]

    @cached_property
    def _schedule(self) -> list[tuple[int, int, int, Lineups, Lineups]]:
        """Latest first: a stage's first game, the deals to catch up on, its entrants, its new lineups, and all."""
        parts, counts = [], [*(stage.entrants for stage in self.stages), len(self.entrants)]
        for start, before, count in zip(self.stage_starts, (Stage(0, 0), *self.stages), counts, strict=True):
            lineups = [lineup for lineup in self.lineups if lineup[-1] < count]
            parts.append(
                (start, before.deals, count, [each for each in lineups if each[-1] >= before.entrants], lineups)
            )
        return parts[::-1]

    @cached_property
    def _alike(self) -> int:
        """How many entrants, from the first on, are all the same."""
        kinds = [*map(identity, self.entrants), None]
        return next(at for at, kind in enumerate(kinds) if kind != kinds[0])


def _allowance(entrant: Entrant) -> str:
    think = f"@think={entrant.think:g}" if entrant.think else ""
    return f"{think}@budget={entrant.budget}" if entrant.budget else think
