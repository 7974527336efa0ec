"""The new-game form makes the room that it shows."""

import json

from playwright.sync_api import expect

from harness.browser.launch import http
from harness.browser.playing import action


def start(page):
    action(page, "start").click()
    expect(page.locator(".stage")).to_be_visible()
    return http.get(page.url.replace("/r/", "/api/rooms/")).json()["room"]


def test_a_preset_sets_the_options_and_a_house_rule_leaves_the_preset(visit):
    page = visit("/new/lawn")
    page.get_by_role("radio", name="Battle Line style").check()
    page.get_by_text("House rules").click()
    expect(page.get_by_role("switch", name="Claim after a pass")).to_be_checked()
    page.get_by_label("Order of a turn").select_option(label="Claim, play, draw")
    expect(page.get_by_role("radio", name="Battle Line style")).not_to_be_checked()
    page.get_by_label("Who starts").select_option(index=1)
    page.get_by_label("Length").select_option(label="Match of 3 games")
    page.get_by_label("Clock").select_option(label="3 days a turn")
    room = start(page)
    options = {"claims": "start", "specials": True, "first": 1, "claim_on_pass": True, "draw_after_plantern": False}
    assert (room["options"], room["games"]) == (options, 3)
    assert (room["clock"]["seconds"], room["clock"]["per_turn"]) == (3 * 86_400, True)

    page.goto("/new/lawn")
    page.get_by_role("radio", name="3").check()
    assert start(page)["options"] == options | {"specials": False}


def test_six_seats_mix_people_and_bots_with_a_deck_of_the_owners_own(visit, expected_errors):
    expected_errors.append("422")
    page = visit("/new/troublez")
    page.get_by_role("radio", name="6").check()
    for seat, label in ((2, "Easy bot"), (3, "On this device"), (6, "Random bot")):
        page.get_by_label(f"Seat {seat}").select_option(label=label)
    page.get_by_label("Name of player 3").fill("小明")
    page.get_by_text("House rules").click()
    page.get_by_label("Colours in a row").select_option(label="Any colours")
    page.get_by_role("switch", name="Hordes at the end").check()
    page.get_by_label("Axe").fill("5000")
    action(page, "start").click()
    expect(page.locator(".toast")).to_contain_text("1 to 1000 cards, not 5076")
    page.get_by_label("Axe").fill("0")
    page.get_by_label("red 1").fill("9")
    expect(page.get_by_text("The deck: 81 cards")).to_be_visible()

    room = start(page)
    assert [seat["kind"] for seat in room["seats"]] == ["human", "easy", "human", "medium", "medium", "random"]
    assert room["seats"][2]["name"] == "小明"
    deck = room["options"].pop("deck")
    assert (deck["R1"], "AXE" in deck, sum(deck.values())) == (9, False, 81)
    assert room["options"] == {"colours": "free", "joins": "either-end", "final_hordes": True, "first": 0}


def test_troublez_has_three_presets_and_a_form_remembered_without_joins_gets_the_default(visit):
    page = visit("/nowhere")
    seats = [{"kind": "here", "name": "Ann"}, {"kind": "easy", "name": ""}]
    form = {"seats": seats, "options": {"colours": "not-adjacent"}, "games": 1, "clock": None}
    page.evaluate("text => localStorage['deadhand.setup.troublez'] = text", json.dumps({"version": 1, "data": form}))
    page.goto("/new/troublez")
    expect(page.get_by_role("group", name="Rules").locator("label")).to_have_text(
        ["Standard", "Publisher's summary", "One way"]
    )
    expect(page.get_by_role("radio", name="Publisher's summary")).to_be_checked()
    assert start(page)["options"].items() >= {"colours": "not-adjacent", "joins": "either-end"}.items()

    page.goto("/new/troublez")
    page.get_by_role("radio", name="One way").check()
    page.get_by_text("House rules").click()
    expect(page.get_by_label("Where a zombie joins").locator(":checked")).to_have_text("Only at the right end")
    assert start(page)["options"].items() >= {"colours": "once-per-row", "joins": "right-end"}.items()
