import random
from pathlib import Path

import pytest

import deadhand
from deadhand.games.lawn.cards import SPECIALS, TROOPS
from deadhand.table.replay import load_table
from deadhand.table.rewinding import positions
from deadhand.table.table import Table
from tests.playing import every_setup, finished, play

SAMPLES = Path(__file__).parent.parent / "samples"
START = "Deadhand seat record 1\ngame: lawn\nplayers: 2\nseat: p1\nhand: G8 G9 G10 Y1 Y2 Y3 O5\n"
TWO_TURNS = "p1 G8 1; p1 draw O1; p2 B1 2; p2 draw troop ?; p1 G9 1; p1 draw O2; p2 B2 2; p2 draw troop ?; p1 G10 1; "


def lawn(moves):
    return START + moves.replace("; ", "\n") + "\nend\n"


def assert_same_for(seat, game):
    text = game.record(seat=seat)
    loaded = deadhand.load_record(text)
    assert loaded.record() == text
    assert loaded.events(seat) == game.events(seat)
    for mine, real in zip(positions(loaded), positions(game), strict=True):
        assert mine.view(seat) == real.view(seat)


@every_setup
def test_a_seats_record_replays_as_that_seat_saw_the_game(name, players, options):
    game = finished(deadhand.new_game(name, players, 5, options), 5)
    for seat in (0, players - 1):
        assert_same_for(seat, game)
    assert not {"seed:", "deck"} & {line.split(" ")[0] for line in game.record(seat=0).splitlines()}


def test_games_full_of_specials_replay_from_both_seats():
    planterns = 0
    for seed in range(12):
        game, rng = deadhand.new_game("lawn", seed=seed), random.Random(seed)
        while not game.is_over and len(game.history) < 70:
            legal = game.legal_moves()
            keen = [move for move in legal if {*move.split()} & {"special", *SPECIALS}]
            game.play(rng.choice(keen if keen and rng.random() < 0.7 else legal))
        planterns += "PLANTERN" in game.view(None).discards
        for seat in (0, 1):
            assert_same_for(seat, game)
    assert planterns > 3


def test_two_games_that_differ_only_in_what_a_seat_cannot_know_give_it_one_text():
    def game_with(troops, specials, seed, returned):
        game = deadhand.new_game("lawn", seed=seed, options={"first": 1}, decks={"troop": troops, "special": specials})
        play(game, "play G8 1, draw special, play G1 1, draw troop, play PLANTERN, draw troop, draw special")
        return play(game, f"draw troop, return {returned[0]}, return {returned[1]}, draw special")

    rest = [card for card in SPECIALS if card != "PLANTERN"]
    one = game_with(TROOPS, ["PLANTERN", *rest], 1, ("G9", "G10"))
    other = game_with(
        [*TROOPS[:8], *TROOPS[54:], TROOPS[14], *TROOPS[8:14], *TROOPS[15:54]],
        ["PLANTERN", *rest[::-1]],
        2,
        ("A5", "A9"),
    )
    assert one.record(seat=0) == other.record(seat=0)
    assert one.record(seat=1) != other.record(seat=1)
    assert "p2 return troop ?" in one.record(seat=0)


@pytest.mark.parametrize("name", ["lawn", "troublez"])
def test_a_seats_record_of_version_1_stays_readable(name):
    text = (SAMPLES / f"seat-record-1-{name}.txt").read_text(encoding="utf-8")
    assert (game := deadhand.load_record(text)).is_over
    assert game.record() == text


def test_a_resignation_is_kept():
    table = Table(play(deadhand.new_game("troublez", seed=1), "flip, place 1"))
    table.resign(0)
    assert deadhand.load_record(table.game.record(seat=1)).winners == [1]


def test_a_typed_record_reads_like_a_clean_one():
    clean = lawn("p2 play B1 2; p2 draw special ?; p1 play G8 1; p1 draw troop O1")
    typed = lawn("P2 出 褐1 2; ｐ２ 摸 特殊牌 ？; ; p1 зелёная 8 на 1; p1 беру о1").replace("hand: G8", "手牌：绿8、")
    assert deadhand.load_record("\ufeffFriday\r\n" + typed).record() == deadhand.load_record(clean).record()
    assert deadhand.load_record(clean).options["first"] == 1


@pytest.mark.parametrize(
    "moves",
    [
        "1. p1: G8 1, draw O1; 2. Player 2 - B1 2, draw special ?",
        "- me G8, 1 # the start; - me draw troop, O1; - р2 B1 2; игрок 2 особая",
        "name p1: Ann; name p2: Ann Lee; ann G8 1；draw O1; Ann Lee: B1 2, special",
        "名字 玩家2：小明; 1、我出绿8到1，摸橙1; 2、小明出褐1到2，摸特殊牌",
    ],
)
def test_a_record_may_number_its_lines_name_its_players_and_hold_a_turn_on_a_line(moves):
    clean = lawn("p1 play G8 1; p1 draw troop O1; p2 play B1 2; p2 draw special ?")
    assert deadhand.load_record(lawn(moves) + "Ann\nAnn Lee, Friday").record() == deadhand.load_record(clean).record()


