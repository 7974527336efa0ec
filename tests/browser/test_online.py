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
    expect(guest.locator(".join-form")).to_be_visible()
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


def test_a_private_link_moves_a_seat_to_another_device_and_leaves_no_token_in_the_address(visit, server):
    room = Room(server.url, played("lawn", NAMES[:2], dealt))
    laptop = visit(room.link(1), url=server.lan_url)
    from_menu(laptop, "hand-over")
    phone = visit(laptop.get_by_label("Private link").input_value(), url=server.lan_url, size=PHONE)
    assert hand(phone) == sorted(room.state(1)["view"]["hand"])
    assert phone.url == server.lan_url + room.path

    stranger = visit(f"{room.path}#seat=made-up")
    expect(stranger.locator("#announcer")).to_contain_text("no longer opens a seat")
    assert hand(stranger) == []


def test_an_abandoned_seat_is_freed_and_a_spectator_takes_it(visit, tmp_path):
    with Server(tmp_path, "--limit", "away_seconds=1") as server:
        room = Room(server.url, played("lawn", NAMES[:2], turn_after(8)))
        cards = sorted(room.state(1)["view"]["hand"])
        host, watcher = visit(room.link(0), url=server.url), visit(room.path, url=server.url)
        from_menu(host, "people")
        host.wait_for_timeout(2000)
        host.get_by_role("button", name="Change").click()
        host.get_by_role("button", name="Free the seat").click()
        action(watcher, "free-seat").click()
        sit_down(watcher, "Chen")
        expect(watcher.locator("h1")).to_have_text("Lawn")
        assert hand(watcher) == cards
        expect(host.locator(".dialog")).to_contain_text("Chen")
        host.close()
        watcher.close()
