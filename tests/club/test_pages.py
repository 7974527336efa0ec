"""The leaderboard and a player's page: what they say, and to whom."""

import json

from deadhand.club import answers, pages
from deadhand.rooms.answers import play, players, reference
from deadhand.server.storage import schema
from tests.rooms.rig import Person, Site, refusal


def board(club, key=None, **more):
    return club.ask(answers.leaderboard, key, game="lawn", **more)


def test_the_established_come_before_the_provisional_and_the_unlisted_nowhere(club, monkeypatch):
    for number in range(10):
        club.win(*["Ann", "Bo"][:: 1 if number % 3 else -1])
    club.win("New", "Shy")
    for name in ("Ann", "Bo", "New"):
        club.join(name)
    lines = board(club)["players"]
    assert {each["name"]: (each["provisional"], each["played"], each["won"]) for each in lines} == {
        "Ann": (False, 10, 6),
        "Bo": (False, 10, 4),
        "New": (True, 1, 1),
    }
    assert lines[2]["rating"] > lines[0]["rating"] > lines[1]["rating"]
    assert [board(club, each["name"])["own"] for each in lines] == lines
    assert (board(club, "Shy")["own"]["rank"], board(club)["own"]) == (None, None)
    monkeypatch.setattr(pages, "LEADERS", 2)
    assert [(it["players"], it["more"]) for it in (board(club), board(club, start=2))] == [
        (lines[:2], True),
        (lines[2:], False),
    ]


def test_a_page_has_the_graph_the_games_and_the_score_against_each(club, monkeypatch):
    rooms = [club.win("Ann", "Bo"), club.win("Bo", "Ann"), club.win("Cy", "Ann", "Bo")]
    graph, games = club.page("Ann")["graph"], club.page("Ann", answer=answers.player_games)["games"]
    assert graph == [1500, *(each["rating"] for each in games[::-1])]
    assert 1500 + sum(each["change"] for each in games) == graph[-1]
    assert [(each["room"], each["place"]) for each in games] == [*zip(rooms[::-1], (2, 2, 1), strict=True)]
    assert club.ask(answers.own_result, "Ann", room=rooms[0])["result"]["change"] == graph[1] - 1500 > 0
    assert club.ask(answers.own_result, "Cy", room=rooms[0])["result"] is None
    assert club.page("Ann", answer=answers.player_opponents)["opponents"] == [
        {"id": None, "name": "Bo", "won": 1, "drawn": 1, "lost": 1},
        {"id": None, "name": "Cy", "won": 0, "drawn": 0, "lost": 1},
    ]
    monkeypatch.setattr(pages, "GAMES", 2)
    assert club.page("Ann", answer=answers.player_games) == {"games": games[:2], "more": True}
    assert club.page("Ann", answer=answers.player_games, before=games[1]["number"])["games"] == games[2:]


def test_strangers_learn_nothing_of_someone_unlisted(club):
    ann, _ = club.join("Ann"), club.join("Bo")
    public, private = club.win("Ann", "Bo"), club.win("Ann", "Shy")
    parts = (answers.player_page, answers.player_games, answers.player_opponents)
    told = json.dumps([board(club), *(club.ask(part, "Bo", member=ann, game="lawn") for part in parts)])
    assert public in told
    assert not [secret for secret in (private, "Shy", club.id_of("Shy"), *club.player("Ann")) if secret in told]
    for part in parts:
        assert refusal(club, part, key="Ann", member=club.id_of("Shy"), game="lawn") == (404, "club.no-member")
    club.service.lists_publicly = False
    assert (board(club)["players"], board(club, "Ann")["own"]["played"]) == ([], 2)
    assert refusal(club, answers.player_page, member=ann, game="lawn") == (404, "club.no-member")


def test_a_public_id_opens_no_seat(club):
    ann, _ = club.rated("Ann", "Bo")
    public = club.id_of("Ann")
    for claim in (public, f"p:{public}", *club.player("Ann")):
        assert refusal(Person(club, ann.id, claim), play.resign) == (401, "server.no-token")
        assert Person(club, ann.id, key=claim).state["mine"] == []
        assert club.ask(players.adopt, "Eve", rooms=[{"id": ann.id, "token": claim}])["adopted"] == []


def test_a_new_name_shows_in_past_and_present_games(club):
    past, (ann, bo) = club.win("Ann", "Bo"), club.rated("Ann", "Bo")
    club.ask(answers.change_member, "Ann", name=" Аня ")
    assert [Person(club, room).room["seats"][0]["name"] for room in (past, ann.id)] == ["Аня", "Аня"]
    ann.move()
    assert bo.room["seats"][0]["name"] == "Аня"


def test_no_two_listed_names_look_alike(club):
    club.join("Papa")
    for name in ("papa", "Рара", "Ｐａｐａ"):
        assert refusal(club, answers.change_member, key="Bo", name=name, listed=True) == (409, "club.name-taken")
        assert club.ask(answers.own_member, "Bo")["member"] is None
    club.ask(answers.change_member, "Bo", name="papa")
    assert [each["name"] for each in club.rated("Papa", "Bo")[0].room["seats"]] == ["Papa (1)", "papa (2)"]


def test_erasing_takes_the_name_from_everywhere_and_leaves_the_opponents_their_ratings(club):
    old, (_, bo) = club.join("Secret"), club.rated("Secret", "Bo")
    past = club.win("Bo", "Secret")
    club.seek("Secret")
    before = club.page("Bo")
    club.ask(answers.erase_member, "Secret")
    assert not [table for table in schema.metadata.sorted_tables if "Secret" in str(club.store.rows(table))]
    assert refusal(club, answers.player_page, member=old, game="lawn") == (404, "club.no-member")
    assert club.page("Bo") == before
    bo.ask(play.resign)
    assert club.page("Bo")["played"] == 2
    for name in ("Bo", "Secret"):
        rematch = club.seat_of(name, past).ask(play.agree, kind="rematch")["room"]["rematch"]
    assert not Person(club, rematch).room["rated"]
    assert club.join("Secret") != old and club.page("Secret")["rating"] is None


def test_a_full_club_says_so_and_still_serves_its_members(club):
    club.service.most_members = 2
    club.win("Ann", "Bo")
    assert refusal(club, answers.change_member, key="Cy", name="Cy") == (409, "club.full")
    club.join("Ann")
    club.ask(answers.erase_member, "Bo")
    assert club.join("Cy")


def test_only_a_club_says_that_it_is_one(club):
    assert [site.ask(reference.info)["club"] for site in (club, Site())] == [True, False]
