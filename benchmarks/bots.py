"""The speed of the bots and the arena or, with the argument `strength`, the bots' strength."""

import argparse
import statistics
import time
from collections.abc import Iterator

from benchmarks.bots_timing import turn_milliseconds
from harness.figures import Figure, percentile, report
from tilerummy.arena import run_arena
from tilerummy.bots import make_bot
from tilerummy.game import STANDARD, Action, Play, PlayerView, Rules
from tilerummy.solver import most_tiles

GAMES = 1000
SEED = 9001
"""Never tune on this seed."""

# The first bot's least share of wins, and whether its mean score must be positive.
CONTESTS = (
    ("master blocker", 55, True),
    ("master hoarder", 97, True),
    ("master greedy", 99.2, True),
    ("master greedy greedy greedy", 62.3, False),
    ("master hoarder hoarder hoarder", 61.9, False),
    ("casual beginner", 58, False),
    ("strong casual", 58, False),
    ("expert strong", 58, False),
    ("club expert", 60, False),
    ("master expert", 99.3, False),
)


def speed() -> Iterator[Figure]:
    start = time.perf_counter()
    result = run_arena(["greedy", "greedy"], GAMES, SEED, workers=1)
    rate = GAMES / (time.perf_counter() - start)
    yield Figure("arena, greedy against greedy, one core", rate, "games/s", at_least=100)
    yield Figure("forfeits", len(result.forfeits), at_most=0)
    turns = [
        turn
        for names, _, _ in CONTESTS
        if names.startswith("master")
        for turn in turn_milliseconds(names.split(), STANDARD, 30)["master"]
    ]
    yield Figure("master, mean decision", statistics.mean(turns), "ms", at_most=50)
    yield Figure("master, 99th percentile", percentile(turns, 99), "ms", at_most=1000)
    yield Figure("master, slowest", max(turns), "ms")
    for levels in (["beginner", "casual", "strong"], ["expert", "club"]):
        for name, turns in sorted(turn_milliseconds(levels, STANDARD, 50).items()):
            yield Figure(f"{name}, 99th percentile", percentile(turns, 99), "ms", at_most=500)


def share_of_plays_made(level: str, games: int) -> float:
    """Of the turns in which this level could lay tiles, the share in which it does."""
    bot, laid = make_bot(level, tidy=False), list[bool]()

    def watched(view: PlayerView) -> Action:
        action = bot(view)
        if most_tiles(view.position):
            laid.append(isinstance(action, Play))
        return action

    run_arena([watched, "expert"], games, SEED)
    return statistics.mean(laid)


def strength() -> Iterator[Figure]:
    share = 100 * share_of_plays_made("club", GAMES)
    yield Figure("club lays tiles, of the turns in which it could", share, "%", at_least=50)
    yield from contest("master benchmarks.bots_rival:small_opener", "standard", 50, must_gain=False)
    for names, target, must_gain in CONTESTS:
        yield from contest(names, "standard", target, must_gain)
    for preset in ("river", "american", "international"):
        yield from contest("master expert", preset, 58, must_gain=False)


def contest(names: str, preset: str, target: float, must_gain: bool) -> Iterator[Figure]:
    result = run_arena(names.split(), GAMES, SEED, Rules.preset(preset), workers=None)
    bot, title = result.bots[0], f"{names}, {preset}"
    print(f"{title}: {bot.win_rate_ci[0]:.1%} to {bot.win_rate_ci[1]:.1%}", flush=True)
    yield Figure(f"{title}: wins", bot.win_rate * 100, "%", at_least=target)
    yield Figure(f"{title}: mean score", bot.mean_score, at_least=0.1 if must_gain else None)
    if result.forfeits:
        yield Figure(f"{title}: forfeits", len(result.forfeits), at_most=0)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mode", nargs="?", choices=("speed", "strength"), default="speed")
    report(list(speed() if parser.parse_args().mode == "speed" else strength()))
