"""What is to be played. A contest and a game's number fix that game's deal, seating and bots' seeds."""

import hashlib
import json
import math
import re
from collections import Counter
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from itertools import combinations
from typing import Any

from deadhand.bots.plugins import known_name
from deadhand.core.dealer import SEED_BITS, derive_seed
from deadhand.core.errors import InputError
from deadhand.core.message import say
from deadhand.core.options import Options, write_value
from deadhand.core.usertext import excerpt, tidy
from deadhand.games import ruleset_of, settle_options

MAX_ENTRANTS = 64
MAX_LINEUPS = 10_000
MAX_GAMES = 10**9


@dataclass(frozen=True)
class Entrant:
    """A bot with its allowance for a move."""

    bot: str
    think: float | None = None
    budget: int | None = None

    def __post_init__(self) -> None:
        if self.think is not None and not 0 < self.think < math.inf:
            raise InputError(say("setup.bad-think", value=excerpt(self.think)))
        if self.budget is not None and not 0 < self.budget < 2**63:
            raise InputError(say("setup.bad-budget", value=excerpt(self.budget)))


def read_entrants(text: str, think: float | None = None, budget: int | None = None) -> tuple[Entrant, ...]:
    """The bots in `master@think=0.1,hard`. Those without an allowance of their own get `think` and `budget`."""
    words = re.findall("[^,;、 ]+", re.sub(" ?([@=:]) ?", r"\1", tidy(text)))
    if len(words) > MAX_ENTRANTS:
        raise InputError(say("arena.setup.too-many-bots", limit=MAX_ENTRANTS))
    return tuple(_entrant(word, Entrant("", think, budget)) for word in words)


def _entrant(word: str, usual: Entrant) -> Entrant:
    name, *settings = word.split("@")
    own: dict[str, Any] = {}
    for setting in settings:
        key, _, value = setting.lower().partition("=")
        try:
            own[key] = {"think": float, "budget": int}[key](value)
        except (KeyError, ValueError):
            raise InputError(say("arena.setup.bad-allowance", text=excerpt(word))) from None
    return Entrant(known_name(name), **own) if own else replace(usual, bot=known_name(name))


@dataclass(frozen=True, kw_only=True)
class Contest:
    """Each choice of `players` entrants is a lineup, and plays `games` games. The lineups take turns, deal by deal."""

    game: str
    players: int
    options: dict[str, Any]
    entrants: tuple[Entrant, ...]
    games: int
    seed: int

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

    @cached_property
    def lineups(self) -> list[tuple[int, ...]]:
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
        return self.players if len(set(self.entrants)) > 1 else 1

    @cached_property
    def labels(self) -> list[str]:
        """A different name for each entrant. Allowances are shown where they differ."""
        differ = len({(each.think, each.budget) for each in self.entrants}) > 1
        names = [excerpt(each.bot, 200) + (_allowance(each) if differ else "") for each in self.entrants]
        uses = Counter(names)
        return [f"{name} ({names[: at + 1].count(name)})" if uses[name] > 1 else name for at, name in enumerate(names)]

    @property
    def tag(self) -> str:
        """A short name that does not change when the contest is made longer, nor when its game gains an option."""
        former = ruleset_of(self.game).former.items()
        options = dict(option for option in self.options.items() if option not in former)
        fields = asdict(self) | {"games": 0, "options": options}
        return hashlib.sha256(json.dumps(fields, sort_keys=True).encode()).hexdigest()[:8]

    def options_unlike(self, others: Options) -> list[str]:
        """Each option that `others` has otherwise, as `-o` takes it."""
        return [
            name if isinstance(value, dict) else f"{name}={write_value(value)}"
            for name, value in self.options.items()
            if value != others[name]
        ]

    def deal(self, number: int) -> int:
        """Which deal a game is played on. All lineups get the same deals."""
        return number if self.games_a_deal == 1 else number // self.players // len(self.lineups)

    def seating(self, number: int) -> list[int]:
        """The entrant in each seat. The seats rotate within a deal, and who follows whom changes between deals."""
        block, turn = divmod(number, self.players)
        first, *others = self.lineups[block % len(self.lineups)]
        order = [first, *sorted(others, key=lambda entrant: derive_seed(self.seed, f"order {block} {entrant}"))]
        return order[turn:] + order[:turn]

    def deal_seed(self, number: int) -> int:
        return derive_seed(self.seed, f"deal {self.deal(number)}")

    def bot_seed(self, number: int, seat: int) -> int:
        """It is a hash, so it tells a bot nothing of the deal."""
        return derive_seed(self.seed, f"bot {number} {seat}") % 2**32


def _allowance(entrant: Entrant) -> str:
    think = f"@think={entrant.think:g}" if entrant.think else ""
    return f"{think}@budget={entrant.budget}" if entrant.budget else think
