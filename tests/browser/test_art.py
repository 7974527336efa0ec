"""A drawing that is missing shows as nothing, with no error to give it away."""

import re
from pathlib import Path

import pytest

import deadhand

WEB = Path(deadhand.__file__).with_name("web")


@pytest.mark.parametrize(
    ("sheet", "use"), [("icons", r'\bicon(?:\(|Button\(|: )"([\w-]+)"'), ("things", r'\bpicture\("([a-z-]+)"')]
)
def test_every_drawing_that_a_page_names_is_on_its_sheet(sheet, use):
    named = {name for path in WEB.rglob("*.js") for name in re.findall(use, path.read_text(encoding="utf-8"))}
    drawn = re.findall(r'<symbol id="([\w-]+)"', (WEB / "art" / f"{sheet}.svg").read_text(encoding="utf-8"))
    assert named
    assert named - set(drawn) == set()
