"""Lawn's board, played as people play it."""

import pytest
from playwright.sync_api import expect

from deadhand import new_game
from deadhand.games.lawn.cards import TROOPS
from harness.browser.launch import PHONE
from harness.browser.tapping import at_rest, drag, spot, tap
from tests.browser.axe import assert_accessible
from tests.browser.staging import Staged, after, lawn_holding

BY_HAND = {"autoForced": False}


def laid(page, lane, seat, card):
    return page.locator(f'[data-lane="{lane}"] .side[data-seat="{seat}"] .card[data-code="{card}"]')


def discarded(page, card):
    return page.locator(f'.discards .card[data-code="{card}"]')


def nearly_proved():
    """Seat 0 is to play. Its O4 O5 O6 in lane 4 faces A8 A9, A10 is face up, and it holds A7."""
    first = ["O4", "O5", "O6", "A7", "G1", "G2", "G3", "A8", "A9", "A10"]
    troops = [*first, *(card for card in TROOPS if card not in first)]
    game = new_game("lawn", options={"specials": False}, decks={"troop": troops})
    plays = ["O4 4", "A10 1", "O5 4", "A9 4", "O6 4", "A8 4"]
    return after(game, [move for play in plays for move in (f"play {play}", "draw troop")])


@pytest.mark.parametrize("special", ["DAVE", "ZOMBOSS", "SUN", "TWIN", "FOG", "POOL"])
def test_a_wild_or_a_scene_is_played_like_a_troop(server, visit, special):
    page = Staged(server, visit, lawn_holding(special), size=PHONE).page
    tap(page, f"hand:{special}", "lane:2")
    expect(laid(page, 2, 0, special)).to_be_visible()
    room = {"FOG": 3, "POOL": 4}.get(special, 2)
    expect(page.locator('[data-lane="2"] [data-near] .slot')).to_have_count(room)


def test_a_tapped_spot_answers_at_once_and_the_rest_of_the_table_follows(server, visit):
    page = Staged(server, visit, nearly_proved(), settings=BY_HAND).page
    at_rest(page)
    look = """(spot, mark) => {
        spot.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
        return [spot.hasAttribute(mark), document.querySelectorAll(".side[data-open]").length];
    }"""
    assert spot(page, "hand:A7").evaluate(look, "data-chosen") == [True, 0]
    expect(page.locator(".side[data-open]")).to_have_count(8)
    assert spot(page, "lane:2").evaluate(look, "data-pressed") == [True, 8]
    expect(laid(page, 2, 0, "A7")).to_be_visible()
    expect(page.locator(".board :is([data-pressed], [data-chosen], .side[data-open])")).to_have_count(0)


def test_the_shovel_digs_up_a_rivals_card_and_says_why_not_your_own(server, visit):
    page = Staged(server, visit, lawn_holding("SHOVEL")).page
    tap(page, "hand:SHOVEL")
    at_rest(page)
    spot(page, "card:G1").click()
    expect(page.locator(".callout")).to_contain_text("works on your opponent's cards")
    tap(page, "card:Y1")
    expect(discarded(page, "Y1")).to_be_attached()


def test_the_glove_is_dragged_to_a_card_and_the_card_to_a_lane(server, visit):
    page = Staged(server, visit, lawn_holding("GLOVE"), settings={"pace": 0.3}).page
    drag(page, "hand:GLOVE", "card:Y1")
    drag(page, "card:Y1", "lane:7")
    expect(laid(page, 7, 0, "Y1")).to_be_visible()
    expect(page.locator(".ghost")).to_have_count(0)


def test_the_glove_is_played_by_three_taps(server, visit):
    page = Staged(server, visit, lawn_holding("GLOVE"), size=PHONE).page
    tap(page, "hand:GLOVE", "card:Y1", "lane:2")
    expect(laid(page, 2, 0, "Y1")).to_be_visible()


def test_the_wheelbarrow_discards_a_card_but_does_not_leave_it_in_its_lane(server, visit):
    page = Staged(server, visit, lawn_holding("BARROW")).page
    tap(page, "hand:BARROW", "card:G1")
    spot(page, "lane:1").click()
    expect(page.locator(".callout")).to_contain_text("to another lane")
    tap(page, "discards")
    expect(discarded(page, "G1")).to_be_attached()


def test_the_plantern_draws_three_and_remembers_the_cards_put_back(server, visit):
    page = Staged(server, visit, lawn_holding("PLANTERN"), size=PHONE).page
    tap(page, "hand:PLANTERN", "lantern", "deck:troop", "deck:special", "deck:troop", "hand:G2")
    spot(page, "deck:special").click()
    expect(page.locator(".callout")).to_contain_text("its own deck")
    tap(page, "deck:troop", "hand:G3", "deck:troop")
    expect(page.locator('.known .card[data-code="G3"]')).to_be_visible()
    expect(page.locator(".held")).to_have_count(7)


