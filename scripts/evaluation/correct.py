"""Fits the correction of the chance against a master, to games of two. Run it after `fit`."""

import argparse
import json
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import log

import numpy as np
from numpy.typing import NDArray

from tilerummy.bots.analysis import Analysis
from tilerummy.bots.analysis.correction import CORRECTIONS, Correction, corrections, lateness
from tilerummy.game import Rules, apply, new_game
from tilerummy.game.rules.variants import VARIANTS

FIRST_SEED = 7_000_000
NEWTON_STEPS = 20


def moments(game: str, seed: int) -> list[tuple[float, float, float]]:
    """For each move with an open result: the log of its odds, the lateness, and the mover's win."""
    state, moves = new_game(Rules.preset(game), 2, seed), []
    while state.outcome is None:
        view = state.view(state.turn)
        choice = Analysis(view, seed).choices()[0]
        state = apply(state, choice.action)
        if state.outcome is None and 0 < choice.win_chance < 1:
            log_odds = log(choice.win_chance / (1 - choice.win_chance))
            moves.append((log_odds, lateness(view), view.turn))
    winners = state.outcome.winners
    return [(odds, late, (seat in winners) / len(winners)) for odds, late, seat in moves]


def logistic_weights(inputs: NDArray[np.float64], wins: NDArray[np.float64]) -> list[float]:
    weights = np.zeros(inputs.shape[1])
    for _ in range(NEWTON_STEPS):
        chances = 1 / (1 + np.exp(-inputs @ weights))
        curvature = (inputs.T * (chances * (1 - chances))) @ inputs
        weights += np.linalg.solve(curvature, inputs.T @ (wins - chances))
    return [float(weight) for weight in weights]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=VARIANTS)
    parser.add_argument("--games", type=int, default=1500)
    asked = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        games = pool.map(partial(moments, asked.game), range(FIRST_SEED, FIRST_SEED + asked.games))
        rows = np.array([moment for game in games for moment in game])
    scale, by_lateness = logistic_weights(rows[:, :2], rows[:, 2])
    # The games were weighed with the old correction, so the new one takes that in.
    old = corrections().get(asked.game, Correction())
    new = Correction(round(scale * old.scale, 3), round(scale * old.by_lateness + by_lateness, 3))
    stored = {game: each._asdict() for game, each in (corrections() | {asked.game: new}).items()}
    CORRECTIONS.write_text(json.dumps(stored, indent=2) + "\n", "utf-8")
    print(f"{asked.game}: {new}, from {len(rows)} moments")


if __name__ == "__main__":
    main()
