"""The best play under every rule, tidy tables, and the steps that lead to them."""

from tilerummy.solver.kept import sets_kept
from tilerummy.solver.plays import (
    OBJECTIVES,
    best_play,
    best_play_within,
    most_tiles,
    play_exactly,
)
from tilerummy.solver.solution import Solution
from tilerummy.solver.steps import Step, plan_steps

__all__ = [
    "OBJECTIVES",
    "Solution",
    "Step",
    "best_play",
    "best_play_within",
    "most_tiles",
    "plan_steps",
    "play_exactly",
    "sets_kept",
]