@pytest.mark.parametrize(
    ("line", "moves"),
    [
        ("R3, 1, R3", "flip, place 1, flip"),
        ("R3, G4, 2", "flip, place 1, flip, place 2"),
        ("R3, barricade, R3, 1", "flip, place 1, flip, cover 1 R3"),
    ],
)
def test_a_comma_parts_two_moves_unless_one_move_needs_both_sides(line, moves):
    text = f"Deadhand seat record 1\ngame: troublez\nplayers: 2\nseat: 1\np1 {line}\nend"
    assert ", ".join(move for _, move in deadhand.load_record(text).history) == moves


@pytest.mark.parametrize(
    ("moves", "code", "answer"),
    [
        (TWO_TURNS + "p1 draw O3", "missed-claim", "claim 1"),
        ("p1 G8 1; p2 B1 2", "missed-card", "draw troop A4"),
        ("p1 G8 1; p1 draw O1; p2 B1 2; p1 G9 1", "missed-draw", "draw special ?"),
    ],
)
def test_a_missed_claim_or_draw_is_asked_about(moves, code, answer):
    asked = []
    game = load_table(lawn(moves), lambda question, line: asked.append((question.ask.code, line)) or answer).game
    assert asked == [(f"analysis.lawn.{code}", 6 + moves.count(";"))]
    assert game.record().splitlines()[-4].endswith(answer)


@pytest.mark.parametrize(
    ("moves", "answer"), [("p1 G8 1; p1 draw troop ?", "draw troop A4"), ("p2 B1 2; p2 draw", "draw special ?")]
)
def test_a_draw_without_its_card_or_deck_is_asked_about(moves, answer):
    assert load_table(lawn(moves), lambda _question, _line: answer).game.record().splitlines()[-3].endswith(answer)


def test_with_nobody_to_ask_silence_claims_nothing_and_a_draw_is_never_guessed():
    assert deadhand.load_record(lawn(TWO_TURNS + "p1 draw O3")).history[-2] == (0, "done")
    assert deadhand.load_record(lawn(TWO_TURNS + "p1 draw O3; p1 claim 1")).scores == [1, 0]  # Written late.
    only_troops = lawn("option specials: false; p2 B1 2; p1 G8 1")
    assert deadhand.load_record(only_troops).history[1] == (1, "draw troop")
    with pytest.raises(deadhand.RecordError, match=r"Line 7: .*From which deck\?.*p2 draw special \?"):
        deadhand.load_record(lawn("p2 B1 2; p1 G8 1"))


def test_a_missed_flip_is_asked_about():
    text = "Deadhand seat record 1\ngame: troublez\nplayers: 2\nseat: p2\np1 красная 3\np1 1\np1 place 2\nend"
    assert load_table(text, lambda _question, _line: "flip AXE").game.view(0).rows[1].cards == ("AXE",)


@pytest.mark.parametrize(
    ("text", "named"),
    [
        (lawn("p2 G8 1"), "Line 6: green 8 has already been seen"),
        (lawn("p2 FOG 1"), "Line 6.*holds no special"),
        (lawn("p1 B1 1"), "Line 6.*brown 1"),
        (lawn("p1 G8 1; p1 draw G9"), "Line 7: green 9"),
        (lawn("p1 G8 1; p1 draw troop ?"), "Line 7: Which card"),
        (lawn("p1 G8 1; p1 draw special O1"), "Line 7: Name one deck"),
        (lawn("p1 G8 1; p1 claim 1"), "Line 7.*lane 1"),
        (lawn("p1 G8 1; p1 draw O1; p1 G9 1"), "Line 8.*p2 is to act"),
        (lawn("seed: 4"), "Line 6"),
        (lawn(TWO_TURNS + "p1 draw O3; p1 oops"), "Line 16"),
        (lawn("p1 G8 1") + "2. 玩家1 摸橙1", "Line 8"),
        (lawn("").replace("O5", "G8"), "Line 5.*G8"),
        (lawn("").replace("O5", ""), "Line 5.*7 troops"),
        (lawn("").replace("seat: p1", ""), "seat"),
        (lawn("").replace("record 1", "record 2"), "version 2"),
    ],
    ids=lambda value: value[-24:],
)
def test_a_slip_is_refused_with_its_line(text, named):
    with pytest.raises(deadhand.RecordError, match=f"(?i){named}"):
        deadhand.load_record(text)


def test_a_hand_that_is_made_up_is_neither_written_down_nor_played_at_a_table():
    with pytest.raises(ValueError, match="does not show the hand"):
        deadhand.load_record(lawn("")).record(seat=1)
    with pytest.raises(deadhand.RecordError, match="only one hand"):
        load_table(lawn(""))
