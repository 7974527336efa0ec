import json
import random
from dataclasses import asdict, replace

import pytest

import deadhand
from deadhand.core.game import seen_moves
from deadhand.core.message import Message
from deadhand.games.lawn.cards import SPECIALS
from deadhand.rooms.answers import entry as answers
from deadhand.table.transcript import MAX_LINES, Entry, Transcript
from deadhand.text.languages import LANGUAGES
from deadhand.text.speaker import Speaker
from tests.playing import every_setup, finished
from tests.rooms.rig import Site

HAND = ["G8", "G9", "G10", "Y1", "Y2", "Y3", "O5"]
TWO_TURNS = "p1 G8 1; p1 draw O1; p2 B1 2; p2 draw troop ?; p1 G9 1; p1 draw O2; p2 B2 2; p2 draw troop ?"


def entry(moves="", game="lawn", **more):
    lines = [line for line in moves.split("; ") if line]
    return replace(Entry(game, ["Ann", ""], 0, {}, HAND * (game == "lawn"), lines), **more)


def ask(answer, given, **fields):
    return Site().ask(answer, entry=asdict(given), **fields)


def in_words(message, language="en"):
    def revive(data):
        return Message(**data) if data.keys() == {"code", "args"} else data

    return Speaker(language, ["Ann", "Bo"]).word(json.loads(json.dumps(message), object_hook=revive))


def keen_on_specials(seed):
    game, rng = deadhand.new_game("lawn", seed=seed), random.Random(seed)
    while not game.is_over:
        legal = game.legal_moves()
        keen = [move for move in legal if {*move.split()} & {"special", *SPECIALS}]
        game.play(rng.choice(keen if keen and rng.random() < 0.6 else legal))
    return game


def assert_offered(game, seat):
    """Each move that was really made is on offer, and a few others that are on offer can be made."""
    whole = Entry.read(game.record(seat=seat))
    witness, rng = Transcript(replace(whole, moves=[])).witness, random.Random(seat)
    for action in seen_moves(game, seat):
        _, moves, cards = witness.offers()
        offered = [*moves, *(move for each in cards.values() for move in each)]
        assert action.move in offered
        for move in rng.sample(offered, min(3, len(offered))):
            assert witness.refusal(move) is None or witness.mends(move), move
        witness.play(action.move)
    assert Transcript(whole).game().view(seat) == game.view(seat)


@every_setup
def test_what_was_played_is_always_on_offer(name, players, options):
    assert_offered(finished(deadhand.new_game(name, players, 3, options), 3), players - 1)


@pytest.mark.parametrize("seed", range(4))
def test_so_is_every_special(seed):
    assert_offered(keen_on_specials(seed), seed % 2)


def test_a_rivals_draw_is_taken_for_a_troop_and_the_other_deck_is_one_tap_away():
    answer = ask(answers.follow_entry, entry("p1 G8 1; p1 draw O1; p2 B1 2"))
    assert answer["moves"] == ["p1 play G8 1", "p1 draw troop O1", "p2 play B1 2", "p2 draw troop ?"]
    assert [each["line"] for each in answer["instead"]] == ["p2 draw special ?"]
    assert (answer["entered"], answer["next"]["seat"]) == (2, 0)


def test_a_special_from_a_rival_who_holds_none_raises_the_question_when_it_was_drawn():
    given = entry(TWO_TURNS + "; p1 Y1 5; p1 draw O3; p2 FOG 3")
    mends = ask(answers.follow_entry, given)["snag"]["mends"]
    assert [(each["at"], each["line"]) for each in mends] == [(7, "p2 draw special ?"), (3, "p2 draw special ?")]
    assert in_words(mends[1]["after"]) == "Bo plays brown 1 in lane 2."
    given.moves[3] = mends[1]["line"]
    assert ask(answers.follow_entry, given)["view"]["lanes"][2]["fog"]


def test_a_rivals_special_that_was_taken_for_a_troop_is_asked_about_when_the_deck_runs_out_early():
    game = deadhand.new_game("lawn", seed=1)
    for move in range(999):
        if game.view(0).decks["troop"] == 0:
            break
        legal = game.legal_moves()
        game.play("done" if "done" in legal else "draw special" if move == 3 else legal[0])
    real = Entry.read(game.record(seat=0))
    assert (real.moves[3], real.moves[-1][:13]) == ("p2 draw special ?", "p1 draw troop")
    slipped = [*real.moves[:3], "p2 draw troop ?", *real.moves[4:]]
    assert real.moves[-1].split()[-1] in ask(answers.follow_entry, replace(real, moves=slipped[:-1]))["next"]["cards"]
    snag = ask(answers.follow_entry, replace(real, moves=slipped))["snag"]
    assert "Check the decks that your rival drew from" in in_words(snag["why"])
    assert (3, real.moves[3]) in [(each["at"], each["line"]) for each in snag["mends"]]
    assert "p2 done" in slipped
    assert all(in_words(each["after"]).startswith("Bo plays") for each in snag["mends"])


