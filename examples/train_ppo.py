"""Train a Troublez player with sb3-contrib's MaskablePPO, and enter it in the arena.

pip install ".[rl]" sb3-contrib
python examples/train_ppo.py
deadhand arena troublez --seats examples.train_ppo:Agent,random --games 400 --seed 1
"""

from functools import cache

from sb3_contrib import MaskablePPO

import deadhand
from deadhand.rl import Encoding, gymnasium_env

MODEL = "ppo_troublez.zip"


@cache
def trained() -> tuple[MaskablePPO, Encoding]:
    return MaskablePPO.load(MODEL, device="cpu"), Encoding("troublez", players=2)


class Agent(deadhand.Bot):
    def choose(self, view: deadhand.View) -> str:
        model, encoding = trained()
        action, _ = model.predict(encoding.observe(view), action_masks=encoding.mask(view), deterministic=True)
        return encoding.move(action)


if __name__ == "__main__":
    env = gymnasium_env("troublez", opponents="random")
    MaskablePPO("MlpPolicy", env, gamma=1.0, batch_size=256, seed=1, device="cpu", verbose=1).learn(100_000).save(MODEL)
