"""Friends on devices of their own, over plain HTTP as on a home network."""

import re

import pytest
from playwright.sync_api import expect

from harness.browser.launch import PHONE, Server, http
from harness.browser.party import DEVICE, NAMES, make_room, play_across_a_restart, sit_down
from harness.browser.playing import action, from_menu, hand
from harness.browser.rooms import Room, dealt, played, turn_after
from harness.browser.tapping import tap


@pytest.fixture
def pair(visit, server):
    """Ann and Boris on two devices, with Ann to play in a game of Lawn."""
    room = Room(server.url, played("lawn", NAMES[:2], turn_after(8)))
    return room, *(visit(room.link(seat), url=server.lan_url) for seat in (0, 1))


def play_a_card(page, room):
    _, card, lane = next(move for move in room.state(0)["view"]["legal_moves"] if move[-1].isdigit()).split()
    tap(page, f"hand:{card}", f"lane:{lane}")
    return card


@pytest.mark.parametrize(("game", "players", "copies"), [("lawn", 3, None), ("troublez", 4, 1)])
def test_a_browser_to_a_seat_finishes_and_agrees_though_the_server_is_killed_midway(
    visit, tmp_path, expected_errors, game, players, copies
):
    """The short form, with a thin deck of Troublez. `python -m benchmarks browsers` plays the whole one."""
    expected_errors.append("WebSocket connection .* failed")
    with Server(tmp_path) as server:
        pages = [visit(None, url=server.lan_url, **DEVICE) for _ in range(players)]
        assert play_across_a_restart(server, pages, game, copies).players == players


def test_a_friend_joins_by_code_and_the_link_is_copied_without_a_secure_context(visit, server):
    host, friend = visit(None, url=server.lan_url), visit(url=server.lan_url, size=PHONE)
    link = make_room(host, clock="5 min + 5 s a turn")
    assert not host.evaluate("isSecureContext")
    assert link.startswith(server.lan_url)
    expect(host.get_by_alt_text("QR code")).to_be_visible()
    action(host, "copy").click()
    expect(host.locator(".toast")).to_have_text("Copied.")

    code = host.locator(".room-code").inner_text()
    friend.get_by_label("Room code").fill(f" {code[:3].lower()} {code[3:]}")
    friend.keyboard.press("Enter")
    expect(friend.locator(".terms")).to_contain_text("5 min + 5 s a turn")
    sit_down(friend, "Boris")

    expect(host).to_have_title("● Your turn · Lawn · Deadhand")
    expect(friend).to_have_title("Lawn · Deadhand")
    assert not set(hand(host)) & set(hand(friend))
    expect(friend.locator(".board")).to_contain_text(re.compile(r"4:[0-5]\d"))
    expect(friend.locator(".board")).to_contain_text("5:00")


def test_a_guest_has_their_seat_though_the_answer_to_sitting_down_is_lost_and_a_slower_one_is_told(
    visit, expected_errors
):
    expected_errors.append("ERR_FAILED")
    host = visit(None)
    link = make_room(host)
    guest, slower = visit(link), visit(link)
    slower.get_by_label("Your name").fill("Ch")
    guest.route("**/seats", lambda route: (route.fetch(), route.abort()), times=1)
    sit_down(guest, "Boris")
    assert len(hand(guest)) == 7
    expect(slower.locator(".dialog")).to_contain_text("Every seat is taken")
    expect(guest.locator(".toast.error")).to_have_count(0)


def test_a_player_is_warned_before_their_time_runs_out(visit, server):
    body = {"game": "lawn", "seats": ["human", "easy"], "clock": {"seconds": 300}}
    room = http.post(f"{server.url}/api/rooms", json=body).json()["id"]
    token = http.post(f"{server.url}/api/rooms/{room}/seats", json={"name": "Ann"}).json()["token"]
    page = visit(None)
    page.clock.install()
    page.goto(f"/r/{room}#seat={token}")
    hand(page)
    expect(page.locator(".toast")).to_have_count(0)
    page.clock.fast_forward(291_000)
    expect(page.locator("#announcer")).to_have_text("10 seconds left!")


