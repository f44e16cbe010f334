"""The catalogue is standard ICU: both of our formatters agree with intl-messageformat on it."""

import json
import random
from pathlib import Path

import pytest

from harness.node import node
from harness.translations import slots, translated
from tilerummy.words import phrase
from tilerummy.words.catalogue import ENGLISH, FOLDER, languages, messages
from tilerummy.words.message_format import parse_message

NUMBERS = [0, 1, 2, 3, 5, 11, 22, 1234, -1]
TRIES = 200


def values_for(slot):
    if slot.kind == "select":
        return list(slot.branches)
    exact = [int(label[1:]) for label in slot.branches if label.startswith("=")]
    return NUMBERS + exact if slot.kind else []


def varied_params(message):
    """Enough different values to reach the message's branches."""
    values = {}
    for slot in slots(parse_message(message)):
        values.setdefault(slot.name, []).extend(values_for(slot))
    chance = random.Random(1)
    rows = (
        tuple(chance.choice(choices or [f"<{name}'s {{#}}>"]) for name, choices in values.items())
        for _ in range(TRIES)
    )
    return [dict(zip(values, row, strict=True)) for row in dict.fromkeys(rows)]


def filled_in(tag, pairs):
    """Each key with some values, and what the browser and the standard make of them."""
    cases = [(key, text, params) for key, text in pairs for params in varied_params(text)]
    answers = json.loads(node(Path(__file__).parent / "fill-in.js", stdin=json.dumps([tag, cases])))
    return [(key, params, answer) for (key, _, params), answer in zip(cases, answers, strict=True)]


def test_every_message_is_filled_in_as_the_standard_says():
    for key, params, answer in filled_in(ENGLISH, messages().items()):
        assert str(phrase(key, **params)) == answer["browser"] == answer["standard"], (key, params)


@pytest.mark.parametrize("tag", [tag for tag in languages() if tag != ENGLISH])
def test_every_translation_is_filled_in_as_the_standard_says(tag):
    with_values = [(key, text) for key, text in translated(FOLDER / tag).items() if "{" in text]
    assert with_values
    for key, params, answer in filled_in(tag, with_values):
        # Hebrew puts a mark of direction before a minus. The standard leaves it off a plain value.
        ours, standard = (text.replace("\u200e", "") for text in answer.values())
        assert ours == standard, (key, params)
