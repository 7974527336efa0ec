"""Facts about a move of Lawn."""

from collections.abc import Iterator

from deadhand.coach.lawn.aims import NO_BAR, STRONG, Aim, aims, main_aims
from deadhand.coach.outcomes import per_view, seen_after
from deadhand.core.message import Message, say
from deadhand.games.lawn.cards import (
    BIT,
    CHARACTERS,
    NUMBER,
    SCENES,
    SPECIALS,
    TOOLS,
    WILDS,
    in_order,
    mask_of,
    troops_in,
)
from deadhand.games.lawn.formations import Value, best_filling, value_of
from deadhand.games.lawn.lane import Lane, lanes_with_room
from deadhand.games.lawn.specials import targets, within_limit
from deadhand.games.lawn.state import PLANTERN_DRAWS
from deadhand.games.lawn.view import LawnView

_NAMED_OUTS = 4


def label(move: str) -> Message:
    match move.split():
        case ["play", "PLANTERN"]:
            return say("coach.move.PLANTERN")
        case ["play", "SHOVEL", card]:
            return say("coach.move.SHOVEL", card=card)
        case ["play", "BARROW", card, "discard"]:
            return say("coach.move.dump", card=card)
        case ["play", tool, card, lane]:
            return say(f"coach.move.{tool}", card=card, lane=int(lane))
        case ["play", card, lane]:
            return say("coach.move.play", card=card, lane=int(lane))
        case ["claim", lane]:
            return say("coach.move.claim", lane=int(lane))
        case ["return", card]:
            return say("coach.move.return", card=card)
        case ["draw", deck]:
            return say(f"coach.move.draw-{deck}")
        case _:
            return say("coach.move.pass" if move == "pass" else "coach.move.no-claim")


def idea(view: LawnView, move: str) -> object:
    """Starting a side with one card is one idea, whichever lane it is."""
    *action, place = move.split()
    if view.seat is not None and len(action) > 1 and place.isdigit():
        return *action, view.lanes[int(place) - 1].sides[view.seat].cards
    return move


def reasons(view: LawnView, move: str) -> Iterator[Message]:
    seat = view.seat
    assert seat is not None
    match move.split():
        case ["play", "PLANTERN"]:
            drawn = min(PLANTERN_DRAWS, sum(view.decks.values()))
            yield say("coach.lawn.plantern", n=drawn, back=drawn - 1)
        case ["play", *words]:
            yield from _play(view, seat, move, words)
        case ["claim", lane]:
            yield view.lanes[int(lane) - 1].verdict(seat, view.unseen).reason
            if view.options["specials"]:
                yield say("coach.lawn.safe-from-tools")
        case ["draw", deck]:
            yield from _draw(view, seat, deck)
            if deck == "special" and not within_limit(view.specials_played, seat):
                yield say("coach.lawn.over-limit")
        case ["return", card]:
            yield from _other_use(view, seat, card, "return-wanted")
            if card in SPECIALS:
                yield say("coach.lawn.return-special", card=card)
            elif not _uses(view, seat, card):
                yield say("coach.lawn.return", card=card)
        case ["pass"]:
            yield say("coach.lawn.pass")
        case _:
            lanes = tuple(_provable(view, seat))
            yield say("coach.lawn.no-claim", lanes=lanes, n=len(lanes))


def _draw(view: LawnView, seat: int, deck: str) -> Iterator[Message]:
    if view.known_tops[deck]:
        yield say("coach.lawn.draw-known", card=view.known_tops[deck][0])
    elif deck == "special":
        yield from _draw_special(view, seat)
    elif not (room := len(lanes_with_room(view.lanes, seat))):
        yield say("coach.lawn.draw-no-room")
    else:
        unknown = _available(view) & ~mask_of(view.hand)
        candidates = troops_in(unknown) if _one_short(view, seat) else ()
        if count := sum(bool(_completed(view, seat, card)) for card in candidates):
            yield say("coach.lawn.draw-troop", n=count, of=unknown.bit_count())
        else:
            yield say("coach.lawn.draw-any-troop", n=room)


