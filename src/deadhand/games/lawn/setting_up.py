"""A view of Lawn from position data, with what is left out worked out and what cannot be refused."""

from collections import Counter
from collections.abc import Sequence
from itertools import count
from typing import Any, NoReturn

from deadhand.core.errors import InputError
from deadhand.core.message import Message
from deadhand.core.position import Data
from deadhand.games.lawn.cards import BIT, CHARACTERS, DECK_OF, TOOLS, in_order
from deadhand.games.lawn.lane import Lane, Side, face_up
from deadhand.games.lawn.position_text import DECKS, face_down, named_cards, usual_steps
from deadhand.games.lawn.state import HAND_SIZE, PLANTERN_DRAWS, LawnState
from deadhand.games.lawn.victory import winning_lanes
from deadhand.games.lawn.view import Backs, LawnView


def view_of(data: Data) -> LawnView:
    _check_cards(data)
    lanes, hands = _lanes(data), _hands(data)
    view = LawnView(
        **{name: data[name] for name in ("seat", "players", "options", "to_act", "step", "passes", "searched")},
        legal_moves=(),
        winners=tuple(data["winners"]),
        scores=(),
        _rules=LawnState,
        steps=usual_steps(data["options"], data["step"]) if data["steps"] is None else tuple(data["steps"]),
        lanes=lanes,
        hand=tuple(in_order(data["hand"])),
        hands=hands,
        decks=_decks(data, hands),
        discards=tuple(data["discards"]),
        specials_played=_specials_played(data, lanes),
        character_used=_character_used(data, lanes),
        known_tops={deck: tuple(top) for deck, top in data["known_tops"].items()},
        known_in_rival_hand=tuple(data["known_in_rival_hand"]),
    )
    _check_brains(view)
    _check_turn(view)
    _check_hands(view)
    return view


def _refuse(fault: str, **args: Any) -> NoReturn:
    raise InputError(Message(f"position.lawn.{fault}", args))


def _remembered(data: Data) -> list[str]:
    return [*data["known_in_rival_hand"], *(card for top in data["known_tops"].values() for card in top)]


def _check_cards(data: Data) -> None:
    for card, times in Counter([*named_cards(data), *_remembered(data)]).items():
        if times > 1:
            _refuse("twice", card=card, code=card)
        if card not in BIT and not data["options"]["specials"]:
            _refuse("no-specials", card=card)
    for card in _remembered(data):
        if "PLANTERN" not in data["discards"] or data["seat"] is None or len(_remembered(data)) >= PLANTERN_DRAWS:
            _refuse("not-returned", card=card)


def _lanes(data: Data) -> tuple[Lane, ...]:
    """Cards without a time arrive after all that have one, and those of a lane's `first` seat before its others."""
    times = [time for lane in data["lanes"] for side in lane["sides"] for time in side["arrived"] if time]
    clock, lanes = count(max(times, default=0) + 1), []
    most = 4 if "POOL" in named_cards(data | {"hand": ()}) else 3
    for number, given in enumerate(data["lanes"], 1):
        lane, first = Lane((Side(),) * data["players"], given["owner"]), given.get("first")
        for seat, side in sorted(enumerate(given["sides"]), key=lambda pair: pair[0] != first):
            if len(side["cards"]) > most:
                _refuse("overfull", lane=number, n=len(side["cards"]))
            timed = sorted(zip([time or next(clock) for time in side["arrived"]], side["cards"], strict=True))
            for time, card in timed:
                if card in TOOLS:
                    _refuse("tool", lane=number, card=card)
                if times.count(time) > 1:
                    _refuse("same-time", lane=number, card=card, time=time)
            cards, arrived = tuple(card for _, card in timed), tuple(time for time, _ in timed)
            lane = lane.with_side(seat, Side(cards, arrived, tuple(side["scenes"])))
        complete = [seat for seat in range(data["players"]) if lane.is_complete(seat)]
        tied = [seat for seat in complete if lane.value(seat) == max(map(lane.value, complete))]
        if len(tied) > 1 and first is None and not all(all(given["sides"][seat]["arrived"]) for seat in tied):
            if lane.owner is None:
                _refuse("tie", lane=number)
            if lane.owner != lane.leader():  # Whoever ate it was first.
                given = given | {"first": lane.owner}
                return _lanes(data | {"lanes": [*data["lanes"][: number - 1], given, *data["lanes"][number:]]})
        if first is not None and (first not in complete or (first in tied and lane.leader() != first)):
            _refuse("not-first", lane=number, seat=first)
        lanes.append(lane)
    return tuple(lanes)


def _hands(data: Data) -> tuple[Backs, ...]:
    """A hand that is not given is full of troops, as far as they last."""
    hands = [Backs.of(data["hand"]) if seat == data["seat"] else None for seat in range(data["players"])]
    left = face_down(data, data["options"])["troop"] - sum(each["troops"] for each in data["hands"] if each)
    for seat, given in enumerate(data["hands"]):
        if given:
            hands[seat] = Backs(**given)
        elif seat != data["seat"]:
            hands[seat] = backs = Backs(max(min(left, HAND_SIZE - _has_played(data, seat)), 0), 0)
            left -= backs.troops
    return tuple(each for each in hands if each is not None)


