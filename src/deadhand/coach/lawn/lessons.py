"""The lessons of Lawn: the turn, formations and winning; then proofs and ties; then each special."""

from deadhand.coach.lessons.lesson import Lesson, Step
from deadhand.games.lawn.positions import position

_PLAIN = {"specials": False}
_RIVAL_HAND = "A1 A2 B1 B2 P1 Y1 O1"


def _eat(lane: int) -> Step:
    return Step("eat", f"claim {lane}", shows="brain → brain-eaten")


def _draw(*replies: str) -> Step:
    return Step("draw", "draw troop", replies=replies, shows="back")


LESSONS = (
    Lesson(
        "turn",
        "lawn-G",
        position(hands=["G7 Y2 Y9 O4 P5 B3 A6", _RIVAL_HAND], tops="G8 B6", options=_PLAIN),
        (
            Step("turn.play", "play G7 5", shows="G7 → brain"),
            _draw("play B2 5", "draw troop"),
            Step("turn.again", "play G8 5", shows="G7 + G8"),
        ),
        moral="G7 G8 G9 → brain",
    ),
    Lesson(
        "brain",
        "brain",
        position({5: "G7 G8 | B2 A5 Y3"}, ["G9 Y2 Y9 O4 P5 B3 A6", "A1 A2 B1 B4 P1 Y1 O1"], options=_PLAIN),
        (Step("brain.play", "play G9 5", shows="G7 G8 + G9"), _eat(5)),
        moral="G7 G8 G9 > B2 A5 Y3",
    ),
    Lesson(
        "formations",
        "lawn-P",
        position(
            {3: "Y4 P5 | A10 B9 G3", 5: "P2 P9 | B6 A7 G8", 7: "O3 Y3 | A4 A6 A9"},
            ["G1 Y8 O6 O10 P7 B3 B10", _RIVAL_HAND],
            options=_PLAIN,
        ),
        (
            Step("formations.straight", "play O6 3", shows="Y4 P5 O6 > A10 B9 G3"),
            _eat(3),
            _draw("play A1 1", "draw troop"),
            Step("formations.flush", "play P7 5", shows="P2 P9 P7 > B6 A7 G8", quiz=True),
            _eat(5),
            _draw("play B1 1", "draw troop"),
            Step("formations.set", "play B3 7", shows="O3 Y3 B3 > A4 A6 A9", quiz=True),
            _eat(7),
        ),
        moral="G4 G5 G6 > O3 Y3 B3",
    ),
    Lesson(
        "win",
        "trophy",
        position(
            {3: "O7 O8 O9 | B3 A4", 4: "G6 Y6 P6 | A7 B9 G1", 5: "Y3 Y4 | B8 A8 P8", 8: "P2 G9 | B4 B5 B6"},
            ["G2 G10 Y5 O2 P4 P10 A3", _RIVAL_HAND],
            eaten={3: 0, 4: 0, 8: 1},
            options=_PLAIN,
        ),
        (Step("win.play", "play Y5 5", shows="brain brain brain = trophy", quiz=True), _eat(5)),
        moral="brain-eaten brain-eaten brain-eaten = trophy",
    ),
    Lesson(
        "proof",
        "brain-scared",
        position(
            {2: "G10 | A10", 4: "O4 O5 O6 | A8 A9", 7: "G7 Y7 | B5"},
            ["G2 Y3 Y9 P4 P8 B8 A7", _RIVAL_HAND],
            options=_PLAIN,
        ),
        (
            Step("proof.look", look="brain:4", shows="O4 O5 O6 < A7 A8 A9"),
            Step("proof.play", "play A7 7", shows="G7 Y7 + A7"),
            Step("proof.eat", "claim 4", shows="✕ A7 A8 A9 ✕ A10"),
        ),
        moral="brain-scared → brain-eaten",
    ),
    Lesson(
        "ties",
        "lawn-Y",
        position({3: "G6 P6 | B4 A4 O4", 6: "Y8 Y9 | B9 B10"}, ["G2 Y10 O2 O6 P3 P9 A5", _RIVAL_HAND], options=_PLAIN),
        (
            Step("ties.sum", "play O6 3", shows="G6 P6 O6 > B4 A4 O4", quiz=True),
            _eat(3),
            _draw("play A1 1", "draw troop"),
            Step("ties.first", "play Y10 6", shows="Y8 Y9 Y10 = B8 B9 B10", quiz=True),
            _eat(6),
        ),
    ),
    Lesson(
        "sunflowers",
        "SUN",
        position(
            {3: "P3 P4 | B7 A7 G7", 6: "O9 O10 | B5 A5 Y5"},
            ["G2 Y6 O5 P9 B10 SUN TWIN", "A1 A2 B1 B2 P1 Y1 FOG"],
        ),
        (
            Step("sunflowers.sun", "play SUN 3", shows="SUN = P2"),
            _eat(3),
            Step("sunflowers.draw", "draw special", replies=("play FOG 9", "draw troop"), shows="back-special"),
            Step("sunflowers.twin", "play TWIN 6", shows="TWIN = O8", quiz=True),
            _eat(6),
        ),
    ),
    Lesson(
        "characters",
        "DAVE",
        position({5: "G5 G7 | B10 A10 P10"}, ["G2 Y6 O5 P9 B8 DAVE ZOMBOSS", _RIVAL_HAND]),
        (Step("characters.play", "play DAVE 5", shows="G5 DAVE G7"), _eat(5)),
        moral="DAVE ✕ ZOMBOSS",
    ),
    Lesson(
        "fog",
        "FOG",
        position({4: "G10 Y9 P7 | B3 B4 B5"}, ["G2 Y6 O5 P9 B8 A6 FOG", _RIVAL_HAND]),
        (Step("fog.play", "play FOG 4", shows="FOG G10 Y9 P7 > B3 B4 B5"), _eat(4)),
    ),
    Lesson(
        "pool",
        "POOL",
        position({5: "O5 O6 O7 | B9 A9"}, ["G2 Y6 O8 P4 B8 A6 POOL", "A1 A2 B1 B2 P1 Y1 G9"]),
        (
            Step("pool.play", "play POOL 5", shows="POOL = back back back back"),
            _draw("play G9 5", "draw troop"),
            Step("pool.fill", "play O8 5", shows="O5 O6 O7 + O8", quiz=True),
            _eat(5),
        ),
    ),
    Lesson(
        "shovel",
        "SHOVEL",
        position({5: "G9 Y9 P9 | B3 B4 B5", 2: "B6 | A3"}, ["G2 Y6 O5 P4 B8 A6 SHOVEL", _RIVAL_HAND]),
        (Step("shovel.play", "play SHOVEL B4", shows="SHOVEL → ✕ B4"), _eat(5)),
    ),
    Lesson(
        "glove",
        "GLOVE",
        position({3: "G4 | Y7 A7", 6: "Y5 Y6 | B8 A8 O8"}, ["G2 Y3 O5 P4 B9 A6 GLOVE", _RIVAL_HAND]),
        (Step("glove.play", "play GLOVE Y7 6", shows="Y5 Y6 + GLOVE Y7"), _eat(6)),
    ),
    Lesson(
        "barrow",
        "BARROW",
        position({3: "P8 G3 | B7", 6: "G8 O8 | A3 A6 A9"}, ["G2 Y3 O5 P4 B9 A5 BARROW", _RIVAL_HAND]),
        (Step("barrow.play", "play BARROW P8 6", shows="G8 O8 + BARROW P8"), _eat(6)),
    ),
    Lesson(
        "plantern",
        "PLANTERN",
        position({5: "G7 G8 | B7"}, ["G1 Y2 O5 P4 B9 A5 PLANTERN", _RIVAL_HAND], tops="G9 O9 DAVE"),
        (
            Step("plantern.play", "play PLANTERN", shows="PLANTERN → back back back"),
            Step("plantern.troop", "draw troop", shows="back"),
            Step("plantern.troop", "draw troop", shows="back"),
            Step("plantern.special", "draw special", shows="back-special"),
            Step("plantern.return", "return G1", shows="G1 → back"),
            Step("plantern.return", "return Y2", shows="Y2 → back"),
        ),
        moral="trophy",
    ),
)
