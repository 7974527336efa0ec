"""What a browser has stored keeps working. storage-1.json is a sample of the first format, and never changes."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from harness.browser.playing import action, hand
from harness.browser.rooms import Room, dealt, played

SAMPLE = Path(__file__).with_name("storage-1.json").read_text(encoding="utf-8")


def holding(visit, server, stored):
    items = [{"name": name, "value": value} for name, value in stored.items()]
    return visit(storage_state={"cookies": [], "origins": [{"origin": server.url, "localStorage": items}]})


def test_the_first_format_of_the_storage_still_opens(visit, server):
    room = Room(server.url, played("lawn", ["Аня", "easy"], dealt))
    sample = json.loads(SAMPLE.replace("ROOM", room.id).replace("TOKEN", room.tokens[0]))
    page = holding(visit, server, {name: json.dumps(entry) for name, entry in sample.items()})
    expect(page.locator('[data-game="lawn"]').get_by_role("radio", name="Сильный")).to_be_checked()
    assert (
        page.evaluate("import('/settings.js').then(({settings}) => settings())") == sample["deadhand.settings"]["data"]
    )
    action(page, "continue").click()
    assert hand(page) == sorted(room.state(0)["view"]["hand"])
    assert room.tokens[0] not in page.evaluate("JSON.stringify(localStorage) + document.cookie")
    page.evaluate("localStorage.removeItem('deadhand.rooms')")
    page.reload()
    assert hand(page) == sorted(room.state(0)["view"]["hand"])

    page.goto("/new/lawn")
    seats = ["Игрок здесь", "Друг по ссылке", "Лёгкий бот"]
    terms = ["Матч из 3 партий", "5 мин + 5 с за ход", "По жребию", "Сыграть, взять, съесть"]
    expect(page.locator(".setup option:checked")).to_have_text(seats + terms)


@pytest.mark.parametrize(
    "damage", ["{", '{"version": 1, "data": [null, {"id": 1}]}', '{"version": 1, "data": {"seats": 3, "pace": "x"}}']
)
def test_damaged_storage_is_passed_over(visit, server, damage):
    page = holding(visit, server, dict.fromkeys(json.loads(SAMPLE), damage))
    page.get_by_role("link", name="More options").first.click()
    action(page, "start").click()
    assert len(hand(page)) == 7


def test_what_a_newer_release_has_stored_is_left_alone_and_play_goes_on(visit, server):
    newer = '{"version": 2, "data": "unknown"}'
    page = holding(visit, server, {"deadhand.rooms": newer})
    action(page, "play").click()
    assert len(hand(page)) == 7
    assert page.evaluate("localStorage['deadhand.rooms']") == newer
