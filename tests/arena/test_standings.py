import random

import pytest

from tilerummy.arena.standings import DealMean


def mean_of(deals):
    mean = DealMean()
    for deal in deals:
        mean.add_deal(deal)
    return mean


def test_the_interval_is_students_over_the_deals():
    # Deal means 1, 2, 3, 6: the standard error is 1.0801, and t with 3 degrees is 3.182.
    mean = mean_of([[0, 2], [2, 2], [-7, 13], [6, 6]])
    assert mean.interval() == pytest.approx((3 - 3.437, 3 + 3.437), abs=0.001)


def test_one_deal_gives_no_interval_of_the_score():
    assert mean_of([[5, -3]]).interval() is None


def test_games_that_repeat_their_deal_add_no_precision():
    outcomes = [1.0] * 60 + [0.0] * 40
    low, high = mean_of([[won] * 4 for won in outcomes]).rate_interval()
    assert (low, high) == pytest.approx((0.502, 0.691), abs=0.003)


def test_a_clean_sweep_keeps_a_width():
    assert mean_of([[1.0, 1.0]] * 50).rate_interval() == pytest.approx((0.9287, 1), abs=0.0001)


def test_the_interval_covers_the_true_rate_about_95_times_in_100():
    rng, covered = random.Random(1), 0
    for _ in range(1000):
        lucks = [rng.choice((0.35, 0.95)) for _ in range(40)]
        deals = [[float(rng.random() < luck) for _ in range(4)] for luck in lucks]
        low, high = mean_of(deals).rate_interval()
        covered += low <= 0.65 <= high
    assert 930 <= covered <= 975