@pytest.mark.parametrize(
    ("moves", "at", "is_gap", "why"),
    [
        (TWO_TURNS + "; p1 G10 1; p1 draw O3; p2 B3 2", 9, True, "could have claimed lane 1"),
        ("p1 G8 1; p2 B1 2", 1, True, "Which card was it"),
        ("p1 G8 1; p1 draw O1; p1 G9 1", 2, True, "not that player's turn"),
        ("p1 G8 1; p1 draw; p2 B1 2", 1, False, "Which card was it"),
        ("p1 G8 1; p1 draw O1; p2 O1 2; p2 draw troop ?", 2, False, "orange 1 has already been seen"),
        ("p1 G8 1; p1 <b>oops</b>; p2 B1 2", 1, False, "word"),
        ("p1 G8 1; resign p2; p1 draw O1", 2, False, "game is over"),
    ],
)
def test_a_snag_keeps_every_line_and_says_what_is_wrong(moves, at, is_gap, why):
    answer = ask(answers.follow_entry, given := entry(moves))
    assert (answer["at"], answer["snag"]["is_gap"], answer["moves"][at:]) == (at, is_gap, given.moves[at:])
    assert why in in_words(answer["snag"]["why"])
    assert Entry.read(ask(answers.list_entry, given)["record"]).moves == answer["moves"]
    with pytest.raises(ValueError, match=f"Mend move {at + 1} first"):
        ask(answers.replay_entry, given)


def test_an_earlier_position_is_shown_with_what_could_have_come_there():
    answer = ask(answers.follow_entry, entry(TWO_TURNS), at=1)
    assert (answer["at"], len(answer["moves"]), answer["snag"]) == (1, 8, None)
    assert {"O1", "B1", "FOG"} <= answer["next"]["cards"].keys() and "G9" not in answer["next"]["cards"]


def test_a_declined_claim_goes_when_a_mended_card_leaves_nothing_to_claim():
    lines = Transcript(entry(TWO_TURNS + "; p1 O5 1; p1 done; p1 draw O3")).entry.moves
    assert lines[-2:] == ["p1 play O5 1", "p1 draw troop O3"]


def test_a_forced_place_is_filled_in_and_a_flip_never_is():
    assert Transcript(entry("p1 flip R3", "troublez")).entry.moves == ["p1 flip R3", "p1 place 1"]
    assert Transcript(entry("", "troublez", options={"deck": {"R1": 3}})).entry.moves == []


def test_a_replay_shows_no_card_that_was_made_up():
    game = next(game for game in map(keen_on_specials, range(20)) if "p2 return" in game.record(seat=0))
    positions = ask(answers.replay_entry, Entry.read(game.record(seat=0)))["positions"]
    assert [each["move"] for each in positions[1:]] == [each.move for each in seen_moves(game, 0)][:199]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("game", "last"), [("lawn", "p2 draw special ?"), ("troublez", "p2 place 1")])
def test_the_example_of_each_language_can_be_typed(game, last, language):
    text = Speaker(language)(f"entry.{game}.help.example", game=game, header="Deadhand seat record 1")
    transcript = Transcript(Entry.read(text))
    assert transcript.snag is None
    assert transcript.entry.moves[-1] == last


@pytest.mark.parametrize("language", LANGUAGES)
def test_lines_that_wait_are_worded_in_the_readers_language(language):
    for game in (keen_on_specials(1), finished(deadhand.new_game("troublez", seed=2))):
        given = Entry.read(game.record(seat=0))
        lines = ask(answers.list_entry, replace(given, moves=["p1 oops", *given.moves]))["lines"]
        assert [line[0]["args"]["move"]["code"] for line in lines].count("entry.as-typed") == 1
        assert all(in_words(line[0], language) for line in lines)


@pytest.mark.parametrize(
    ("more", "named"),
    [
        ({"seat": 2}, "seat"),
        ({"names": ["Ann", "ann"]}, "Ann"),
        ({"hand": HAND[1:]}, "7 troops"),
        ({"moves": ["p3 pass"]}, "3"),
        ({"moves": ["p1 pass"] * (MAX_LINES + 1)}, str(MAX_LINES)),
        ({"moves": ["p1 done, done, done"] * (MAX_LINES // 2)}, str(MAX_LINES)),
        ({"options": {"claims": "never"}}, "claims"),
    ],
)
def test_an_impossible_entry_is_refused(more, named):
    with pytest.raises(ValueError, match=named):
        Transcript(replace(entry(), **more))


def test_steps_that_are_filled_in_never_make_an_entry_too_long_to_be_sent_again(monkeypatch):
    monkeypatch.setattr("deadhand.table.transcript.MAX_LINES", 3)
    assert len(Transcript(entry("p1 flip R3; p1 flip R3", "troublez")).entry.moves) == 3
    with pytest.raises(ValueError, match="at most 3"):
        Transcript(entry("p1 flip R3; p1 flip R3; p1 take 1", "troublez"))


def test_text_that_is_no_seats_record_is_told_what_to_do():
    with pytest.raises(ValueError, match="whole game"):
        Entry.read(deadhand.new_game("lawn").record())
    with pytest.raises(ValueError, match="Deadhand seat record 1"):
        Entry.read("game: lawn\np1 G8 1")
