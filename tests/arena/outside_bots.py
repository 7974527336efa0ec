"""Outside bots, good and bad."""

import ctypes
import gc
import os
import random
import signal
import subprocess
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


class Parent(Seeded):
    """It starts a child, a fork that holds its pipes, and a daemon, notes their ids and its own, and then `ends`."""

    def choose(self, view):
        child = subprocess.Popen(["sleep", "600"])
        if not (fork := os.fork()):
            time.sleep(600)
            os._exit(0)
        daemon = subprocess.check_output("sleep 600 >/dev/null & echo $!", shell=True, start_new_session=True)
        Path("family.tmp").write_text(f"{os.getpid()} {child.pid} {fork} {int(daemon)}")
        Path("family.tmp").rename("family.pids")
        self.choose = super().choose
        return self.ends(view)

    def ends(self, view):
        return self.choose(view)


class RaisingParent(Parent):
    def ends(self, view):
        raise RuntimeError


class CheatingParent(Parent):
    def ends(self, view):
        return "take 3"


class ExitingParent(Parent):
    def ends(self, view):
        os._exit(0)


class KilledParent(Parent):
    def ends(self, view):
        os.kill(os.getpid(), signal.SIGKILL)


class FrozenParent(Parent):
    def ends(self, view):
        ctypes.PyDLL(None).sleep(600)  # Native code that keeps the interpreter lock.


class SleepingParent(Parent):
    def ends(self, view):
        time.sleep(600)


class Tuned:
    """It tells its keywords by raising them."""

    def __init__(self, depth=0, C=0, name="", fast=False):
        self.given = depth, C, name, fast

    def choose(self, view):
        raise RuntimeError(repr(self.given))


class Reader(Seeded):
    """It plays from a file, and with `spoil` overwrites it, as a trainer would."""

    def __init__(self, model, spoil=False, seed=None):
        super().__init__(f"{seed} {Path(model).read_text()}")
        if spoil:
            Path(model).write_text("a later checkpoint")
