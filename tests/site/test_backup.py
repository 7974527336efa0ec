import json
from pathlib import Path

import pytest

from tests.site.rig import Database, Tab, refusal

SAMPLE = Path(__file__).with_name("backup-1.json")


async def views(tab):
    rooms = (await tab.ask("GET /player/rooms"))["rooms"]
    return {room["id"]: (await tab.ask(f"GET /rooms/{room['id']}"))["view"] for room in rooms}


async def test_a_backup_brings_every_game_to_another_device_with_its_clock_and_only_once():
    old, new = await Tab.open(Database(uptime=500)), await Tab.open()
    await old.move(timed := await old.start("lawn", clock={"seconds": 60}))
    await old.ask(f"POST {await old.start()}/resignation")
    old.seconds += 15
    file = await old.ask("GET /backup") | {"browser": {"lessons": 1}}
    assert await new.ask("POST /backup", file) == {"restored": 2, "browser": {"lessons": 1}}
    assert await views(new) == await views(old)
    assert (await new.ask(f"GET {timed}"))["room"]["clocks"]["left"][0] == 45
    assert (await new.ask("POST /backup", file))["restored"] == 0


async def test_restoring_brings_a_game_forward_never_back_and_keeps_both_sides_of_a_fork():
    one, other = await Tab.open(), await Tab.open()
    room = await one.start("lawn", "human")
    await other.ask("POST /backup", first := await one.ask("GET /backup"))
    await one.move(room)
    assert (await one.ask("POST /backup", first))["restored"] == 0
    await other.ask("POST /backup", await one.ask("GET /backup"))
    assert await views(other) == await views(one)

    await one.finish_turn(room)
    await other.ask(f"POST {room}/resignation")
    both = [*(await views(one)).values(), *(await views(other)).values()]
    for restored in (1, 0):
        assert (await other.ask("POST /backup", await one.ask("GET /backup")))["restored"] == restored
    assert sorted(map(json.dumps, (await views(other)).values())) == sorted(map(json.dumps, both))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
async def test_the_first_format_opens_as_a_file_and_as_a_database(encoding):
    text, restored = SAMPLE.read_text(encoding="utf-8"), await Tab.open()
    await restored.ask("POST /backup", text.encode(encoding))
    stored = await views(await Tab.open(Database(json.loads(text)["rooms"])))
    assert await views(restored) == stored
    assert sorted((view["game"], view["is_over"]) for view in stored.values()) == [("lawn", False), ("troublez", True)]


@pytest.mark.parametrize(
    ("damage", "code"),
    [
        (lambda text: text[:-20], "not-one"),
        (lambda text: "[]", "not-one"),
        (lambda text: "[" * 100_000, "not-one"),
        (lambda text: text.replace('"version": 1,', '"version": 2,', 1), "newer"),
        (lambda text: text.replace('"play ', '"play X'), "damaged"),
        (lambda text: text.replace('"chairs"', '"sofas"'), "damaged"),
        (lambda text: text.replace('"rooms"', '"games"'), "damaged"),
        (lambda text: text.replace('"revision": ', '"revision": "x", "was": '), "damaged"),
        (lambda text: text.replace('"updated": ', '"updated": null, "was": '), "damaged"),
    ],
)
async def test_a_bad_file_is_refused_whole(damage, code):
    tab, file = await Tab.open(), damage(SAMPLE.read_text(encoding="utf-8")).encode()
    assert await refusal(tab.ask("POST /backup", file)) == (422, f"site.backup.{code}")
    assert tab.database.rooms == {}
