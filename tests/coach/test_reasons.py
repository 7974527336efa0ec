"""Each fact in a reason is checked against the game itself, or against trying every card."""

from collections import Counter
from itertools import combinations

import pytest

from deadhand import new_game
from deadhand.coach.interface import coach_of
from deadhand.coach.lawn.aims import aims
from deadhand.games.lawn import positions as lawn
from deadhand.games.lawn.cards import TROOPS, mask_of
from deadhand.games.lawn.formations import Formation
from deadhand.games.troublez import positions as troublez
from deadhand.text.languages import LANGUAGES
from deadhand.text.speaker import Speaker
from harness.bot_games import bot_game
from harness.reasons.troublez import Truth
from tests.lawn import oracle
from tests.playing import every_setup, random_play


def reasons_for(view, move):
    return tuple(coach_of(view.game).reasons(view, move))


def told(game, move):
    speaker = Speaker(you=0)
    return " ".join(map(speaker.word, reasons_for(game.view(0), move)))


def facts(view, move, code):
    return [reason.args for reason in reasons_for(view, move) if reason.code.endswith(f".{code}")]


@every_setup
def test_every_move_has_a_label_and_a_reason_in_every_language(name, players, options):
    for game in random_play(new_game(name, players, 4, options), 4):
        view = game.view(game.to_act)
        for move in {*view.legal_moves[:1], *view.legal_moves[-2:]}:
            assert (reasons := reasons_for(view, move))
            for language in LANGUAGES:
                assert all(map(Speaker(language).word, (coach_of(name).label(move), *reasons)))


@pytest.mark.parametrize(
    ("side", "need"), [("G7 G8", 3), ("Y1", 3), ("P4 O4", 3), ("A9 SUN", 3), ("DAVE B10", 3), ("G2 G5", 4)]
)
def test_the_outs_of_a_side_are_those_found_by_trying_every_filling(side, need):
    cards = tuple(side.split())
    available = [card for card in TROOPS[::2] + TROOPS[1::6] if card not in cards]
    found = {aim.formation: set(aim.outs) for aim in aims(cards, need, mask_of(available), 0)}
    outs = {formation: set() for formation in Formation}
    for added in combinations(available, need - len(cards)):
        outs[oracle.value([*cards, *added], need, False)[0]].update(added)
    for formation in (Formation.STRAIGHT_FLUSH, Formation.SET, Formation.FLUSH, Formation.STRAIGHT):
        stronger = set().union(*(outs[other] for other in Formation if other > formation))
        assert outs[formation] <= found.get(formation, set()) <= outs[formation] | stronger
    assert found.get(Formation.STRAIGHT_FLUSH, set()) == outs[Formation.STRAIGHT_FLUSH]


def test_an_aim_counts_only_the_cards_that_can_still_come():
    game = lawn.position({3: "G7 |", 5: "| G9 G1"}, ["G8 Y1", "A1"], discards="G2")
    assert told(game, "play G8 3") == (
        "It aims at a straight flush: 1 troop completes it (green 6). Or a flush: 5 troops complete it."
    )


def test_an_aim_says_when_the_hand_completes_it():
    game = lawn.position({}, ["G8 Y8 A8 G9", "A1"])
    assert told(game, "play G8 3") == "It aims at a set: you hold the rest (yellow 8, grey 8)."


def test_with_the_deck_empty_only_the_hand_can_help():
    game = lawn.position({3: "G7 |"}, ["G8 Y1", "A1"], empty=["troop"])
    assert told(game, "play G8 3") == "With troops alone, lane 3 can then make nothing but scraps."


def test_a_card_played_elsewhere_is_said_to_open_a_proof():
    game = lawn.position({3: "B5 B6 B7 | G9"}, ["G8", "A1"])
    assert told(game, "play G8 7").startswith("It opens a proof for lane 3. The best that the unseen troops")


def test_a_card_that_hands_the_rival_a_proof_is_owned_up_to():
    game = lawn.position({3: "G9 | B5 B6 B7"}, ["G8", "A1"])
    assert told(game, "play G8 7").endswith("But it lets the rival prove lane 3.")


