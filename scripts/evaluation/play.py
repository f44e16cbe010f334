"""Plays games between bots, and keeps what the evaluation saw after each choice."""

import argparse
import random
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tilerummy.bots.analysis import Analysis
from tilerummy.bots.analysis.features import Features
from tilerummy.bots.styles import LEVEL_NAMES
from tilerummy.game import PRESETS, Rules, apply, new_game
from tilerummy.game.rules.variants import VARIANTS

FOLDER = Path("build/evaluation")
_HOUSE_RULES = (
    {"draw_count": 2},
    {"opening": 0},
    {"opening": 50},
    {"one_high": True},
    {"copies": 3, "jokers": 4},
    {"river_pull": "older"},
    {"rack_size": 10},
)


@dataclass
class Seat:
    level: str
    rivals: str
    moments: list[Features] = field(default_factory=list)
    goes_on: list[bool] = field(default_factory=list)
    """For each moment, whether all play as their level does until this seat's next one."""


class Setting(NamedTuple):
    rules: Rules
    seats: list[Seat]
    straying: float
    """How often a bot takes any sensible choice. Or nothing would be known of the other choices."""


def random_rules(game: str, rng: random.Random) -> Rules:
    presets = [name for name in PRESETS if Rules.preset(name).game == game]
    rules = Rules.preset(game if rng.random() < 0.7 else rng.choice(presets))
    options = rng.choice(_HOUSE_RULES)
    is_changed = rng.random() < 0.15 and set(options) <= set(rules.option_names)
    return rules.with_options(**options) if is_changed else rules


def random_seats(rules: Rules, levels: list[str], rng: random.Random) -> list[Seat]:
    """The first seat may differ from the others. Each seat knows its strongest rival."""
    players = 2 if rng.random() < 0.65 else rng.randint(3, rules.max_players)
    first = rng.choice(levels)
    others = (
        first if rng.random() < 0.55 else rng.choice(LEVEL_NAMES[: LEVEL_NAMES.index(first) + 1])
    )
    chosen = [first, *[others] * (players - 1)]
    if rng.random() < 0.5:
        chosen = [others, *[first] * (players - 1)] if "master" not in chosen else chosen
    return [
        Seat(level, max(chosen[:seat] + chosen[seat + 1 :], key=LEVEL_NAMES.index))
        for seat, level in enumerate(chosen)
    ]


def varied_table(game: str, levels: list[str], rng: random.Random) -> Setting:
    rules = random_rules(game, rng)
    straying = rng.choice((0.05, 0.15) if rules.variant.discards else (0, 0.01, 0.06))
    return Setting(rules, random_seats(rules, levels, rng), straying)


def even_table(game: str, levels: list[str], rng: random.Random) -> Setting:
    """Two bots of one level: what the analysis assumes unless it is told otherwise."""
    level = rng.choice(levels)
    return Setting(Rules.preset(game), [Seat(level, level), Seat(level, level)], straying=0)


def play(setting: Setting, seed: int, rng: random.Random, by_habit: bool) -> list[list[float]]:
    """A row for each moment: its features, `goes_on`, whether it is the last, the win and score."""
    rules, seats, straying = setting
    state = new_game(rules, len(seats), rng.random().hex())
    while state.outcome is None:
        seat = seats[state.turn]
        analysis = Analysis(state.view(state.turn), seed, seat.level, seat.rivals)
        if rng.random() < straying:
            action = rng.choice(analysis.actions())
            for each in seats:
                if each.goes_on:
                    each.goes_on[-1] = False
        elif seat.level == "master" and not by_habit:
            action = analysis.choices()[0].action
        else:
            action = analysis.usual
        if features := analysis.features(action):
            seat.moments.append(features)
            seat.goes_on.append(True)
        state = apply(state, action)
    winners, merit = state.outcome.winners, rules.variant.scoring.merit
    return [
        [
            *features.values(),
            goes_on,
            features is seat.moments[-1],
            (number in winners) / len(winners),
            merit(state.outcome.scores[number]),
        ]
        for number, seat in enumerate(seats)
        for features, goes_on in zip(seat.moments, seat.goes_on, strict=True)
    ]


def feature_names(game: str) -> list[str]:
    state = new_game(Rules.preset(game), seed=0)
    analysis = Analysis(state.view(state.turn))
    return list(analysis.features(analysis.usual) or ())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=VARIANTS)
    parser.add_argument("first", type=int, help="the first game's seed")
    parser.add_argument("games", type=int)
    parser.add_argument("--levels", nargs="+", default=LEVEL_NAMES, help="of the strongest seat")
    parser.add_argument("--by-habit", action="store_true", help="master makes no use of weights")
    parser.add_argument(
        "--even", action="store_true", help="two bots of one level, who never stray"
    )
    asked, games = parser.parse_args(), []
    path = FOLDER / f"{asked.game}-{asked.first}.npz"
    if path.exists():
        parser.error(f"{path} exists. Delete it, or start from another seed.")
    for seed in range(asked.first, asked.first + asked.games):
        rng = random.Random(f"{asked.game} {seed}")
        setting = (even_table if asked.even else varied_table)(asked.game, list(asked.levels), rng)
        games.append(play(setting, seed, rng, asked.by_habit))
    FOLDER.mkdir(parents=True, exist_ok=True)
    rows = np.concatenate([np.array(rows, np.float32) for rows in games if rows])
    np.savez(path, rows=rows, names=feature_names(asked.game))


if __name__ == "__main__":
    main()
