import random

import pytest

from harness.positions import random_position
from tilerummy.game import Rules
from tilerummy.search.kernel import COMPILED, NO_TILES, ONE_EACH, Search
from tilerummy.search.least_costs import NEVER, LeastCosts
from tilerummy.search.stranded import Stranded
from tilerummy.search.unplaced import Unplaced
from tilerummy.tiles import JOKER, TILES, count_tiles, parse_tiles

POINTS = bytes([*range(1, 14)] * 4 + [30])


def least_costs(table, rack, one_high=False):
    """From the first place, with no joker, one and two."""
    unplaced, least = Unplaced(), LeastCosts()
    counts = count_tiles(parse_tiles(table)), count_tiles(parse_tiles(f"{rack} j j"))
    unplaced.fill(*counts, NO_TILES, ONE_EACH, one_high)
    Stranded(unplaced).bound(least)
    return [least.at(1, jokers) for jokers in range(3)]


@pytest.mark.parametrize(
    ("rack", "one_high", "costs"),
    [
        ("r4 r5 r6 k9 b9 o9", False, [0, 0]),
        ("r4 r5 r5 r6", False, [1, 0]),
        ("k9 k9 b9 b9 o9", False, [2, 0]),
        ("k3 b7 o11", False, [3, 2]),
        ("r4 r5 r7 r8", False, [4, 0]),
        ("r12 r13 r1", False, [2, 0]),
        ("r12 r13 r1", True, [0, 0]),
    ],
)
def test_the_least_cost_with_no_joker_and_with_one(rack, one_high, costs):
    assert least_costs("", rack, one_high)[:2] == costs


@pytest.mark.parametrize(
    ("table", "rack", "costs"),
    [
        ("r4 r5", "", [NEVER, 0, 0]),
        ("r4 r5", "r6", [0, 0, 0]),
        ("r4 r5 r6", "r5", [1, 0, 0]),
        ("r4 r5 k9 b9", "o13", [NEVER, NEVER, 1]),
    ],
)
def test_stranded_table_tiles_need_enough_jokers(table, rack, costs):
    assert least_costs(table, rack) == costs


def test_a_least_cost_holds_at_earlier_places_and_with_fewer_jokers():
    least = LeastCosts()
    least.raise_to(place=2, jokers=0, cost=7)
    least.raise_to(place=3, jokers=1, cost=4)
    by_place = [[least.at(place, jokers) for jokers in range(3)] for place in range(1, 5)]
    assert by_place == [[7, 4, 0], [7, 4, 0], [4, 4, 0], [0, 0, 0]]


@pytest.mark.parametrize("one_high", [False, True])
@pytest.mark.parametrize("worth", [ONE_EACH, POINTS], ids=["tiles", "points"])
def test_the_short_cuts_save_work_and_change_no_table(worth, one_high):
    rng, rules, saved = random.Random(0), Rules.preset("xp", one_high=one_high), 0
    for _ in range(1000 if COMPILED else 10):
        position = random_position(rng, rules, rng.randint(0, 20), rng.randint(3, 14), span=13)
        question = position.table_counts, position.rack_counts, NO_TILES, worth, 0, one_high
        quick, plain = Search(*question), Search(*question)
        plain.constrain(held=(), wished=(), pins=())
        assert quick.solve(at_least=0) == plain.solve(at_least=0), position
        assert quick.sets() == plain.sets(), position
        saved += plain.work - quick.work
    assert saved > 0


@pytest.mark.parametrize("one_high", [False, True])
@pytest.mark.parametrize("minimum", [0, 50])
def test_the_short_cuts_hold_with_required_tiles_four_jokers_and_openings(minimum, one_high):
    rng, has_answer = random.Random(0), set()
    for _ in range(500 if COMPILED else 10):
        tiles = rng.sample([*TILES[:JOKER]] * 3, rng.randint(5, 60 if COMPILED else 20))
        tiles += [JOKER] * rng.randint(0, 4)
        share = rng.choice((0.1, 0.4))
        must = count_tiles([tile for tile in tiles if rng.random() < share])
        question = NO_TILES, count_tiles(tiles), must, POINTS, minimum, one_high
        quick, plain = Search(*question), Search(*question)
        plain.constrain(held=(), wished=(), pins=())
        gain = plain.solve(at_least=1)
        assert quick.solve(at_least=1) == gain, question
        has_answer.add(gain > 0)
    assert has_answer == {False, True}
