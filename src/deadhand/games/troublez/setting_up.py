"""A view of Troublez from position data, with what is left out worked out and what cannot be refused."""

from collections import Counter
from typing import Any, NoReturn

from deadhand.core.errors import InputError
from deadhand.core.message import Message
from deadhand.core.options import Options
from deadhand.core.position import Data
from deadhand.games.troublez.cards import EFFECTS, NUMBER, counts
from deadhand.games.troublez.effects import effect_moves
from deadhand.games.troublez.hordes import OF_A_KIND, horde_moves
from deadhand.games.troublez.options import passes_for
from deadhand.games.troublez.position_text import named_cards
from deadhand.games.troublez.rows import Row, placements
from deadhand.games.troublez.state import TroublezState
from deadhand.games.troublez.view import TroublezView


def view_of(data: Data) -> TroublezView:
    mix, named = Counter(data["options"]["deck"]), named_cards(data)
    deck = mix - named if data["deck"] is None else Counter(data["deck"])
    for card in (named + deck) - mix:
        _refuse("too-many", card=card, code=card, n=(named + deck)[card], limit=mix[card])
    if data["flipped"] and not mix[data["flipped"]]:
        _refuse("too-many", card=data["flipped"], code=data["flipped"], n=1, limit=0)
    view = TroublezView(
        **{name: data[name] for name in ("seat", "players", "options", "to_act", "step", "flipped", "passes_left")},
        legal_moves=(),
        winners=tuple(data["winners"]),
        scores=(),
        _rules=TroublezState,
        active=data["active"] or 0,
        rows=tuple(_row(number, row, data["options"]) for number, row in enumerate(data["rows"], 1)),
        effects=tuple(data["effects"]),
        stocks=tuple(tuple(map(tuple, stock)) for stock in data["stocks"]),
        hordes=tuple(data["hordes"]),
        deck=counts(deck.elements()),
        discards=data["discards"],
    )
    if view.passes_left > passes_for(view.players) or (deck and not view.passes_left):
        _refuse("passes", limit=passes_for(view.players))
    if OF_A_KIND * sum(view.hordes) > passes_for(view.players) * sum(mix[card] for card in NUMBER):
        _refuse("hordes")
    if view.to_act is not None:
        _check_step(view, view.to_act)
    return view


def _refuse(fault: str, **args: Any) -> NoReturn:
    raise InputError(Message(f"position.troublez.{fault}", args))


def _row(number: int, given: Data, options: Options) -> Row:
    """The zombies that count must be able to lie together, as if added from left to right."""
    cards, covered = given["cards"], given["covered"]
    row = Row()
    for card in (card for place, card in enumerate(cards) if place != covered):
        if obstacle := row.obstacle(card, {**options, "joins": "right-end"}):
            _refuse(f"row-{obstacle[0]}", row=number, card=card, other=obstacle[1])
        row = row.with_card(card, "right")
    if covered is None and "BARRICADE" in cards and {*cards[: cards.index("BARRICADE")]} >= {*row.uncovered} != set():
        _refuse("uncovered", row=number)
    return Row(tuple(cards), covered, row.uncovered)


def _check_step(view: TroublezView, mover: int) -> None:
    filled = [bool(row.cards) for row in view.rows]
    if (mover == view.active) == (view.step == "collect") and view.step != "effects":
        _refuse("active")
    if view.step in ("flip", "place") and filled != sorted(filled, reverse=True):
        _refuse("gap", row=filled.index(False) + 1)
    for card in view.effects:
        if card not in EFFECTS or view.effects.count(card) > 1 or view.step != "effects":
            _refuse("effect", card=card)
    if view.step == "place" and not view.flipped:
        _refuse("nothing-flipped")
    if view.step == "place" and view.flipped and not placements(view.rows, view.flipped, view.options):
        _refuse("bust", card=view.flipped)
    possible = {
        "flip": any(filled) or (view.passes_left and (view.deck or view.discards)),
        "effects": effect_moves(view.effects, view.stocks, mover),
        "hordes": horde_moves(view.stocks[mover]),
        "collect": any(filled),
    }
    if not possible.get(view.step, True):
        _refuse("no-move", step=view.step, seat=mover)