def test_the_host_lists_a_room_frees_a_seat_and_fills_the_rest_with_bots(visit):
    host = visit(None)
    room = make_room(host, "troublez", 3).rpartition("/")[2]
    guest = visit()
    listed = guest.locator(f'.joining a[href="/r/{room}"]')
    expect(guest.locator(".joining")).to_be_visible()
    expect(listed).to_have_count(0)
    host.get_by_role("switch", name="List on the home page").check()
    guest.reload()
    listed.click()
    sit_down(guest, "Boris")
    expect(guest.get_by_role("button", name="Add a bot")).to_have_count(0)

    host.get_by_role("button", name="Change").click()
    host.get_by_role("button", name="Free the seat").click()
    action(host, "confirm").click()
    expect(guest.locator(".join-form")).to_be_visible()
    expect(guest.get_by_role("alert")).to_contain_text("was taken from you")
    for seat, bot in ((1, "Easy bot"), (2, "Medium bot")):
        host.locator(f'.seat[data-key="{seat}"]').get_by_role("button", name="Add a bot").click()
        host.get_by_role("button", name=bot).click()
    expect(host.locator(".board")).to_contain_text("Medium bot")
    expect(guest.locator("h1")).to_have_text("Troublez · watching")


def test_a_take_back_needs_the_other_players_consent(pair):
    room, ann, boris = pair
    card = play_a_card(ann, room)
    expect(action(ann, "undo")).to_be_enabled()
    action(ann, "undo").click()
    expect(boris.get_by_role("alert")).to_have_text("Ann would like to take back a move.")
    action(boris, "decline").click()
    expect(ann.locator(".toast")).to_have_text("Boris said no.")
    assert card not in hand(ann)

    action(ann, "undo").click()
    action(boris, "agree").click()
    expect(ann.locator(f'[data-spot="hand:{card}"]')).to_be_visible()
    assert card in room.state(0)["view"]["hand"]


def test_players_react_resign_and_agree_on_a_rematch_while_a_spectator_follows(visit, server, pair):
    room, ann, boris = pair
    watcher = visit(room.path, url=server.lan_url)
    assert hand(watcher) == []
    expect(ann.locator(".table-news")).to_have_text("1 spectator")
    ann.get_by_role("button", name="Reactions").click()
    ann.get_by_role("button", name="Wow!").click()
    expect(boris.locator("#announcer")).to_have_text("Ann: Wow!")

    from_menu(boris, "resign")
    action(boris, "confirm").click()
    for page, headline in ((ann, "You win!"), (boris, "Ann wins!"), (watcher, "Ann wins!")):
        expect(page.locator(".ending h2")).to_have_text(headline)
    expect(ann.locator(".verdict")).to_have_text("Boris resigns.")

    action(boris, "onward").click()
    ann.locator(".ending").get_by_role("button", name="Agree").click()
    for page in (ann, boris, watcher):
        expect(page).not_to_have_url(re.compile(room.id))
    assert len(hand(ann)) == len(hand(boris)) == 7
    expect(boris).to_have_title(re.compile("Your turn"))


def test_a_dropped_network_shows_on_both_sides_and_mends_itself(pair, expected_errors):
    expected_errors.append("WebSocket connection .* failed")
    room, ann, boris = pair
    hand(boris)
    boris.context.set_offline(True)
    expect(boris.get_by_role("alert")).to_contain_text("Reconnecting")
    play_a_card(ann, room)
    expect(ann.locator(".log li").last).to_contain_text("You play")
    boris.context.set_offline(False)
    expect(boris.locator(".log li").last).to_contain_text("Ann plays")
    expect(ann.locator(".board")).not_to_contain_text("away")
    boris.goto("/")
    expect(ann.locator(".board")).to_contain_text("away")


