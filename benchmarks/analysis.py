"""Whether the chances to win come true, in two-player games between bots of the level assumed."""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean

from harness.figures import Figure, report
from tilerummy.bots import LEVELS
from tilerummy.bots.analysis import Analysis
from tilerummy.game import PRESETS, Rules, apply, new_game

FIRST_SEED = 9_301_000
"""Never fit or tune on these seeds."""
LEAST_GAMES = 100
"""A tenth that fewer games reach is shown but not judged: luck alone moves it by 5 points."""


def forecasts(preset: str, level: str, seed: int) -> list[tuple[float, float]]:
    """For each move of one game, its chance to win and the mover's share of the win.

    Each bot makes its own move. Only `master`'s is always the first choice.
    """
    state, chances = new_game(Rules.preset(preset), 2, seed), []
    while state.outcome is None:
        analysis = Analysis(state.view(state.turn), seed, level)
        choice = analysis.choices()[0] if level == "master" else analysis.weigh(analysis.usual)
        chances.append((state.turn, choice.win_chance))
        state = apply(state, choice.action)
    winners = state.outcome.winners
    return [(chance, (seat in winners) / len(winners)) for seat, chance in chances]


def calibration(preset: str, level: str, games: int) -> Iterator[Figure]:
    tenths, reached = defaultdict(list), defaultdict(set)
    with ProcessPoolExecutor() as pool:
        seeds = range(FIRST_SEED, FIRST_SEED + games)
        for game, moves in enumerate(pool.map(partial(forecasts, preset, level), seeds)):
            for chance, won in moves:
                tenth = min(int(chance * 10), 9)
                tenths[tenth].append(won - chance)
                reached[tenth].add(game)
    for tenth, errors in sorted(tenths.items()):
        count, limit = len(reached[tenth]), 5 if len(reached[tenth]) >= LEAST_GAMES else None
        name = f"{level}, {10 * tenth}-{10 * tenth + 10}% ({count} games): wins minus chance"
        yield Figure(name, 100 * fmean(errors), "points", limit and -limit, limit)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--levels", nargs="+", choices=LEVELS, default=["master"])
    parser.add_argument("--rules", choices=PRESETS, default="standard")
    parser.add_argument("--games", type=int, default=2000)
    asked = parser.parse_args()
    if asked.games < LEAST_GAMES:
        parser.error(f"fewer than {LEAST_GAMES} games would judge no tenth")
    report([f for level in asked.levels for f in calibration(asked.rules, level, asked.games)])
