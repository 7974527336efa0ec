import pytest

import deadhand
from deadhand.games.troublez.insights import insights
from tests.playing import finished


@pytest.mark.parametrize("final_hordes", [False, True])
def test_a_tally_accounts_for_every_zombie_of_the_stock(final_hordes):
    late_hordes = 0
    for seed in range(20):
        view = finished(deadhand.new_game("troublez", seed=seed, options={"final_hordes": final_hordes})).view(None)
        for seat, tally in enumerate(insights(view)["tally"]):
            late, spent = tally["hordes"] - view.hordes[seat], sum(map(len, view.stocks[seat])) - tally["zombies"]
            assert 10 * tally["hordes"] + tally["zombies"] == view.scores[seat]
            assert 4 * late <= spent <= 5 * late
            late_hordes += late
    assert bool(late_hordes) == final_hordes
