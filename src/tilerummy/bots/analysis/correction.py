"""Corrects the chance against one master, whom the networks with discards underrate.

The error grows as the game goes on. The correction keeps the order of a turn's choices.
scripts/evaluation/correct.py fits it.
"""

import json
from functools import cache
from math import exp, log
from typing import NamedTuple

from tilerummy.bots.analysis.network import WEIGHTS
from tilerummy.game import PlayerView

CORRECTIONS = WEIGHTS / "corrections.json"
_MOST_ROUNDS = 25
"""Two masters rarely play longer, so nothing is known of such games."""


class Correction(NamedTuple):
    """The new log of the odds is `scale` times the old, plus `by_lateness` times the lateness."""

    scale: float = 1
    by_lateness: float = 0


def lateness(view: PlayerView) -> float:
    return log(1 + min(len(view.history) / view.players, _MOST_ROUNDS))


def corrected(chance: float, view: PlayerView) -> float:
    correction = corrections().get(view.rules.game)
    if correction is None:
        return chance
    wins: float = chance**correction.scale * exp(correction.by_lateness * lateness(view))
    losses: float = (1 - chance) ** correction.scale
    return wins / (wins + losses)


@cache
def corrections() -> dict[str, Correction]:
    stored = json.loads(CORRECTIONS.read_text("utf-8"))
    return {game: Correction(**each) for game, each in stored.items()}