def test_a_brain_shows_its_witness_and_then_its_proof(server, visit):
    page = Staged(server, visit, nearly_proved(), size=PHONE, settings=BY_HAND).page
    expect(page.locator('[data-lane="4"] .formation')).to_have_text(["straight flush?", "straight flush 15"])
    spot(page, "brain:4").click()
    expect(page.locator('[data-verdict="beatable"]').get_by_role("img")).to_have_accessible_name("grey 7")
    assert_accessible(page)
    page.keyboard.press("Escape")

    spot(page, "tracker").click()
    expect(page.locator('.tracker [data-place="seen"]')).to_have_count(6)
    expect(page.get_by_role("img", name="grey 7: in your hand")).to_be_visible()
    assert_accessible(page)
    page.keyboard.press("Escape")

    drag(page, "hand:A7", "lane:4")
    expect(page.locator(".callout")).to_have_text("Your side of lane 4 is full: it has room for 3 cards.")
    drag(page, "hand:A7", "lane:9")
    spot(page, "why:4").click()
    expect(page.locator('[data-verdict="proved"]')).to_contain_text("loses to a straight flush (sum 15)")
    page.keyboard.press("Escape")
    tap(page, "brain:4")
    expect(page.locator('[data-lane="4"][data-eaten]')).to_be_visible()


def test_a_sure_claim_plays_itself_and_a_forced_draw_waits_while_a_take_back_is_possible(server, visit):
    room = Staged(server, visit, nearly_proved(), settings={"autoClaim": True, "autoForced": True})
    tap(room.page, "hand:A7", "lane:9")
    expect(room.page.locator('[data-lane="4"][data-eaten]')).to_be_visible()
    at_rest(room.page)
    assert room.state()["view"]["lanes"][3]["owner"] == 0
    assert room.state()["view"]["step"] == "draw"
    tap(room.page, "deck:troop")
    expect(room.page.locator('.player[data-seat="1"][data-to-act]')).to_be_visible()


def test_a_player_who_is_running_out_of_troops_is_warned_before_the_draw(server, visit):
    game = new_game("lawn", seed=1)
    for turn in range(11):
        game.play(f"play {game.view(game.to_act).hand[0]} {turn // 2 + 1}")
        if turn < 10:
            game.play("draw troop" if turn % 2 else "draw special")
    page = Staged(server, visit, game, size=PHONE).page
    expect(page.locator(".prompt")).to_contain_text("Careful: you hold only 1 troop.")


def test_a_turn_is_played_by_keyboard_and_the_focus_follows_it(server, visit):
    room = Staged(server, visit, nearly_proved(), settings=BY_HAND)
    page = room.page
    spot(page, "hand:G1").focus()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(spot(page, "lane:1")).to_be_focused()
    expect(spot(page, "lane:1")).to_have_accessible_name(
        "Lane 1. You: no cards. Player 2: grey 10; at best a set (sum 30). (available)"
    )
    page.keyboard.press("Escape")
    expect(spot(page, "hand:G2")).to_be_focused()
    page.keyboard.press("Enter")
    page.keyboard.press("6")
    expect(spot(page, "deck:troop")).to_be_focused()
    expect(page.locator(".board > [role=status]")).to_have_text("Draw a card.")
    assert room.state()["view"]["lanes"][5]["sides"][0]["cards"] == ["G2"]


@pytest.mark.parametrize(("motion", "flies"), [("no-preference", True), ("reduce", False)])
def test_a_rivals_card_flies_in_unless_motion_is_reduced_and_is_marked_either_way(server, visit, motion, flies):
    room = Staged(server, visit, lawn_holding("SUN"), settings={"pace": 0.3}, reduced_motion=motion)
    page = room.page
    room.play(0, "play G2 1", "draw troop")
    expect(page.locator('.player[data-seat="1"][data-to-act]')).to_be_visible()
    at_rest(page)
    page.evaluate("""() => {
        window.flown = [];
        const note = (changes) => flown.push(...changes.flatMap((c) => [...c.addedNodes].map((n) => n.dataset.code)));
        new MutationObserver(note).observe(document.querySelector(".board .layer"), { childList: true });
    }""")
    room.play(1, "play G5 8")
    expect(page.locator('[data-spot="card:G5"][data-fresh]')).to_be_visible()
    assert page.evaluate("flown") == ["G5"] * flies