def _has_played(data: Data, seat: int) -> bool:
    """Whether the seat has played a card in this turn and is still to draw."""
    steps = (data["step"], *usual_steps(data["options"], data["step"]))
    return seat == data["to_act"] and "draw" in steps and "play" not in steps


def _decks(data: Data, hands: Sequence[Backs]) -> dict[str, int]:
    decks = {}
    for kind, (deck, hidden) in enumerate(face_down(data, data["options"]).items()):
        rivals = [backs[kind] for seat, backs in enumerate(hands) if seat != data["seat"]]
        size = decks[deck] = data["decks"][deck] if data["decks"] else max(hidden - sum(rivals), 0)
        if size + sum(rivals) > hidden:
            _refuse(f"too-few-{deck}", n=hidden, wanted=size + sum(rivals))
        held = [card for card in data["known_in_rival_hand"] if DECK_OF[card] == deck]
        for cards, room in ((held, sum(rivals)), (data["known_tops"][deck], size)):
            if len(cards) > room:
                _refuse("no-room", card=cards[-1])
    return decks


def _specials_played(data: Data, lanes: Sequence[Lane]) -> tuple[int, ...]:
    """Neither player is ever two ahead, so only the owner of an odd one can be in doubt."""
    shown = [card for card in face_up(lanes, data["discards"]) if card not in BIT]
    if not (shown or any(data["specials_played"] or ())):
        return (0,) * len(lanes[0].sides)
    lying = [
        sum(card not in BIT for lane in lanes for card in lane.sides[seat].cards + lane.sides[seat].scenes)
        for seat in range(data["players"])
    ]
    half, stolen = len(shown) // 2, "GLOVE" in shown
    played = data["specials_played"]
    if played is None:
        played = [half + (len(shown) % 2 and each > half) for each in lying]
        if len(shown) % 2 and (stolen or max(lying) <= half):
            _refuse("who-played", card=shown[-1])
    if (
        sum(played) != len(shown)
        or max(played) - min(played) > 1
        or any(mine > counted for mine, counted in zip(lying, played, strict=True) if not stolen or mine > counted + 1)
    ):
        _refuse("specials-played" if shown else "none-played", cards=shown)
    return tuple(played)


def _character_used(data: Data, lanes: Sequence[Lane]) -> tuple[bool, ...]:
    shown = [card for card in face_up(lanes, data["discards"]) if card in CHARACTERS]
    lying = [
        [c for lane in lanes for c in lane.sides[seat].cards if c in CHARACTERS] for seat in range(data["players"])
    ]
    used = data["character_used"] or [bool(cards) or len(shown) == 2 for cards in lying]
    for seat, cards in enumerate(lying):
        if len(cards) > 1:
            _refuse("two-characters", seat=seat)
        if cards and not used[seat]:
            _refuse("who-used", card=cards[0])
    if sum(used) < len(shown):
        _refuse("who-used", card=shown[-1])
    if any(used) and not shown:
        _refuse("none-played")
    return tuple(used)


def _check_brains(view: LawnView) -> None:
    """A proof that held still holds, since unseen troops only get fewer. A showdown needs none."""
    for number, lane in enumerate(view.lanes, 1):
        if lane.owner is not None and not (view.is_over and lane.leader() == lane.owner):
            verdict = lane.verdict(lane.owner, view.unseen)
            if not verdict.claim:
                _refuse("unproved", lane=number, seat=lane.owner, why=verdict.reason)
    for seat in range(view.players):
        if (won := winning_lanes(view.lanes, seat)) and view.winners != (seat,):
            _refuse("won", seat=seat, lanes=won)


def _check_turn(view: LawnView) -> None:
    if view.to_act is None:
        return
    usual = usual_steps(dict(view.options), view.step)
    searched = {"search": range(PLANTERN_DRAWS), "return": range(2, PLANTERN_DRAWS + 1)}.get(view.step, range(1))
    if view.steps != tuple(step for step in usual if step in view.steps) or view.steps[:1] != usual[:1] == ("play",):
        _refuse("then", known=usual or "—")
    if view.searched not in searched or (len(searched) > 1 and "PLANTERN" not in view.discards):
        _refuse("searched")
    if view.passes >= view.players + (view.step == "claim" and not view.steps):
        _refuse("passes")
    if view.step == "claim" and not any(
        lane.owner is None and lane.verdict(view.to_act, view.unseen).claim for lane in view.lanes
    ):
        _refuse("no-claim", seat=view.to_act)
    if view.step in ("draw", "search") and not any(view.decks[deck] for deck in DECKS):
        _refuse("no-draw")
    if sum(view.hands[view.to_act]) < view.searched:
        _refuse("searched")


def _check_hands(view: LawnView) -> None:
    for seat, backs in enumerate(view.hands):
        most, steps = HAND_SIZE + ("PLANTERN" in view.discards), (view.step, *view.steps)
        if view.is_over:
            most += "PLANTERN" in view.discards  # Someone may have resigned with its three cards in hand.
        elif seat == view.to_act and view.step in ("search", "return"):
            most = HAND_SIZE - 1 + view.searched
        elif seat == view.to_act and "draw" in steps and "play" not in steps and any(view.decks.values()):
            most -= 1
        if sum(backs) > most:
            _refuse("large-hand", seat=seat, n=sum(backs), limit=most)
