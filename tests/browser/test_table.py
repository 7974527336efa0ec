"""The table on one device: undo, the cover, matches, settings, and coming back to a game."""

import re

from playwright.sync_api import expect

from harness.browser.launch import PHONE, Server, http
from harness.browser.playing import MANUAL, action, from_menu, hand
from harness.browser.rooms import Room, dealt, played, turn_after
from harness.browser.tapping import tap


def take_a_turn(page):
    card = hand(page)[0]
    tap(page, f"hand:{card}", "lane:5", "deck:troop")
    return card


def test_undo_goes_back_past_the_bots_reply_to_your_last_decision(visit, server):
    page = visit(Room(server.url, played("lawn", ["Ann", "easy"], dealt)).link())
    dealt_hand = hand(page)
    expect(action(page, "undo")).to_be_disabled()
    take_a_turn(page)
    expect(page.locator(".log li")).to_have_count(4)
    for sentences in (1, 0):
        action(page, "undo").click()
        expect(page.locator(".log li")).to_have_count(sentences)
    assert hand(page) == dealt_hand


def test_people_who_share_a_device_see_no_hand_until_they_lift_the_cover(visit, server):
    room = Room(server.url, played("lawn", ["Ann", "Boris"], dealt))
    page = visit(room.link(), size=PHONE)
    for seat, name in ((0, "Ann"), (1, "Boris"), (0, "Ann")):
        expect(page.locator(".cover h2")).to_have_text(f"{name}, it's your turn")
        expect(page.locator('[data-spot^="hand:"]:visible')).to_have_count(0)
        assert not re.search(r"draws (?!a troop)", page.locator("body").inner_text())
        action(page, "uncover").click()
        assert hand(page) == sorted(room.state(seat)["view"]["hand"])
        other = "Boris" if seat == 0 else "Ann"
        assert not re.search(rf"{other} draws (?!a troop)", page.locator(".log").text_content())
        take_a_turn(page)
    page.reload()
    expect(page.locator(".cover h2")).to_have_text("Boris, it's your turn")


def test_an_undo_under_the_cover_shows_no_hand_until_its_owner_asks(visit, server):
    def boris_after_an_undoable_turn(table):
        return turn_after(1, seat=1)(table) and table.undo_point(0, between_people=True) is not None

    room = Room(server.url, played("lawn", ["Ann", "Boris"], boris_after_an_undoable_turn, options={"claims": "end"}))
    page = visit(room.link(), size=PHONE, settings=MANUAL)
    expect(page.locator(".cover h2")).to_have_text("Boris, it's your turn")
    action(page, "undo").click()
    expect(page.locator(".cover h2")).to_have_text("Ann, it's your turn")
    assert page.locator('[data-spot^="hand:"]').count() == 0
    action(page, "uncover").click()
    assert hand(page) == sorted(room.state(0)["view"]["hand"])


def test_under_the_cover_the_player_named_on_it_resigns(visit, server):
    room = Room(server.url, played("lawn", ["Ann", "Boris", "Chen"], dealt))
    page = visit(room.link(), size=PHONE)
    action(page, "uncover").click()
    tap(page, f"hand:{hand(page)[0]}", "lane:5", "deck:troop")
    expect(page.locator(".cover h2")).to_have_text("Boris, it's your turn")
    action(page, "menu").click()
    action(page, "resign").click()
    expect(page.get_by_role("radio", name="Boris")).to_be_checked()
    action(page, "confirm").click()
    expect(page.locator(".cover h2")).to_have_text("Chen, it's your turn")
    expect(page.locator('[data-spot^="hand:"]:visible')).to_have_count(0)
    assert [seat["kind"] == "human" for seat in room.state()["room"]["seats"]] == [True, False, True]


def test_a_player_sees_their_own_draw_before_the_device_is_passed_back_to_the_first_seat(visit, server):
    room = Room(server.url, played("lawn", ["Ann", "Boris"], dealt, options={"first": 1}))
    page = visit(room.link())
    action(page, "uncover").click()
    take_a_turn(page)
    expect(page.locator(".cover h2")).to_have_text("Ann, it's your turn")
    assert page.locator('[data-spot^="hand:"]').count() == 7


