"""Times the bots' turns as people meet them: with tidy plays."""

import time
from collections import defaultdict
from collections.abc import Sequence

from tilerummy.bots import make_bot
from tilerummy.game import Rules, apply, new_game


def turn_milliseconds(names: Sequence[str], rules: Rules, games: int) -> dict[str, list[float]]:
    """The length of each turn, by bot. With discards, the draw and what follows are one turn."""
    bots = [make_bot(name) for name in names]
    turns = defaultdict(list)
    for seed in range(games):
        state, spent = new_game(rules, len(names), seed), 0.0
        while state.outcome is None:
            seat = state.turn
            view = state.view(seat)
            start = time.perf_counter()
            action = bots[seat](view)
            spent += time.perf_counter() - start
            state = apply(state, action)
            if not state.has_drawn:
                turns[names[seat]].append(spent * 1000)
                spent = 0
    return turns
