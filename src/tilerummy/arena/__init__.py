"""Bots against each other, with the statistics that a claim of strength needs."""

from tilerummy.arena.games import Forfeit, GameResult
from tilerummy.arena.running import run_arena
from tilerummy.arena.standings import ArenaResult, Standing

__all__ = ["ArenaResult", "Forfeit", "GameResult", "Standing", "run_arena"]
