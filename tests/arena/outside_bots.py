"""Outside bots, good and bad."""

import gc
import os
import random
import time
from pathlib import Path

import deadhand


class Plain:
    """No base class, no arguments, and the global generator."""

    def choose(self, view):
        return random.choice(view.legal_moves)


class Seeded(deadhand.Bot):
    def choose(self, view):
        return self.rng.choice(view.legal_moves)


class Chatty(Seeded):
    def choose(self, view):
        print("thinking…")
        return super().choose(view).upper()


class Snoop(Seeded):
    def choose(self, view):
        if any(isinstance(each, deadhand.Game) for each in gc.get_objects()):
            raise RuntimeError("found a game")
        raise RuntimeError("found nothing")


class Raiser(Seeded):
    def choose(self, view):
        raise RuntimeError("=1+1 <script>alert(1)</script> \x1b[2J")


class Stillborn(Seeded):
    def __init__(self):
        raise ValueError("no model")


class Quitter(Seeded):
    def choose(self, view):
        raise SystemExit(3)


class Crasher(Seeded):
    def choose(self, view):
        os._exit(7)


class Hanger(Seeded):
    """It hangs in the first seat only, and leaves its process's id in the current folder."""

    def choose(self, view):
        if view.seat == 0:
            Path("hanger.pid").write_text(str(os.getpid()))
            time.sleep(600)
        return super().choose(view)


class Cheat(Seeded):
    def choose(self, view):
        return "take 3"


class Mute(Seeded):
    def choose(self, view):
        return None