def test_troublez_on_a_shared_device_needs_no_cover(visit, server):
    page = visit(Room(server.url, played("troublez", ["Ann", "Boris"], dealt)).link(), settings=MANUAL)
    tap(page, "deck", "row:1", "take:1")
    expect(page.locator(".log")).to_contain_text("Ann takes row 1")
    expect(page.locator(".cover")).to_have_count(0)


def test_a_match_keeps_a_score_sheet_and_each_new_deal_begins_under_the_cover(visit, server):
    table = played("lawn", ["Ann", "Boris"], lambda table: table.game.is_over, length=2)
    page = visit(Room(server.url, table).link())
    expect(page.locator(".ending .sheet tfoot td")).to_have_text([str(score) for score in table.totals])
    action(page, "onward").click()
    action(page, "uncover").click()
    expect(page.locator("h1")).to_have_text("Lawn · 2/2")

    table.next_game()
    table.resign(table.game.to_act)
    from_menu(page, "resign")
    action(page, "confirm").click()
    expect(page.locator(".ending .sheet tfoot td")).to_have_text([str(score) for score in table.totals])
    expect(page.locator(".ending h2")).to_have_text(f"{table.seats[table.winners[0]].name} wins the match!")


def test_a_game_of_bots_can_be_watched_and_skipped_to_its_end(visit):
    page = visit("/new/troublez", settings={"pace": 1})
    page.get_by_label("Seat 1").select_option(label="Easy bot")
    action(page, "start").click()
    expect(page.locator("h1")).to_have_text("Troublez · watching")
    skip, ending = action(page, "skip"), page.locator(".ending")
    while not ending.count():
        expect(skip.or_(ending).first).to_be_visible()
        skip.evaluate_all("(buttons) => buttons[0]?.click()")
    expect(ending).to_contain_text("The last turn is over")


def test_settings_take_effect_at_the_table_and_are_remembered(visit, server):
    page = visit(Room(server.url, played("troublez", ["Ann", "easy"], dealt)).link())
    from_menu(page, "settings")
    page.get_by_role("radio", name="Dark").check()
    page.get_by_role("switch", name="Sounds").check()
    page.get_by_role("radio", name="Русский").check()
    expect(page.locator(".dialog h2")).to_have_text("Настройки")
    expect(page.locator("h1")).to_have_text("Турбозомби")
    page.reload()
    expect(page.locator("h1")).to_have_text("Турбозомби")
    assert page.evaluate("[document.documentElement.lang, getComputedStyle(document.body).colorScheme]") == [
        "ru",
        "dark",
    ]


def test_the_front_page_offers_to_continue_and_a_private_server_does_so_in_a_browser_that_remembers_nothing(
    visit, tmp_path
):
    with Server(tmp_path, "--private") as server:
        first = visit(url=server.url)
        first.get_by_role("button", name="Play Lawn").click()
        cards = hand(first)
        first.get_by_role("link", name="Home").click()
        action(first, "continue").click()
        assert hand(first) == cards
        first.close()

        other = visit(url=server.url)
        action(other, "continue").click()
        assert hand(other) == cards
        other.close()


def test_a_wrong_address_says_so_and_leads_home(visit):
    page = visit(None)
    for path, words in (("/r/nowhere", "no such room"), ("/nowhere", "no page"), ("/new/chess", "no page")):
        page.goto(path)
        expect(page.get_by_role("alert")).to_contain_text(words)
    page.get_by_role("link", name="Home").click()
    expect(action(page, "play")).to_be_visible()


def test_six_players_clocks_can_be_read_on_a_phone(visit, server):
    body = {"game": "troublez", "seats": ["human"] * 6, "clock": {"seconds": 1200}}
    room = http.post(f"{server.url}/api/rooms", json=body).json()["id"]
    names = [f"Александра Петрова {number}" for number in range(6)]
    seats = [http.post(f"{server.url}/api/rooms/{room}/seats", json={"name": name}).json() for name in names]
    page = visit(f"/r/{room}#" + "&".join(f"seat={seat['token']}" for seat in seats), size=PHONE)
    expect(page.locator(".note")).to_have_text([re.compile(r"^\d\d:\d\d$")] * 6)
    measure = "(all) => all.map((it) => [parseFloat(getComputedStyle(it).fontSize), it.scrollWidth - it.clientWidth])"
    assert all(size >= 13 and cut <= 0 for size, cut in page.locator(".note").evaluate_all(measure))
