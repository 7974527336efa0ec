"""What each reason at Lawn asserts. Formations are found by trying every filling; claims are put to the rules."""

from functools import cache
from itertools import combinations, product

from deadhand.coach.chances import percent
from deadhand.coach.lawn.odds import odds
from deadhand.games.lawn.cards import SPECIALS, TROOPS, mask_of

WILD_NUMBERS = {"DAVE": range(1, 11), "ZOMBOSS": range(1, 11), "SUN": (1, 2, 3), "TWIN": (8,)}
RANKS = ("sum", "scraps", "straight", "flush", "set", "straight-flush")
STRONG = 4


def patterns(cards):
    """For each rank whose pattern the cards can meet, the highest sum with which they do."""
    troops = [card for card in cards if card in TROOP_NUMBER]
    wilds = tuple(sorted(card for card in cards if card not in TROOP_NUMBER))
    return _patterns(tuple(sorted(TROOP_NUMBER[c] for c in troops)), wilds, len({card[0] for card in troops}) <= 1)


TROOP_NUMBER = {card: int(card[1:]) for card in TROOPS}


@cache
def _patterns(plain, wilds, flush):
    found = {}
    for chosen in product(*(WILD_NUMBERS[card] for card in wilds)):
        numbers = sorted(plain + chosen)
        run = numbers == list(range(numbers[0], numbers[0] + len(numbers)))
        for rank, meets in enumerate((True, True, run, flush, len(set(numbers)) == 1, run and flush)):
            if meets:
                found[rank] = max(found.get(rank, 0), sum(numbers))
    return found


def worth(cards, lane):
    readings = [patterns(some) for some in combinations(cards, lane.need)]
    return max((0, each[0]) if lane.fog else max(each.items()) for each in readings)


def told(value):
    return RANKS.index(value.args["formation"]), value.args["total"]


@cache
def _fillings(side, need):
    """Every way in which troops make a side more than scraps."""
    ways = combinations([card for card in TROOPS if card not in side], need - len(side))
    return [(added, found) for added in ways if len(found := patterns(side + added)) > 2]


def after(view, move):
    (game := view.deal(1)).play(move)
    return game.view(view.seat)


def claims(view, seats):
    lanes = [(number, lane) for number, lane in enumerate(view.lanes, 1) if lane.owner is None]
    return {number for number, lane in lanes for seat in seats if lane.verdict(seat, view.unseen).claim}


def drawable(view):
    gone = {*view.face_up, *view.hand, *view.known_in_rival_hand}
    return [card for card in TROOPS if card not in gone] if view.decks["troop"] else []


