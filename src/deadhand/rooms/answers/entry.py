"""Entering a game that was played with real cards. Nothing is stored: each request carries the whole `entry`."""

from collections.abc import AsyncIterator
from dataclasses import asdict
from functools import cache
from itertools import chain

from deadhand.core.decoding import decode
from deadhand.core.game import Game, seen_events
from deadhand.core.lexicon import typed
from deadhand.core.message import Message, as_json, say
from deadhand.core.record import Action, action_line
from deadhand.games import ruleset_of, study_of
from deadhand.rooms.answers.coaching import graded
from deadhand.rooms.answers.decks import bytes_in
from deadhand.rooms.answers.history import replay_page
from deadhand.rooms.callers import Caller
from deadhand.rooms.states import Data, picture
from deadhand.table.transcript import Entry, Transcript
from deadhand.text.templates import template


async def first_hand(caller: Caller, game: str) -> Data:
    """The `size` of the hand that a seat is dealt, and the `cards` that it may hold."""
    size, cards = study_of(game).witness.dealt
    return {"size": size, "cards": [*cards]}


async def follow_entry(caller: Caller, entry: Data, at: int | None = None) -> Data:
    """The position after `at` lines, and what may come next. By default that is at the end, or at the first snag."""
    return await caller.service.background.run(_followed, entry, at)


async def check_entry_move(caller: Caller, entry: Data, move: str) -> Data:
    """Why a move cannot follow the entry's lines; null if it can."""
    transcript = await caller.service.background.run(lambda: Transcript(Entry(**entry), filled=False))
    return {"refusal": as_json(transcript.witness.refusal(move))}


async def list_entry(caller: Caller, entry: Data) -> Data:
    """The entry as the text of a seat's record, and each of its lines in words."""

    def listed() -> Data:
        transcript = Transcript(Entry(**entry))
        return {
            "record": transcript.record(),
            "lines": as_json(_in_words(transcript)),
            "followed": len(transcript.made),
        }

    return await caller.service.background.run(listed)


async def read_entry(caller: Caller, text: str | None = None, file: str | None = None, language: str = "en") -> Data:
    """The entry in the `text` of a seat's record, or in a `file` given in base64."""

    def read() -> Data:
        decoded = None if file is None else decode(bytes_in(file), language, None)
        entry = Transcript(Entry.read(decoded.text if decoded else text or "")).entry
        return {"entry": asdict(entry), "notice": as_json(decoded and decoded.notice)}

    return await caller.service.background.run(read)


async def replay_entry(caller: Caller, entry: Data, start: int = 0) -> Data:
    """The positions as the entry's seat saw them: the deal, then one after each move."""
    game = await _game_of(caller, entry)
    page = await caller.service.background.run(replay_page, game, entry["seat"], start)
    return {"total": len(game.history) + 1, "start": start, "positions": page}


async def review_entry(caller: Caller, entry: Data) -> AsyncIterator[Data]:
    """The events of a room's review, for a game that need not be finished."""
    game = await _game_of(caller, entry)
    yield {"type": "start", "total": len(game.history)}
    async for event in graded(caller.service, game):
        yield event


async def _game_of(caller: Caller, entry: Data) -> Game:
    return await caller.service.background.run(lambda: Transcript(Entry(**entry)).game())


def _followed(entry: Data, at: int | None) -> Data:
    whole = Transcript(Entry(**entry))
    here = whole if at is None or at >= len(whole.made) else whole.up_to(at)
    game, seat, count = here.witness.game, whole.entry.seat, len(here.made)
    words, snag = _in_words(whole), here.snag
    entered = max((place for place, spared in enumerate(here.spared) if not spared), default=0)
    shown = seat if game.to_act is None or ruleset_of(game.name).secret_hands else game.to_act
    data: Data = {
        "moves": whole.entry.moves,
        "at": count,
        "entered": entered,
        "recent": [message for line in words[entered:count] for message in line],
        "line": words[count] if count < len(words) else None,
        "snag": snag and {"why": snag.why, "is_gap": snag.is_gap, "mends": _mends(here, words)},
        "instead": [] if whole.snag or here is not whole else _instead(whole),
        "pad": [*dict.fromkeys(chain(*ruleset_of(game.name).decks(game.options).values()))],
        "next": None,
    }
    if game.to_act is not None:
        ask, moves, cards = here.witness.offers()
        placeless = [move for move in moves if move.isalpha() or move.endswith("?")]
        buttons = [{"move": move, "label": _label(game, move)} for move in placeless]
        data["next"] = {"seat": game.to_act, "ask": ask, "moves": moves, "cards": cards, "buttons": buttons}
    return {**as_json(data), **picture(game.view(shown))}


def _mends(transcript: Transcript, words: list[list[Message]]) -> list[Data]:
    """The latest first, each with the words of the last move before it that showed a card: people remember those."""
    made, mends = transcript.made, transcript.snag.mends if transcript.snag else {}
    cards = _cards_of(transcript.entry.game)

    def after(place: int) -> Message:
        return next(words[each][0] for each in reversed(range(place)) if cards & {*made[each].move.split()})

    return [
        {"at": place, "line": action_line(made[place]._replace(move=move)), "after": after(place)}
        for place, move in sorted(mends.items(), reverse=True)
    ]


def _instead(transcript: Transcript) -> list[Data]:
    """What else the last line may have been, if it was only assumed."""
    if not (transcript.spared[-1:] == [True] and (last := transcript.made[-1]).move.endswith("?")):
        return []
    before = transcript.up_to(len(transcript.made) - 1).witness
    return [
        {"line": action_line(last._replace(move=move)), "label": _label(before.game, move)}
        for move in before.offers().moves
        if move != last.move
    ]


def _in_words(transcript: Transcript) -> list[list[Message]]:
    """What happened at each line that was followed; of the others, what they say."""
    game = transcript.witness.game
    events = iter(seen_events(game, transcript.entry.seat))

    def said(action: Action) -> list[Message]:
        if action.kind != "move":
            return [say(f"game.{action.kind}", seat=action.seat)]
        return [say("entry.line", seat=action.seat, move=_label(game, action.move))]

    return [next(events) if each.kind == "move" else said(each) for each in transcript.made] + [
        said(each) for each in transcript.ahead
    ]


def _label(game: Game, move: str) -> Message:
    """A move in the reader's language if it is spelled properly, and else as it was typed."""
    worded = typed(game.name, move.removesuffix(" ?"))
    cards = _cards_of(game.name)
    if all(value in cards or value.isdigit() for value in worded.args.values()):
        for code in (f"entry.{worded.code}", worded.code):
            if template(code, "en"):
                return Message(code, worded.args)
    return say("entry.as-typed", text=move)


@cache
def _cards_of(name: str) -> set[str]:
    ruleset = ruleset_of(name)
    return {card for deck in ruleset.decks(ruleset.settle(ruleset.player_counts[0], {})).values() for card in deck}
