"""Fits one game's network to the moments that `play` has kept, by TD(lambda) and Adam."""

import argparse
import json
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from scripts.evaluation.play import FOLDER, feature_names
from tilerummy.bots.analysis.network import WEIGHTS
from tilerummy.game.rules.variants import VARIANTS

Array = NDArray[np.float32]

BATCH = 512
STEPS_BETWEEN_TARGETS = 1000
SCORE_UNIT = 50
ERROR_WEIGHTS = np.array([1, 0.1, 0.1], np.float32)
"""The chance to win matters more than the score."""


class Settings(NamedTuple):
    units: int
    steps: int
    decay: float
    keep: float
    """Lambda: the share of the next moment's target in a moment's own."""


# Chosen on games that were held out. With discards, a closer fit only learns the luck.
WITHOUT_DISCARDS = Settings(units=32, steps=60_000, decay=1e-5, keep=0.96)
WITH_DISCARDS = Settings(units=24, steps=24_000, decay=2e-4, keep=0.7)


class Model:
    def __init__(self, features: int, settings: Settings, rng: np.random.Generator) -> None:
        self.settings, units = settings, settings.units
        self.hidden = (rng.standard_normal((features, units)) / features**0.5).astype(np.float32)
        self.outputs = np.zeros((features + units, 3), np.float32)

    def forward(self, inputs: Array) -> tuple[Array, Array]:
        """The inputs with the units beside them, and the chance, the gain and the loss."""
        both = np.hstack([inputs, np.tanh(inputs @ self.hidden)])
        estimates = np.exp(np.clip(both @ self.outputs, -20, 20))
        estimates[:, 0] /= 1 + estimates[:, 0]
        return both, estimates

    def gradients(self, inputs: Array, targets: Array) -> list[Array]:
        """Of the cross-entropy for the chance, and of Poisson's deviance for the two scores."""
        units, decay = self.settings.units, self.settings.decay
        both, estimates = self.forward(inputs)
        errors = (estimates - targets) * ERROR_WEIGHTS / len(inputs)
        at_units = errors @ self.outputs[-units:].T * (1 - both[:, -units:] ** 2)
        return [inputs.T @ at_units + decay * self.hidden, both.T @ errors + decay * self.outputs]


def returns(estimates: Array, notes: Array, keep: float) -> Array:
    """Each moment's target: the next one's estimate, blended with the next one's target."""
    goes_on, is_last, won, score = notes.T
    results = np.stack([won, score.clip(0) / SCORE_UNIT, (-score).clip(0) / SCORE_UNIT], axis=1)
    targets, rows = results.copy(), np.flatnonzero(is_last)
    while len(rows := rows[(rows > 0) & (is_last[rows - 1] == 0)]):
        blend = keep * goes_on[rows, None]
        targets[rows - 1] = blend * targets[rows] + (1 - blend) * estimates[rows]
        rows -= 1
    return targets


def fit(inputs: Array, notes: Array, settings: Settings) -> Model:
    rng, steps = np.random.default_rng(0), settings.steps
    model, usable = Model(inputs.shape[1], settings, rng), np.flatnonzero(notes[:, 0])
    weights = [model.hidden, model.outputs]
    means, squares = ([np.zeros_like(each) for each in weights] for _ in range(2))
    for step in range(steps):
        if step % STEPS_BETWEEN_TARGETS == 0:
            targets = returns(model.forward(inputs)[1], notes, settings.keep)
        batch, rate = rng.choice(usable, BATCH), 3e-3 * min(step / 500, (1 - step / steps) ** 2)
        gradients = model.gradients(inputs[batch], targets[batch])
        for each, gradient, mean, square in zip(weights, gradients, means, squares, strict=True):
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient**2 - square)
            each -= rate * mean / (np.sqrt(square) + 1e-8)
    return model


def rounded(rows: Array) -> list[list[float]]:
    return [[round(float(number), 4) for number in row] for row in rows]


def kept_rows(game: str) -> Array:
    parts = []
    for path in sorted(FOLDER.glob(f"{game}-*.npz")):
        with np.load(path) as kept:
            if kept["names"].tolist() != feature_names(game):
                raise SystemExit(f"{path} holds other features than today's. Delete it.")
            parts.append(kept["rows"])
    if not parts:
        raise SystemExit(f"{FOLDER} has no {game} games. Run scripts.evaluation.play first.")
    return np.concatenate(parts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=VARIANTS)
    game = parser.parse_args().game
    rows = kept_rows(game)
    features, notes = rows[:, :-4], rows[:, -4:]
    varies = features.max(axis=0) > features.min(axis=0)
    names, features = np.array(feature_names(game))[varies], features[:, varies]
    centre, spread = features.mean(axis=0), features.std(axis=0)
    inputs = np.hstack([np.ones((len(rows), 1), np.float32), (features - centre) / spread])
    model = fit(inputs, notes, WITH_DISCARDS if VARIANTS[game].discards else WITHOUT_DISCARDS)
    # The weights take in the scaling, so that the network reads the features as they are.
    model.outputs[0, 1:] += np.log(SCORE_UNIT)
    for weights in (model.hidden, model.outputs):
        weights[1 : len(names) + 1] /= spread[:, None]
        weights[0] -= centre @ weights[1 : len(names) + 1]
    ranges = rounded(np.stack([features.min(axis=0), features.max(axis=0)], axis=1))
    network = {
        "ranges": dict(zip(names.tolist(), ranges, strict=True)),
        "hidden": rounded(model.hidden.T),
        "outputs": rounded(model.outputs.T),
    }
    (WEIGHTS / f"{game}.json").write_text(json.dumps(network) + "\n", "utf-8")
    print(f"{game}: {len(rows)} moments")


if __name__ == "__main__":
    main()
