"""Facts about a move of Lawn."""

from collections.abc import Iterator

from deadhand.coach.chances import view_after
from deadhand.coach.lawn.aims import STRONG, Aim, aims, main_aims
from deadhand.core.message import Message, say
from deadhand.games.lawn.cards import BIT, NUMBER, SCENES, SPECIALS, TOOLS, WILDS, in_order, mask_of
from deadhand.games.lawn.lane import Lane
from deadhand.games.lawn.specials import targets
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
            yield say("coach.lawn.plantern")
        case ["play", *words]:
            yield from _play(view, seat, move, words)
        case ["claim", lane]:
            yield view.lanes[int(lane) - 1].verdict(seat, view.unseen).reason
            if view.options["specials"]:
                yield say("coach.lawn.safe-from-tools")
        case ["draw", deck]:
            yield _draw(view, seat, deck)
        case ["return", card] if card in SPECIALS:
            yield say("coach.lawn.return-special")
        case ["return", card]:
            yield say("coach.lawn.return-wanted" if BIT[card] & _wanted(view, seat) else "coach.lawn.return")
        case ["pass"]:
            yield say("coach.lawn.pass")
        case _:
            lanes = tuple(_provable(view, seat))
            yield say("coach.lawn.no-claim", lanes=lanes, n=len(lanes))


def _draw(view: LawnView, seat: int, deck: str) -> Message:
    if view.known_tops[deck]:
        return say("coach.lawn.draw-known", card=view.known_tops[deck][0])
    if deck == "special":
        left = set(SPECIALS) - {*view.face_up, *view.hand, *view.known_in_rival_hand}
        wilds, scenes, tools = (len(left.intersection(sort)) for sort in (WILDS, SCENES, TOOLS))
        return say("coach.lawn.draw-special", n=len(left), wilds=wilds, scenes=scenes, tools=tools)
    unknown = _available(view) & ~mask_of(view.hand)
    if count := (_wanted(view, seat) & unknown).bit_count():
        return say("coach.lawn.draw-troop", n=count, of=unknown.bit_count())
    return say("coach.lawn.draw-any-troop")


def _play(view: LawnView, seat: int, move: str, words: list[str]) -> Iterator[Message]:
    after = view_after(view, move)
    rivals = [other for other in range(view.players) if other != seat]

    for number in _provable(after, seat):
        if number not in _provable(view, seat):
            yield say("coach.lawn.opens", lane=number, why=after.lanes[number - 1].verdict(seat, after.unseen).reason)
    theirs_before, theirs_after = ({n for rival in rivals for n in _provable(at, rival)} for at in (view, after))
    for number in sorted(theirs_before - theirs_after):
        yield say("coach.lawn.saves", lane=number)

    if words[0] in TOOLS:
        tool, card, *words = words
        holder = seat if tool == "BARROW" else 1 - seat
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

    for number in sorted(theirs_after - theirs_before):
        yield say("coach.lawn.concedes", lane=number)


def _removal(lane: Lane, holder: int, own: bool, number: int, card: str) -> Message:
    if card in SCENES:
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
    elif lane.fog:
        yield _scene(lane, seat, number, "FOG")
    elif found := main_aims(aims(cards, lane.need, _available(view), mask_of(view.hand))):
        for place, aim in enumerate(found):
            yield say("coach.lawn.aims-also" if place else "coach.lawn.aims", **_aim(aim, lane.need - len(cards)))
    else:
        yield say("coach.lawn.only-scraps", lane=number)


def _aim(aim: Aim, missing: int) -> dict[str, object]:
    count = len(aim.outs)
    if aim.in_hand:
        outlook = say("coach.lawn.outs.in-hand", cards=tuple(in_order(aim.in_hand)))
    elif missing == 1:
        outlook = say(f"coach.lawn.outs.{'named' if count <= _NAMED_OUTS else 'counted'}", n=count, cards=aim.outs)
    else:
        outlook = say(f"coach.lawn.outs.{'held' if aim.held else 'useful'}", n=count, cards=aim.held)
    return {"formation": aim.formation.code, "outlook": outlook}


def _provable(view: LawnView, seat: int) -> list[int]:
    """The numbers of the open lanes that `seat` could claim."""
    open_lanes = ((number, lane) for number, lane in enumerate(view.lanes, 1) if lane.owner is None)
    return [number for number, lane in open_lanes if lane.verdict(seat, view.unseen).claim]


def _available(view: LawnView) -> int:
    """The troops that the player holds or may yet draw, for all they know."""
    return view.unseen & ~mask_of(view.known_in_rival_hand) if view.decks["troop"] else mask_of(view.hand)


def _wanted(view: LawnView, seat: int) -> int:
    """The troops that would complete one of the player's sides as a set or a straight flush."""
    nearly = [
        lane
        for lane in view.lanes
        if lane.owner is None and not lane.fog and len(lane.sides[seat].cards) == lane.need - 1
    ]
    found = (aim for lane in nearly for aim in aims(lane.sides[seat].cards, lane.need, view.unseen, 0))
    return mask_of({card for aim in found if aim.formation in STRONG for card in aim.outs})


def _sum(lane: Lane, seat: int) -> int:
    numbers = sorted(NUMBER.get(card) or max(WILDS[card]) for card in lane.sides[seat].cards)
    return sum(numbers[-lane.need :])