def test_a_private_link_brings_every_game_to_another_device_until_it_is_revoked(visit, server):
    rooms = [Room(server.url, played("lawn", NAMES[:2], dealt, seed)) for seed in (1, 2)]
    laptop = visit(None, url=server.lan_url)
    for room in rooms:
        laptop.goto(room.link(1))
        hand(laptop)
    from_menu(laptop, "hand-over")
    phone = visit(laptop.get_by_label("Private link").input_value(), url=server.lan_url, size=PHONE)
    action(phone, "confirm").click()
    assert hand(phone) == sorted(room.state(1)["view"]["hand"])
    assert phone.url == laptop.url == server.lan_url + room.path
    other_tab = phone.context.new_page()
    other_tab.goto("/games")
    expect(other_tab.locator(".room-line")).to_have_count(2)

    action(laptop, "revoke").click()
    action(laptop, "confirm").click()
    expect(phone.locator("h1")).to_have_text("Lawn · watching")
    expect(phone.locator('[data-spot^="hand:"]')).to_have_count(0)
    laptop.reload()
    assert len(hand(laptop)) == 7

    stranger = visit(f"{room.path}#seat=made-up")
    expect(stranger.locator("#announcer")).to_contain_text("no longer opens a seat")
    assert hand(stranger) == []


def test_a_rematch_agreed_while_its_proposer_is_on_the_front_page_is_theirs(pair):
    room, ann, boris = pair
    from_menu(ann, "resign")
    action(ann, "confirm").click()
    action(ann, "onward").click()
    expect(ann.locator(".ending .offer")).to_contain_text("A rematch is waiting for Boris.")
    ann.goto("/")
    expect(ann.locator(".unfinished")).to_contain_text("A rematch is waiting for Boris.")
    boris.locator(".ending").get_by_role("button", name="Agree").click()
    expect(boris).not_to_have_url(re.compile(room.id))
    ann.reload()
    action(ann, "continue").click()
    assert len(hand(ann)) == 7
    assert ann.url == boris.url


def test_an_absent_players_seat_is_only_lent_and_one_tap_takes_it_back(visit, tmp_path):
    with Server(tmp_path, "--limit", "away_seconds=1") as server:
        room = Room(server.url, played("lawn", NAMES[:2], turn_after(8)))
        ann, boris = (visit(room.link(seat), url=server.url, size=PHONE) for seat in (0, 1))
        cards = hand(boris)
        boris.goto("/")
        from_menu(ann, "people")
        ann.wait_for_timeout(2000)
        ann.get_by_role("button", name="Change").click()
        expect(ann.get_by_role("button", name="Free the seat")).to_have_count(0)
        ann.get_by_role("button", name="Easy bot").click()
        action(ann, "confirm").click()
        expect(ann.locator('.seat[data-key="1"]')).to_contain_text("lent to a bot")

        boris.reload()
        expect(boris.locator(".unfinished")).to_contain_text("Your seat: lent to a bot.")
        action(boris, "continue").click()
        action(boris, "return").click()
        expect(ann.locator(".seat-changes p")).to_have_text(
            [re.compile("from a record"), re.compile("A bot plays for Boris"), re.compile("Boris is back")]
        )
        expect(boris.locator(".offer")).to_have_count(0)
        assert hand(boris) == cards
        ann.close()
        boris.close()


def test_a_seat_of_an_imported_game_is_given_up_and_the_guest_who_takes_it_is_warned(visit, server):
    room = Room(server.url, played("lawn", NAMES[:2], turn_after(8)))
    cards = sorted(room.state(1)["view"]["hand"])
    host, watcher = visit(room.link()), visit(room.path)
    from_menu(host, "people")
    host.locator('.seat[data-key="1"] [data-action="give-up"]').click()
    action(host, "confirm").click()
    action(watcher, "free-seat").click()
    expect(watcher.locator(".dialog")).to_contain_text("can have seen every card")
    sit_down(watcher, "Chen")
    expect(watcher.locator("h1")).to_have_text("Lawn")
    expect(watcher.locator('[data-spot^="hand:"]')).to_have_count(7)
    assert hand(watcher) == cards
    expect(watcher.locator(".seen-line")).to_be_visible()
    expect(host.locator(".dialog")).to_contain_text("Chen")
