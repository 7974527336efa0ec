"""Lawn's lines of a position, to and from position data."""

import re
from collections.abc import Iterator
from itertools import zip_longest

from deadhand.core.errors import InputError
from deadhand.core.message import say
from deadhand.core.position import Data, Sheet, lines_of, player, sheet_words, write_position
from deadhand.core.usertext import excerpt
from deadhand.games.lawn.cards import DECK_OF, SCENES
from deadhand.games.lawn.lane import LANES
from deadhand.games.lawn.notation import read_cards
from deadhand.games.lawn.options import TURN_ORDERS, decks, settle_options

STEPS = ("play", "claim", "draw", "search", "return")
DECKS = ("troop", "special")

WORDS = sheet_words(
    {
        "lane": "草皮, дорожка",
        "hand": "手牌, рука",
        "eaten": "吃掉, 已吃, съел, съедено",
        "first": "先完成, первым",
        "decks": "牌堆, колоды",
        "specials played": "已出特殊牌, сыграно особых",
        "character used": "已用角色, персонаж сыгран",
        "passes": "略过, пасы",
        "searched": "已摸, взято",
        "then": "然后, затем",
        "on top": "牌堆顶, сверху",
        "rival holds": "对手持有, у соперника",
        "troop": "troops, 普通, 普通牌, 植物僵尸牌, боец, бойца, бойцов",
        "special": "specials, 特殊, 特殊牌, особая, особые, особых",
        "play": "出牌, розыгрыш",
        "claim": "声明, заявка",
        "draw": "摸牌, добор",
        "search": "路灯花, фонарик",
        "return": "放回, возврат",
        "nothing": "无, ничего",
    }
)


def usual_steps(options: Data, step: str) -> tuple[str, ...]:
    """What is still to come in a turn without a pass, in which any Plantern is the one being played now."""
    order, searching = TURN_ORDERS[options["claims"]], step in ("search", "return")
    rest = () if step == "over" else order[order.index("play" if searching else step) + 1 :]
    return tuple(each for each in rest if each != "draw" or not searching or options["draw_after_plantern"])


def named_cards(data: Data) -> list[str]:
    """The cards that are face up or in the seat's hand."""
    sides = [side for lane in data["lanes"] for side in lane["sides"]]
    lying = [card for side in sides for card in (*side["cards"], *side["scenes"])]
    return [*lying, *data["discards"], *data["hand"]]


def face_down(data: Data, options: Data) -> dict[str, int]:
    """How many cards of each deck are not named."""
    named = [*map(DECK_OF.get, named_cards(data))]
    return {deck: len(decks(options).get(deck, ())) - named.count(deck) for deck in DECKS}


def write(data: Data) -> str:
    return write_position(data, settle_options(data["players"], {}), _lines(data, data["options"]))


def _lines(data: Data, options: Data) -> Iterator[str]:
    lanes, seat = [*enumerate(data["lanes"], 1)], data["seat"]
    for number, lane in lanes:
        if any(sides := [*map(_side, lane["sides"])]):
            yield f"lane {number}: {' | '.join(side or '-' for side in sides)}"
    for each in range(data["players"]):
        yield from lines_of([(f"eaten {player(each)}", [number for number, lane in lanes if lane["owner"] == each])])
    if seat is not None:
        yield f"hand: {' '.join(data['hand']) or '-'}"
    rivals = {each: backs for each, backs in enumerate(data["hands"]) if each != seat}
    for each, backs in rivals.items():
        yield f"hand {player(each)}: {backs['troops']} troops {backs['specials']} specials"
    left = {deck: n - sum(each[f"{deck}s"] for each in rivals.values()) for deck, n in face_down(data, options).items()}
    if data["decks"] != left:
        yield f"decks: {data['decks']['troop']} troops {data['decks']['special']} specials"
    if tuple(steps := data["steps"]) != usual_steps(options, data["step"]):
        yield f"then: {' '.join(steps) or 'nothing'}"
    played, used = data["specials_played"], data["character_used"]
    yield from lines_of(
        [
            ("discards", data["discards"]),
            ("specials played", played if any(played) else None),
            ("character used", [player(each) for each, has in enumerate(used) if has]),
            *((count, [data.get(count) or ""]) for count in ("passes", "searched")),
            ("on top", [card for top in (data["known_tops"]).values() for card in top]),
            ("rival holds", data["known_in_rival_hand"]),
        ]
    )