def test_a_shovel_is_said_to_stop_a_claim():
    game = lawn.position({3: "G1 Y5 | B5 B6 B7"}, ["SHOVEL", "A1"])
    assert told(game, "play SHOVEL B6") == (
        "It stops the rival from claiming lane 3. It breaks up a straight flush (sum 18) on the rival's side of lane 3."
    )


def test_the_fog_is_given_with_both_sums():
    game = lawn.position({3: "G10 TWIN | B1 B2"}, ["FOG", "A1"])
    assert "18 against the rival's 3" in told(game, "play FOG 3")


def test_a_side_is_safe_when_the_player_holds_what_would_beat_it():
    game = lawn.position({3: "B5 B6 | G9 G10"}, ["B7 G8", "A1"])
    assert told(game, "play B7 3").endswith("the rival cannot beat that without a card from your own hand.")


def test_a_draw_counts_the_unseen_troops_that_complete_a_strong_side():
    game = lawn.position({1: "G7 G8 |", 2: "Y4 O4 | A4"}, ["G9", "A1"], step="draw")
    assert facts(game.view(0), "draw troop", "draw-troop") == [{"n": 4, "of": 54}]  # G6, G4, P4 and B4


def test_the_proofs_that_a_move_is_said_to_open_are_the_claims_that_the_game_then_offers():
    def claims(game):
        return {int(move.split()[1]) for move in game.legal_moves() if move.startswith("claim")}

    opened = 0
    for seed in range(3):
        game, views = bot_game("lawn", ("medium", "medium"), seed)
        for view, (seat, move) in zip(views, game.history, strict=True):
            if view.step == "play" and move not in ("pass", "play PLANTERN"):
                (played := view.deal(1)).play(move)
                already = {n for n, lane in enumerate(view.lanes, 1) if lane.verdict(seat, view.unseen).claim}
                said = {fact["lane"] for fact in facts(view, move, "opens")}
                assert said == claims(played) - already
                opened += len(said)
    assert opened > 5


def test_a_flip_is_given_with_its_risk_and_its_stake():
    game = troublez.position(["R1 G4", "B5", "G5"], deck="B5 R2 R2 AXE", last=True, options={"joins": "right-end"})
    assert told(game, "flip") == (
        "2 of the 4 cards would bust you (50%). A bust would leave you without a row, and the fullest has 2 zombies. "
        "1 of the 4 would let you make a row of 3 zombies."
    )


def test_a_card_is_said_to_go_left_only_where_it_does():
    game = troublez.position(["B4", "B1", "G2"], deck="R2 R2 G5 B2", last=True)
    game.play("flip")
    assert told(game, "place 1").startswith("It is the lowest there, so it joins the left end.")
    assert "left" not in told(game, "place 2")


def test_a_take_tells_of_hordes_made_and_denied():
    game = troublez.position(["R2 AXE", "B5"], ["G2 G2 B2 B1", "R1 R3 R4 R5 G5"])
    assert told(game, "take 1") == (
        "It brings 1 zombie. It gives you the cards for a horde. Its Axe costs a zombie, if there is one to lose. "
        "It keeps from Player 2 the only row that gives them a horde. "
        "The fullest row that it leaves to Player 2 is row 2, with 1 zombie."
    )


def test_a_net_tells_how_far_both_players_then_are_from_a_horde():
    game = troublez.position(["NET"], ["G2 B2", "R2 R2 G2 B2"])
    game.play("take 1")
    assert told(game, "net 2 p2") == (
        "You then have 3 of the 2s. You are then 1 zombie short of a horde. "
        "Player 2 then has 3 of the 2s. Player 2 is then 1 zombie short of a horde."
    )


def test_a_row_that_is_said_to_complete_a_horde_does_so():
    outcomes = Counter()
    for view in bot_game("troublez", ("medium", "easy"), 1)[1] + bot_game("troublez", ("easy",) * 4, 2)[1]:
        for move in (move for move in view.legal_moves if move.startswith("take")):
            does = Truth(view, move, None).is_finishes()
            outcomes[bool(facts(view, move, "finishes")), does] += 1
    assert set(outcomes) == {(True, True), (False, False)}
