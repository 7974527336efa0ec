"""The board of Troublez, played as people play it."""

import pytest
from playwright.sync_api import expect

from harness.browser.launch import PHONE
from harness.browser.tapping import drag, spot, tap
from tests.browser.axe import assert_accessible
from tests.browser.staging import Staged, troublez_with

BY_HAND = {"autoForced": False}
ONE_WAY = {"joins": "right-end"}
ROW = """row => [...document.querySelectorAll(`[data-row="${row}"] .queue > *`)]
    .sort((one, other) => one.getBoundingClientRect().x - other.getBoundingClientRect().x)
    .map((place) => place.querySelector(".card")?.dataset.code ?? (place.matches("[data-fits]") ? "+" : "-"))"""
LANDINGS = """() => {
    window.landings = [];
    new MutationObserver((changes) => {
        const ghosts = changes.flatMap((change) => [...change.addedNodes]).filter((node) => node.matches(".card"));
        landings.push(...ghosts.map((ghost) => parseFloat(ghost.style.translate)));
    }).observe(document.querySelector(".board .layer"), { childList: true });
}"""


def sizes(view, seat):
    return [len(pile) for pile in view["stocks"][seat]]


def test_a_flipped_card_shows_and_says_its_end_of_each_row_and_flies_there(server, visit):
    game = troublez_with("G4 B1 R3", "flip, place 1, flip, place 2, flip")
    page = Staged(server, visit, game, size=PHONE, settings=BY_HAND | {"pace": 0.2}).page
    assert [page.evaluate(ROW, row) for row in (1, 2, 3)] == [["+", "G4"], ["B1", "+"], ["+"]]
    expect(spot(page, "row:1")).to_have_accessible_name("Row 1: green 4. The card goes to the left end. (available)")
    expect(spot(page, "row:2")).to_have_accessible_name("Row 2: blue 1. The card goes to the right end. (available)")
    left_end = page.locator('[data-row="1"] .slot').bounding_box()["x"]
    page.evaluate(LANDINGS)
    tap(page, "row:1")
    expect(page.locator('[data-row="1"] .card')).to_have_count(2)
    assert page.evaluate("landings") == [pytest.approx(left_end, abs=1)]
    assert page.evaluate(ROW, 1) == ["R3", "G4", "-"]


def test_a_zombie_fits_neither_between_two_nor_beside_its_own_number(server, visit):
    game = troublez_with("G4 B1 G3 R3", "flip, place 1, flip, place 1, flip, place 2, flip")
    page = Staged(server, visit, game, size=PHONE, settings=BY_HAND).page
    reasons = ["It cannot go between two zombies.", "It has the same number as the green 3."]
    expect(page.locator(".misfit")).to_have_text(reasons)


def test_a_flipped_card_shows_why_it_does_not_fit_and_is_dragged_where_it_does(server, visit):
    game = troublez_with("R2 G4 R3", "flip, place 1, flip, place 2", options=ONE_WAY)
    page = Staged(server, visit, game, size=PHONE, settings=BY_HAND).page
    tap(page, "deck")
    expect(page.locator(".misfit")).to_have_text(
        ["It has the same colour as the red 2.", "It must be higher than the green 4."]
    )
    spot(page, "row:2").click()
    expect(page.locator(".callout")).to_contain_text("Numbers must rise")
    drag(page, "flipped", "row:3")
    expect(page.locator('[data-row="3"] .card[data-code="R3"]')).to_be_visible()


def test_the_chance_of_a_bust_is_shown_on_request_and_a_bust_gives_its_reasons(server, visit):
    game = troublez_with("R5 G5 B5 R1", "flip, place 1, flip, place 2, flip, place 3", options=ONE_WAY)
    page = Staged(server, visit, game, settings=BY_HAND | {"bustChance": True, "pace": 0.2}).page
    expect(page.locator(".risk")).to_have_text("Bust chance 71%")  # All 57 zombies among the 80 cards.
    spot(page, "discards").click()
    expect(page.locator(".counted[data-busts]")).to_have_count(15)
    assert_accessible(page)
    page.keyboard.press("Escape")
    tap(page, "deck")
    expect(page.locator('[data-bust] .card[data-code="R1"]')).to_be_visible()
    expect(page.locator(".misfit")).to_have_count(3)


def test_each_action_card_is_played_by_tapping_what_it_hits(server, visit):
    earlier = "flip, place 1, flip, place 1, flip, place 1, take 1"
    game = troublez_with("R1 G2 B3 G5 BARRICADE AXE NET SHOTGUN", earlier, options={"first": 1})
    room = Staged(server, visit, game, size=PHONE, settings=BY_HAND)
    page = room.page
    expect(page.locator(".risk")).to_have_count(0)
    tap(page, "deck", "row:1", "deck", "card:1:G5", *["deck", "row:1"] * 3, "take:1")
    expect(spot(page, "aim:3")).to_be_visible()
    assert_accessible(page)
    tap(page, "aim:3", "pile:1:2", "pile:0:5")
    expect(page.locator('.stock[data-seat="1"][data-to-act]')).to_be_visible()
    view = room.state()["view"]
    assert (sizes(view, 0), sizes(view, 1)) == ([0, 1, 0, 0, 0], [1, 0, 0, 0, 0])


def test_a_turn_is_played_by_keyboard_up_to_a_horde(server, visit):
    earlier = "flip, place 1, flip, place 1, flip, place 1, take 1, flip, place 1, take 1"
    room = Staged(server, visit, troublez_with("R1 G2 B3 R1 G4 B5", earlier), settings=BY_HAND)
    page, nearness = room.page, room.page.locator(".own .nearness")
    expect(nearness).to_have_text("2 short of a horde")
    spot(page, "deck").focus()
    for key, focused in [("Enter", "row:1"), ("Enter", "deck"), ("Enter", "row:1"), ("1", "deck"), ("1", "run:0")]:
        page.keyboard.press(key)
        expect(page.locator(f'[data-spot="{focused}"][data-lit]')).to_be_focused()
    expect(nearness).to_have_text("horde ready!")
    page.keyboard.press("Enter")
    expect(page.locator(".own .score")).to_have_text("10")