def _side(side: Data) -> str:
    return " ".join([*map("{}@{}".format, side["cards"], side["arrived"]), *side["scenes"]])


def read(sheet: Sheet, common: Data) -> Data:
    seats, seat = range(sheet.players), common["seat"]

    def sides(text: str) -> list[Data]:
        if len(parts := re.split("[|/丨]", text) if text else [""] * len(seats)) != len(seats):
            raise InputError(say("position.lawn.sides", n=len(seats)))
        return [_read_side(part) for part in parts]

    def backs(text: str) -> dict[str, int]:
        words = WORDS.split(text)
        if not re.fullmatch("([0-9]{1,2} troop ?)?([0-9]{1,2} special)?", " ".join(words)):
            raise InputError(say("position.lawn.backs"))
        return dict.fromkeys(DECKS, 0) | dict(zip(words[1::2], map(int, words[::2]), strict=True))

    def each_seat(text: str) -> list[int]:
        if len(counts := sheet.numbers(text)) != len(seats):
            raise InputError(say("position.one-each", n=len(seats)))
        return counts

    def mark(key: str, who: int, text: str) -> None:
        for number in sheet.numbers(text):
            if not 1 <= number <= LANES:
                raise InputError(say("lawn.refused.no-such-lane"))
            if lanes[number - 1].get(key) is not None:
                raise InputError(say("position.lawn.two-players", lane=number))
            lanes[number - 1][key] = who

    lanes: list[Data] = [{"owner": None, "sides": sheet.take(f"lane {n + 1}", sides, sides(""))} for n in range(LANES)]
    for who in seats:
        for heading, key in (("eaten", "owner"), ("first", "first")):
            sheet.take(f"{heading} {player(who)}", lambda text, key=key, who=who: mark(key, who, text))  # type: ignore[misc]
    hand = [] if seat is None else sheet.take("hand", read_cards)
    if hand is None and (hand := sheet.take(f"hand {player(seat)}", read_cards)) is None:
        raise InputError(say("record.missing", heading="hand"))
    held = [None if who == seat else sheet.take(f"hand {player(who)}", backs) for who in seats]
    used, tops = sheet.take("character used", sheet.seats), sheet.take("on top", read_cards, [])
    steps = sheet.take("then", sheet.some_of([*STEPS[:3], "nothing"]))
    return {
        "lanes": lanes,
        "hand": hand,
        "hands": [each and {f"{deck}s": n for deck, n in each.items()} for each in held],
        "decks": sheet.take("decks", backs),
        "steps": steps and [step for step in steps if step != "nothing"],
        "discards": sheet.take("discards", read_cards, []),
        "specials_played": sheet.take("specials played", each_seat),
        "character_used": None if used is None else [who in used for who in seats],
        "passes": sheet.take("passes", sheet.number, 0),
        "searched": sheet.take("searched", sheet.number, 0),
        "known_tops": {deck: [card for card in tops if DECK_OF[card] == deck] for deck in DECKS},
        "known_in_rival_hand": sheet.take("rival holds", read_cards, []),
    }


def _read_side(text: str) -> Data:
    side: Data = {"cards": [], "arrived": [], "scenes": []}
    pieces = re.split("@ ?([0-9]{1,4})(?![0-9])", "" if text.strip() == "-" else text)
    for piece, time in zip_longest(pieces[::2], pieces[1::2]):
        if not (cards := read_cards(piece)) and time:
            raise InputError(say("position.no-card", mark=excerpt(f"@{time}")))
        for place, card in enumerate(cards, 1):
            side["scenes" if card in SCENES else "cards"].append(card)
            if card not in SCENES:
                side["arrived"].append(int(time) or None if time and place == len(cards) else None)
    return side