def _draw_special(view: LawnView, seat: int) -> Iterator[Message]:
    """What is left among the specials, and what of that would be of use as the lanes lie."""
    left = set(SPECIALS) - {*view.face_up, *view.hand, *view.known_in_rival_hand}
    wilds, scenes, tools = (len(left.intersection(sort)) for sort in (WILDS, SCENES, TOOLS))
    yield say("coach.lawn.draw-special", n=len(left), wilds=wilds, scenes=scenes, tools=tools)
    barred = CHARACTERS if view.character_used[seat] else ()
    if useful := tuple(card for card in WILDS if card in left and card not in barred and _completed(view, seat, card)):
        yield say("coach.lawn.draw-wild", cards=useful)
    breakable = tuple(
        number
        for number, lane in enumerate(view.lanes, 1)
        if lane.owner is None and len(lane.sides[1 - seat].cards) == lane.need
    )
    if breakable and "SHOVEL" in left:
        yield say("coach.lawn.draw-shovel", lanes=breakable, n=len(breakable))


def _play(view: LawnView, seat: int, move: str, words: list[str]) -> Iterator[Message]:
    after, played = seen_after(view, move), words[0]
    rivals = [other for other in range(view.players) if other != seat]

    for number in _provable(after, seat):
        if number not in _provable_now(view, seat):
            yield say("coach.lawn.opens", lane=number, why=after.lanes[number - 1].verdict(seat, after.unseen).reason)
    theirs_before = {number for rival in rivals for number in _provable_now(view, rival)}
    theirs_after = {number for rival in rivals for number in _provable(after, rival)}
    for number in sorted(theirs_before - theirs_after):
        yield say("coach.lawn.saves", lane=number)

    if played in TOOLS:
        _, card, *words = words
        holder = seat if played == "BARROW" else 1 - seat
        source = targets(view.lanes, holder)[card]
        yield _removal(view.lanes[source], holder, holder == seat, source + 1, card)
        words.insert(0, card)
    if words[-1].isdigit():
        number = int(words[-1])
        if words[0] in SCENES:
            yield _scene(after.lanes[number - 1], seat, number, words[0])
        elif number in theirs_before & theirs_after:
            yield say("coach.lawn.lost-lane", lane=number)
        else:
            yield from _side(after, seat, number)
        yield from _other_use(view, seat, played, "other-use", but=number)

    for number in sorted(theirs_after - theirs_before):
        yield say("coach.lawn.concedes", lane=number)
    if played in SPECIALS and not within_limit(after.specials_played, seat) and set(after.hand) & set(SPECIALS):
        yield say("coach.lawn.over-limit")


def _other_use(view: LawnView, seat: int, card: str, code: str, but: int = 0) -> Iterator[Message]:
    """What the move costs: the best side that its card would have completed elsewhere."""
    uses = {number: value for number, value in _uses(view, seat, card).items() if number != but}
    if uses:
        number = max(uses, key=uses.__getitem__)
        yield say(f"coach.lawn.{code}", lane=number, value=uses[number].message)


def _uses(view: LawnView, seat: int, card: str) -> dict[int, Value]:
    return _completed(view, seat, card) if card in BIT or card in _wilds(view, seat) else {}


def _completed(view: LawnView, seat: int, card: str) -> dict[int, Value]:
    """The lanes in which a card completes a set or a straight flush that no complete side beats."""
    values = {n: value_of((*lane.sides[seat].cards, card), lane.need, lane.fog) for n, lane in _one_short(view, seat)}
    return {n: value for n, value in values.items() if value.formation in STRONG and value > _bar(view.lanes[n - 1])}


@per_view
def _one_short(view: LawnView, seat: int) -> list[tuple[int, Lane]]:
    """The open lanes, with their numbers, in which one more card could make a set or a straight flush."""
    return [
        (number, lane)
        for number, lane in enumerate(view.lanes, 1)
        if lane.owner is None and len(cards := lane.sides[seat].cards) == lane.need - 1 and _alike(cards)
    ]


def _alike(cards: tuple[str, ...]) -> bool:
    troops = [card for card in cards if card in BIT]
    return len({card[0] for card in troops}) <= 1 or len({NUMBER[card] for card in troops}) <= 1


