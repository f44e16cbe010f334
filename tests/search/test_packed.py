"""No field of a packed word spills into its neighbours, or past 63 bits."""

from itertools import product

import pytest

from tilerummy.search import packed

WORDS = {
    "code": {"colour": 4, "first": 13, "length": 14, "numbered": 0x3FFF},
    "runs": dict.fromkeys(
        ("need_two", "need_one", "complete", "jokers_need_two", "jokers_need_one"), 7
    ),
    "tally": {"left": 7, "spent": 4, "reserved": 4, "skipped": 1, "to_group": 7},
    "bounds": {"lower": 1 << 20, "upper": 1 << 20},
}
"""The largest value of each field."""


def extremes(fields):
    for values in product(*((0, 1, largest) for largest in fields.values())):
        yield dict(zip(fields, values, strict=True))


@pytest.mark.parametrize("name", WORDS)
def test_each_field_reads_back(name):
    for fields in extremes(WORDS[name]):
        word = getattr(packed, f"pack_{name}")(**fields)
        assert 0 <= word < 1 << 63
        assert {field: getattr(packed, f"{name}_{field}")(word) for field in fields} == fields


def test_a_split_reads_back():
    for fields in product((0, 1, 7), repeat=5):
        split = packed.pack_split(*fields)
        numbered = packed.split_numbered_in_runs(split)
        left = packed.split_to_group(split), packed.split_left(split)
        jokers = packed.split_in_runs(split) - numbered
        assert (*left, packed.split_pinned_left(split), numbered, jokers) == fields


def test_a_situation_reads_back():
    rows = {"may": 0x3213 << 28, "must": 0x12 << 28, "pinned": 0x104 << 28}
    setting = packed.pack_setting(True, jokers=4, place=7, last_place=14)
    situation = packed.pack_situation(setting, 7, **rows, starts=5 << 28, ends=6 << 28, runs=0x7ABC)
    expected = {"saves_jokers": True, "jokers": 4, "place": 10, "last_place": 14, "must": 2}
    expected |= {"pinned": 4, "kept_starts": 5, "kept_ends": 6, "runs": 0x7ABC}
    assert {name: getattr(packed, f"situation_{name}")(situation) for name in expected} == expected
    assert [packed.situation_tiles(situation, ahead) for ahead in range(3)] == [7, 1, 3]


def test_rows_are_compared_place_by_place():
    def row(counts):
        return sum(packed.row_of(count, place) for place, count in enumerate(counts * 7, 1))

    for a, b, c, d in product((0, 1, 3, 4, 7), repeat=4):
        assert packed.row_excess(row([a, b]), row([c, d])) == row([max(a - c, 0), max(b - d, 0)])
        assert packed.row_min(row([a, b]), row([c, d])) == row([min(a, c), min(b, d)])
        assert packed.row_halved(row([a + c, b + d])) == row([(a + c) // 2, (b + d) // 2])


def test_a_sum_of_tallies_counts_the_tiles_that_fit_into_groups():
    for lefts in product((0, 1, 2, 5, 7), repeat=4):
        tally = sum(packed.pack_tally(left, 0, 0, 0, 0) for left in lefts)
        for groups in range(packed.MOST_GROUPS + 1):
            assert packed.tally_fitting(tally, groups) == sum(min(left, groups) for left in lefts)


def test_different_states_have_different_contexts():
    largest = {"place": 14, "jokers": 4, "shortfall": 127, "high_ones": 256, "spare": 1 << 16}
    states = [
        (*flags, *each.values())
        for flags in product((0, 1), repeat=2)
        for each in extremes(largest)
    ]
    assert len({packed.pack_context(*state) for state in states}) == len(states)