class Truth:
    def __init__(self, view, move, other):
        self.view, self.move, self.other, self.words = view, move, other, move.split()
        self.seat, self.then = view.seat, after(view, move)
        self.rivals = [seat for seat in range(view.players) if seat != view.seat]
        if self.words[-1].isdigit():
            self.lane = self.then.lanes[int(self.words[-1]) - 1]
            self.side = self.lane.sides[self.seat].cards
        self.troops = {*drawable(self.then), *(card for card in self.then.hand if card in TROOPS)}

    def bar(self, lane):
        sides = [lane.sides[seat].cards for seat in self.rivals]
        return max((worth(cards, lane) for cards in sides if len(cards) >= lane.need), default=(0, 0))

    def may_play(self, view, card):
        used = card in ("DAVE", "ZOMBOSS") and view.character_used[self.seat]
        return card in TROOPS or (card in WILD_NUMBERS and card in view.hand and not used and not self.barred(view))

    def barred(self, view):
        return view.specials_played[self.seat] > view.specials_played[1 - self.seat]

    def uses(self, card):
        lanes = [(n, lane, (*lane.sides[self.seat].cards, card)) for n, lane in enumerate(self.view.lanes, 1)]
        made = [
            (n, lane, worth(cards, lane)) for n, lane, cards in lanes if lane.owner is None and len(cards) == lane.need
        ]
        return {n: value for n, lane, value in made if value[0] >= STRONG and value > self.bar(lane)}

    def room(self, view):
        return [
            n for n, at in enumerate(view.lanes, 1) if at.owner is None and len(at.sides[self.seat].cards) < at.need
        ]

    # Claims

    def is_opens(self, lane, why):
        return lane in claims(self.then, [self.seat]) - claims(self.view, [self.seat])

    def is_saves(self, lane):
        return lane in claims(self.view, self.rivals) - claims(self.then, self.rivals)

    def is_concedes(self, lane):
        return lane in claims(self.then, self.rivals) - claims(self.view, self.rivals)

    def is_lost_lane(self, lane):
        return lane in claims(self.then, self.rivals) & claims(self.view, self.rivals)

    def is_proof(self, mine=None, **_):
        return self.lane.owner == self.seat and (mine is None or told(mine) == worth(self.side, self.lane))

    def is_safe_from_tools(self):
        return self.lane.owner is not None

    def is_no_claim(self, lanes, n):
        return [f"claim {lane}" for lane in lanes] == list(self.view.legal_moves[:-1]) and n == len(lanes)

    # A side

    def is_completes(self, lane, value):
        return len(self.side) >= self.lane.need and told(value) == worth(self.side, self.lane)

    def is_beaten(self):
        return self.bar(self.lane) >= worth(self.side, self.lane)

    def is_beatable(self, cards):
        sides = [self.lane.sides[seat].cards + cards for seat in self.rivals]
        beats = any(len(s) == self.lane.need and worth(s, self.lane) > worth(self.side, self.lane) for s in sides)
        return beats and not {*cards} & {*self.then.face_up, *self.then.hand}

    def is_holds_their_cards(self):
        others = mask_of({*TROOPS} - {*self.then.face_up, *self.then.hand})
        return self.lane.verdict(self.seat, others).claim and not self.lane.verdict(self.seat, self.then.unseen).claim

    def ways(self, rank):
        """The fillings from the troops at hand or to come that meet a pattern and beat every complete side."""
        bar, ways = self.bar(self.lane), _fillings(tuple(sorted(self.side)), self.lane.need)
        return [
            added for added, met in ways if rank in met and (rank, met[rank]) > bar and self.troops.issuperset(added)
        ]

    def completed_from_hand(self, rank, cards):
        met, hand = patterns(self.side + cards), self.then.hand
        playable = all(c in hand and self.may_play(self.then, c) for c in cards) and len({*cards} - {*TROOPS}) <= 1
        return playable and rank in met and (rank, met[rank]) > self.bar(self.lane)

    def is_aims(self, formation, outlook):
        rank, kind, missing = RANKS.index(formation), outlook.code.split(".")[-1], self.lane.need - len(self.side)
        cards = outlook.args.get("cards", ())
        if kind == "in-hand":
            return not self.lane.fog and len(cards) == missing and self.completed_from_hand(rank, cards)
        held = [card for card in self.then.hand if card in TROOPS or card in WILD_NUMBERS]
        if self.lane.fog or any(self.completed_from_hand(rank, some) for some in combinations(held, missing)):
            return False
        outs = {card for added in self.ways(rank) for card in added}
        named = {"named": outs, "counted": outs, "higher": set()}.get(kind, outs & {*held})
        return (
            0 < len(outs) == outlook.args["n"]
            and {*cards} == named
            and (kind == "higher") == (self.bar(self.lane)[0] == rank)
        )

    is_aims_also = is_aims

    def is_only_scraps(self, lane):
        ways = _fillings(tuple(sorted(self.side)), self.lane.need)
        return not any(self.troops.issuperset(added) for added, _ in ways)

    def is_gives_up(self, lane, value):
        ways, bar = combinations(self.troops, self.lane.need - len(self.side)), self.bar(self.lane)
        return told(value) == bar and all(worth(self.side + added, self.lane) <= bar for added in ways)

    def is_other_use(self, lane, value):
        return self.may_play(self.view, self.words[1]) and self.uses(self.words[1]).get(lane) == told(value)

    is_return_wanted = is_other_use

    def is_return(self, card):
        return card == self.words[1] and not self.uses(card)

    # Specials

    def is_sums(self, lane, mine, theirs):
        def total(seat):
            cards = self.lane.sides[seat].cards
            return (
                max(patterns(some)[0] for some in combinations(cards, min(len(cards), self.lane.need))) if cards else 0
            )

        return self.lane.fog and (mine, theirs) == (total(self.seat), total(1 - self.seat))

    def is_pool(self, lane):
        return self.then.lanes[lane - 1].need == 4

    def is_lifts(self, card, lane):
        was, now = ([s.cards + s.scenes for s in at.lanes[lane - 1].sides] for at in (self.view, self.then))
        return card in sum(was, ()) and card not in sum(now, ())

    def is_frees(self, lane):
        return lane in self.room(self.then)

    def is_breaks(self, lane, value):
        was, now = (at.lanes[lane - 1] for at in (self.view, self.then))
        return told(value) == self.bar(was) and len(now.sides[1 - self.seat].cards) < now.need

    def is_sets_back(self, lane, n):
        return len(self.then.lanes[lane - 1].sides[1 - self.seat].cards) == n

    def is_over_limit(self):
        return self.barred(self.then)

    def is_plantern(self, n, back):
        (game := self.view.deal(1)).play(self.move)
        verbs = []
        while game.view(self.seat).step in ("search", "return"):
            verbs.append(game.legal_moves()[0].split()[0])
            game.play(game.legal_moves()[0])
        return verbs == ["draw"] * n + ["return"] * back

    def is_return_special(self, card):
        return self.then.known_tops["special"][0] == card

    # Drawing and passing

    def is_draw_known(self, card):
        return {*self.then.hand} - {*self.view.hand} == {card}

    def is_draw_special(self, n, wilds, scenes, tools):
        left = [c for c in SPECIALS if c not in (*self.view.face_up, *self.view.hand, *self.view.known_in_rival_hand)]
        sorts = sum(card in WILD_NUMBERS for card in left), sum(card in ("FOG", "POOL") for card in left)
        return (wilds, scenes) == sorts and len(left) == n == wilds + scenes + tools

    def may_draw(self, card):
        return card not in (*self.view.face_up, *self.view.hand, *self.view.known_in_rival_hand)

    def is_draw_wild(self, cards):
        barred = ("DAVE", "ZOMBOSS") if self.view.character_used[self.seat] else ()
        return {*cards} == {c for c in WILD_NUMBERS if self.may_draw(c) and c not in barred and self.uses(c)}

    def is_draw_shovel(self, lanes, n):
        breaks = all(at.owner is None and len(at.sides[1 - self.seat].cards) == at.need for at in self.named(lanes))
        return self.may_draw("SHOVEL") and breaks and n == len(lanes)

    def named(self, numbers):
        return [self.view.lanes[number - 1] for number in numbers]

    def is_draw_troop(self, n, of):
        return (n, of) == (sum(bool(self.uses(card)) for card in drawable(self.view)), len(drawable(self.view)))

    def is_draw_any_troop(self, n):
        return 0 < n == len(self.room(self.view)) and not any(map(self.uses, drawable(self.view)))

    def is_draw_no_room(self):
        return not self.room(self.view)

    def is_pass(self):
        return (
            not any(m.split()[1] in TROOPS for m in self.view.legal_moves if m != "pass")
            and self.then.hand == self.view.hand
        )

    # Estimates: these must be the odds that the board shows after each move.

    def is_raises(self, lane, was, now):
        return was < now and (was, now) == (chance(self.view, lane), chance(self.then, lane))

    def is_lowers(self, lane, was, now):
        return was > now and (was, now) == (chance(self.view, lane), chance(self.then, lane))

    def is_against(self, other, points):
        def agrees(ahead, lane, mine, theirs):
            shown = chance(self.then, lane), chance(after(self.view, self.other), lane)
            return ahead == (mine > theirs) and (mine, theirs) == shown

        def adds_up(ahead, n):
            others = {*map(int, odds(self.then).chances)} - {point.args.get("lane") for point in points}
            gain = sum(chance(self.then, lane) - chance(after(self.view, self.other), lane) for lane in others)
            return gain == (n if ahead else -n)

        return all((adds_up if "n" in it.args else agrees)(it.code.endswith("ahead"), **it.args) for it in points)


def chance(view, lane):
    return percent(odds(view).chances[str(lane)])
