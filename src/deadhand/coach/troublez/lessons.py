"""The lessons of Troublez: flipping, ends, rows and the bust; then hordes; then each action card, and the end."""

from deadhand.coach.lessons.lesson import Lesson, Step
from deadhand.games.troublez.positions import position

_FLIP = Step("flip-again", "flip", shows="back")

LESSONS = (
    Lesson(
        "flip",
        "troublez-R",
        position(deck="R1 G3"),
        (
            Step("flip.flip", "flip", shows="back → R1"),
            Step("flip.place", "place 1", shows="R1"),
            _FLIP,
            Step("flip.higher", "place 1", shows="R1 + G3"),
            Step("flip.take", "take 1", shows="R1 G3 → avatar-human"),
        ),
    ),
    Lesson(
        "ends",
        "troublez-B",
        position(["G3"], deck="R1 B4"),
        (
            _FLIP,
            Step("ends.left", "place 1", shows="R1 + G3"),
            _FLIP,
            Step("ends.right", "place 1", shows="R1 G3 + B4", quiz=True),
            Step("ends.take", "take 1", shows="R1 G3 B4 → avatar-human"),
        ),
        moral="R1 < G3 < B4",
    ),
    Lesson(
        "rows",
        "troublez-G",
        position(["R2 B4"], deck="G3 R5"),
        (
            _FLIP,
            Step("rows.number", "place 2", shows="R2 ✕ G3 B4"),
            _FLIP,
            Step("rows.colour", "place 2", shows="R2 B4 ✕ R5 | G3 + R5", quiz=True),
            Step("rows.take", "take 2", replies=("take 1",), shows="G3 R5 → avatar-human"),
        ),
    ),
    Lesson(
        "bust",
        "bust",
        position(["R2 G4", "B3", "G1 B5"], deck="R3"),
        (Step("bust.flip", "flip", replies=("take 1",), shows="back → bust"),),
        moral="R3 → bust",
    ),
    Lesson(
        "collect",
        "troublez-B",
        position(["R1 G2 B4", "G4", "B2 R5"], ["R3", "G1"], to_act=1),
        (Step("collect.take", "take 3", shows="B2 R5 > G4", quiz=True),),
        opening=("take 1",),
    ),
    Lesson(
        "horde",
        "horde",
        position(["G2 B4", "R3"], ["R3 G3 B3 G5", "R1 B2"]),
        (
            Step("horde.take", "take 2", shows="R3 G3 B3 + R3", quiz=True),
            Step("horde.form", "horde 3", replies=("take 1",), shows="R3 G3 B3 R3 = horde"),
        ),
        moral="horde = 10",
    ),
    Lesson(
        "run",
        "horde",
        position(["G4", "R2 B5"], ["R1 G2 B3 G5", "R4 B2"]),
        (
            Step("run.take", "take 1", shows="R1 G2 B3 ? G5", quiz=True),
            Step("run.form", "horde run", replies=("take 2",), shows="R1 G2 B3 G4 G5 = horde"),
        ),
        moral="horde = 10",
    ),
    Lesson(
        "barricade",
        "BARRICADE",
        position(["R1 G5", "B2", "G4"], deck="BARRICADE G2"),
        (
            _FLIP,
            Step("barricade.cover", "cover 1 G5", shows="BARRICADE → G5"),
            _FLIP,
            Step("barricade.place", "place 1", shows="R1 BARRICADE + G2", quiz=True),
            Step("barricade.take", "take 1", shows="R1 G5 G2 → avatar-human"),
        ),
    ),
    Lesson(
        "axe",
        "AXE",
        position(["R2 AXE G4"], ["G1 B2 G2", "R3"]),
        (
            Step("axe.take", "take 1", shows="R2 AXE G4 → avatar-human"),
            Step("axe.use", "axe 1", shows="AXE → ✕ G1"),
        ),
    ),
    Lesson(
        "net",
        "NET",
        position(["B1 NET"], ["R4 G4 B4", "R2 G4 B5"]),
        (
            Step("net.take", "take 1", shows="B1 NET → avatar-human"),
            Step("net.use", "net 4 p2", shows="R4 G4 B4 + NET G4", quiz=True),
            Step("net.form", "horde 4", shows="R4 G4 B4 G4 = horde"),
        ),
    ),
    Lesson(
        "shotgun",
        "SHOTGUN",
        position(["SHOTGUN G5"], ["R2", "R2 G2 B2 G4", "R1 B2 G3 R5"]),
        (
            Step("shotgun.take", "take 1", shows="SHOTGUN G5 → avatar-human"),
            Step("shotgun.use", "shotgun 2", shows="SHOTGUN → ✕ B2 ✕ B2", quiz=True),
        ),
    ),
    Lesson(
        "end",
        "trophy",
        position(["R1 G3", "B5"], ["G3 B5", "R2 G2 B1"], deck="B4", last=True, hordes=[2, 2]),
        (
            Step("end.flip", "flip", shows="back"),
            Step("end.place", "place 1", shows="R1 G3 + B4", quiz=True),
            Step("end.take", "take 1", replies=("take 2",), shows="R1 G3 B4 → trophy", quiz=True),
        ),
        moral="horde = 10 | G2 = 1",
    ),
)
