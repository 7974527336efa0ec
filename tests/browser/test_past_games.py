"""Past games: replay, export, import and delete."""

import re

import pytest
from playwright.sync_api import expect

from deadhand.table.table import positions
from harness.browser.launch import http
from harness.browser.playing import action, hand
from harness.browser.rooms import Room, over, played, turn_after


@pytest.fixture(scope="module")
def table():
    return played("lawn", ["Ann", "medium"], over)


def upload(page, content, name="game.txt"):
    with page.expect_file_chooser() as chooser:
        action(page, "import").click()
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})


def test_a_record_is_imported_listed_exported_unchanged_and_deleted(visit, table):
    page = visit("/games")
    upload(page, table.record().replace("\n", "\r\n").encode("utf-16"))
    expect(page.locator(".ending")).to_be_visible()
    api = page.url.replace("/r/", "/api/rooms/")

    page.goto("/games")
    with page.expect_download() as download:
        action(page, "export").click()
    assert download.value.path().read_text(encoding="utf-8") == table.record()
    action(page, "delete").click()
    action(page, "confirm").click()
    expect(page.get_by_text("No games yet")).to_be_visible()
    assert http.get(api).status_code == 404


def test_an_unfinished_record_goes_on(visit):
    table = played("lawn", ["Ann", "medium"], turn_after(20))
    page = visit("/games")
    upload(page, table.record().encode())
    assert hand(page) == sorted(table.game.view(0).hand)


def test_a_bad_or_oversized_import_names_its_cause(visit, table, expected_errors):
    expected_errors.append("422")
    record = table.record()
    line, move = next((n, text) for n, text in enumerate(record.splitlines(), 1) if text.startswith("p1 play"))
    causes = {
        "empty.txt": (b"", "empty"),
        "photo.png": (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\xff\xfe", "not a text file"),
        "letter.txt": (b"Dear Ann,\nsee you on Sunday.\n", "Deadhand record"),
        "future.txt": (record.replace("record 1", "record 99").encode(), "newer"),
        "cheat.txt": (record.replace(move, "p1 claim 1", 1).encode(), f"ine {line}"),
        "huge.txt": (b"x" * 3_000_000, "too large: 3000 kB"),
    }
    page = visit("/games")
    for name, (content, cause) in causes.items():
        upload(page, content, name)
        expect(page.get_by_role("alert")).to_contain_text(f"“{name}” was not imported.")
        assert cause in page.get_by_role("alert").inner_text()
    expect(page.get_by_text("No games yet")).to_be_visible()


def test_anyone_with_the_link_steps_through_a_replay_and_chooses_whose_cards_to_see(visit, server, table):
    hands = [[sorted(game.view(seat).hand) for seat in (0, 1)] for game in positions(table.game)]
    page = visit(Room(server.url, table).path + "/replay")
    assert hand(page) == hands[0][0]
    action(page, "next").click()
    assert hand(page) == hands[1][0]
    page.keyboard.press("End")
    assert hand(page) == hands[-1][0]
    page.get_by_role("slider").fill("40")
    action(page, "back").click()
    assert hand(page) == hands[39][0]
    action(page, "play").click()
    expect(page.get_by_role("slider")).not_to_have_value("39")

    page.get_by_role("slider").fill("25")
    action(page, "menu").click()
    page.get_by_label("Whose cards are shown").select_option(label="Medium bot")
    expect(page).to_have_url(re.compile("seat=2"))
    page.wait_for_selector(".dialog", state="detached")
    expect(page.get_by_role("slider")).to_have_value("25")
    assert hand(page) == hands[25][1]