def _removal(lane: Lane, holder: int, own: bool, number: int, card: str) -> Message:
    spare = len(lane.sides[holder].cards) > lane.need  # A side keeps its fourth card when the Pool goes.
    if card in SCENES or spare:
        return say("coach.lawn.lifts", card=card, lane=number)
    if own:
        return say("coach.lawn.frees", lane=number)
    if lane.is_complete(holder):
        return say("coach.lawn.breaks", lane=number, value=lane.value(holder).message)
    return say("coach.lawn.sets-back", lane=number, n=len(lane.sides[holder].cards) - 1)


def _scene(lane: Lane, seat: int, number: int, scene: str) -> Message:
    if scene == "POOL":
        return say("coach.lawn.pool", lane=number)
    return say("coach.lawn.sums", lane=number, mine=_sum(lane, seat), theirs=_sum(lane, 1 - seat))


def _side(view: LawnView, seat: int, number: int) -> Iterator[Message]:
    """How the side stands now that a card has joined it."""
    lane = view.lanes[number - 1]
    cards = lane.sides[seat].cards
    if lane.is_complete(seat):
        yield say("coach.lawn.completes", lane=number, value=lane.value(seat).message)
        if not lane.verdict(seat, view.unseen).claim:
            # A proof must reckon with the player's own hand, but the rival will not get those cards.
            in_truth = lane.verdict(seat, view.unseen & ~mask_of(view.hand))
            if in_truth.claim:
                yield say("coach.lawn.holds-their-cards")
            elif in_truth.counter:
                yield say("coach.lawn.beatable", cards=in_truth.counter)
            else:
                yield say("coach.lawn.beaten")
        return
    bar, available = _bar(lane), _available(view)
    found = [] if lane.fog else aims(cards, lane.need, available, mask_of(view.hand), _wilds(view, seat), bar)
    for place, aim in enumerate(main_aims(found)):
        yield say("coach.lawn.aims-also" if place else "coach.lawn.aims", **_aim(aim, lane.need - len(cards), bar))
    if lane.fog:
        yield _scene(lane, seat, number, "FOG")
    if not found:
        best = best_filling(cards, lane.need, lane.fog, available)
        if bar != NO_BAR and (best is None or best.value <= bar):
            yield say("coach.lawn.gives-up", lane=number, value=bar.message)
        elif not lane.fog:
            yield say("coach.lawn.only-scraps", lane=number)


def _aim(aim: Aim, missing: int, bar: Value) -> dict[str, object]:
    count = len(aim.outs)
    if aim.in_hand:
        outlook = say("coach.lawn.outs.in-hand", cards=tuple(in_order(aim.in_hand)))
    elif aim.formation == bar.formation:
        outlook = say("coach.lawn.outs.higher", n=count)
    elif missing == 1:
        outlook = say(f"coach.lawn.outs.{'named' if count <= _NAMED_OUTS else 'counted'}", n=count, cards=aim.outs)
    else:
        outlook = say(f"coach.lawn.outs.{'held' if aim.held else 'useful'}", n=count, cards=aim.held)
    return {"formation": aim.formation.code, "outlook": outlook}


def _bar(lane: Lane) -> Value:
    """What an incomplete side must beat: the best complete one, which has the tie too."""
    leader = lane.leader()
    return NO_BAR if leader is None else lane.value(leader)


def _wilds(view: LawnView, seat: int) -> list[str]:
    """The wilds in the hand that the seat may play as things stand."""
    barred = CHARACTERS if view.character_used[seat] else ()
    held = [card for card in view.hand if card in WILDS and card not in barred]
    return held if held and within_limit(view.specials_played, seat) else []


def _provable(view: LawnView, seat: int) -> list[int]:
    """The numbers of the open lanes that `seat` could claim."""
    open_lanes = ((number, lane) for number, lane in enumerate(view.lanes, 1) if lane.owner is None)
    return [number for number, lane in open_lanes if lane.verdict(seat, view.unseen).claim]


_provable_now = per_view(_provable)


def _available(view: LawnView) -> int:
    """The troops that the player holds or may yet draw, for all they know."""
    return view.unseen & ~mask_of(view.known_in_rival_hand) if view.decks["troop"] else mask_of(view.hand)


def _sum(lane: Lane, seat: int) -> int:
    numbers = sorted(NUMBER.get(card) or max(WILDS[card]) for card in lane.sides[seat].cards)
    return sum(numbers[-lane.need :])
