"""The tutorials: short scripted positions, one idea each, played by the real rules. Internal."""

from deadhand.coach.lawn import lessons as lawn
from deadhand.coach.troublez import lessons as troublez

__all__: list[str] = []

LESSONS = {
    "lawn": {lesson.id: lesson for lesson in lawn.LESSONS},
    "troublez": {lesson.id: lesson for lesson in troublez.LESSONS},
}
"""Each game's lessons, in the order in which they are taught."""
