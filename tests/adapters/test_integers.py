import numpy as np
import pytest

import clifftop
from clifftop.adapters.batch import SpiresBatch
from clifftop.adapters.pettingzoo import env


def test_numpys_integers_are_whole_numbers():
    two = np.int64(2)
    state = clifftop.new("empire", seed=two, players=two)
    assert state == clifftop.new("empire", seed=2, players=2)
    assert type(clifftop.new_record("empire", seed=two).seed) is int
    assert clifftop.bot("empire", "random", seed=two, ms=two).choose(state) in state.moves()
    assert len(SpiresBatch(two, seed=two, threads=two).masks) == 2
    assert env("rise", max_cycles=two).unwrapped.max_cycles == 2
    over = state.forfeit(0)
    assert clifftop.analyse(over, nodes=np.int64(100), lines=two) == []
    for wrong in (True, np.float64(2), np.array([1, 2])):
        with pytest.raises(clifftop.InvalidInput):
            clifftop.analyse(over, nodes=wrong)
