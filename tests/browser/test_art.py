"""A drawing that is missing shows as nothing, with no error to give it away."""

import re
from pathlib import Path

import pytest

import deadhand
from deadhand.games import GAMES

WEB = Path(deadhand.__file__).with_name("web")


@pytest.mark.parametrize(
    ("sheet", "use"), [("icons", r'\bicon(?:\(|Button\(|: )"([\w-]+)"'), ("things", r'\bpicture\("([a-z-]+)"')]
)
def test_every_drawing_that_a_page_names_is_on_its_sheet(sheet, use):
    named = {name for path in WEB.rglob("*.js") for name in re.findall(use, path.read_text(encoding="utf-8"))}
    drawn = re.findall(r'<symbol id="([\w-]+)"', (WEB / "art" / f"{sheet}.svg").read_text(encoding="utf-8"))
    assert named
    assert named - set(drawn) == set()


def test_no_two_pictures_share_an_id_and_every_part_that_one_uses_exists():
    paths = [WEB / "art" / "things.svg", *(WEB / "boards" / game / "cards.svg" for game in GAMES)]
    sheets = "".join(path.read_text(encoding="utf-8") for path in paths)
    ids = re.findall(r' id="([\w-]+)"', sheets)
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'href="#([\w-]+)"', sheets)) <= set(ids)


def test_no_shared_file_names_a_game():
    shared = [
        path for path in WEB.rglob("*") if path.suffix in (".js", ".css") and not set(GAMES) & set(path.parts[-3:])
    ]
    naming = [path for path in shared if re.search("|".join(GAMES), path.read_text(encoding="utf-8"))]
    assert naming == [WEB / "boards" / "index.js"]
