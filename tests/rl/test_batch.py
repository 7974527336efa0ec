import pytest

from deadhand.bots.lawn.kernel import layout as at
from deadhand.games import settle_options
from deadhand.games.lawn.cards import CARDS
from deadhand.rl import BatchEnv
from deadhand.rl.adapter import Adapter
from deadhand.rl.rewards import rewards
from tests.playing import every_setup

SIZE = 6


class Shadow:
    """One game of a batch, played by the Python rules with the cards that the kernel drew."""

    def __init__(self, env, row, name, options):
        self.env, self.row, self.name = env, row, name
        self.game = Adapter(name).unfolding(env.players, settle_options(name, env.players, options))
        for seat in range(env.players if name == "lawn" else 0):
            for card in range(60):
                if env._states[row, at.TROOPS_HELD + seat] >> card & 1:
                    self.game.reveal(CARDS[card])

    def follow(self, move, before, after):
        """False if the game ended on a flip, whose card the new game has already replaced."""
        self.game.play(move)
        if not self.game.odds():
            return True
        if self.name == "lawn":
            deck = move == "draw special"
            self.game.reveal(CARDS[before[at.DECK + 60 * deck + before[at.DECK_SIZE + deck] - 1]])
            return True
        if after is None:
            return False
        left = dict(zip(self.game.cards, after[self.env.encoding.fields["deck"]], strict=True))
        self.game.reveal(next(card for card, count in self.game.odds().items() if left[card] < count))
        return True


@every_setup
def test_a_batch_keeps_in_lock_step_with_the_rules_and_their_encoding(name, players, options):
    keep_in_lock_step(name, players, options, version=1)


@pytest.mark.parametrize("colours", ["once-per-row", "not-adjacent"])
@pytest.mark.parametrize("joins", ["either-end", "right-end"])
def test_so_does_a_batch_in_version_two_at_either_value_of_joins(joins, colours):
    keep_in_lock_step("troublez", 2, {"joins": joins, "colours": colours}, version=2)


def keep_in_lock_step(name, players, options, version):
    env = BatchEnv(name, SIZE, players, options, seed=1, version=version)
    step, finished = env.reset(), 0
    shadows = [Shadow(env, row, name, options) for row in range(SIZE)]
    while finished < (3 * SIZE if name == "lawn" else SIZE):
        for row, shadow in enumerate(shadows):
            view = shadow.game.view(shadow.game.state.to_act)
            assert step.to_act[row] == view.seat
            assert (step.observations[row] == env.encoding.observe(view)).all()
            assert (step.masks[row] == env.encoding.mask(view)).all()
        assert (step.observations >= 0).all() and (step.observations <= env.encoding.high).all()
        actions, before = env.random_actions(), env._states.copy()
        step = env.step(actions)
        for row, shadow in enumerate(shadows):
            after = None if step.done[row] else step.observations[row]
            if shadow.follow(env.encoding.moves[actions[row]], before[row], after):
                assert step.done[row] == (shadow.game.state.to_act is None)
                assert step.rewards[row] == pytest.approx(rewards(shadow.game.state.winners, players), abs=1e-6)
            if step.done[row]:
                shadows[row], finished = Shadow(env, row, name, options), finished + 1


@pytest.mark.parametrize("name", ["lawn", "troublez"])
def test_one_seed_gives_one_run_and_a_refused_step_changes_nothing(name):
    def run(seed, spoil):
        env = BatchEnv(name, 8)
        env.reset(seed)
        for _ in range(40):
            actions = env.random_actions()
            for bad in ([*actions[:-1], -1], [*actions[:-1], 10**6], actions[1:], actions * 1.0) if spoil else ():
                with pytest.raises(ValueError, match=r"game 7|8 whole numbers"):
                    env.step(bad)
            step = env.step(actions)
        return step.observations.tolist()

    assert run(1, True) == run(1, False) != run(2, False)


def test_a_batch_must_have_a_sensible_size_and_be_dealt_first():
    with pytest.raises(ValueError, match="size"):
        BatchEnv("lawn", 10**9)
    with pytest.raises(ValueError, match="reset"):
        BatchEnv("lawn", 1).step([0])
