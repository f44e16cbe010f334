"""The usual move of `master`, in positions far smaller than any that the network knows."""

import random
from dataclasses import replace

import pytest

from harness.games import state_of
from tilerummy.bots import make_bot
from tilerummy.bots.analysis import Analysis
from tilerummy.bots.hidden import sample_worlds
from tilerummy.game import Draw, Rules, apply, new_game
from tilerummy.tiles import count_tiles, counted_tiles, format_tiles

LONG_POOL = "o1 o2 o3 o4 o5 o6 o7 o8 o9"


def laid(state):
    return format_tiles(apply(state, Analysis(state.view(0)).usual).history[-1].played)


def test_it_does_not_open_while_that_brings_nothing():
    racks = ["k10 b10 r10 k1 k2 k3 b5", "r1 r13"]
    assert laid(state_of("standard", racks, pool=LONG_POOL, opened=False)) == ""


def test_it_opens_with_the_fewest_tiles_when_it_could_go_out_next():
    racks = ["k10 b10 r10 k1 k2 k3 r7 j", "r1 r13 b7 b2 k5 k13"]
    state = state_of("standard", racks, "r4 r5 r6", LONG_POOL, opened=(False, True))
    assert laid(state) == "k10 b10 r10"


def test_it_sheds_its_points_on_the_last_turn():
    racks = ["k11 k12 k13 b1", "r1 r13"]
    assert laid(state_of("tournament", racks, "r4 r5 r6", pool=LONG_POOL)) == ""
    assert laid(state_of("tournament", racks, "r4 r5 r6", pool="")) == "k11 k12 k13"


@pytest.mark.parametrize(
    ("preset", "pool", "tiles"),
    [("standard", "o1", ""), ("standard", "o1 o2", ""), ("tournament", "o1 o2", "r7")],
)
def test_of_two_players_it_stalls_only_to_have_the_last_turn(preset, pool, tiles):
    assert laid(state_of(preset, ["r7 k1 b13", "r1 r13"], "r4 r5 r6", pool=pool)) == tiles


@pytest.mark.parametrize(("draw_count", "tiles"), [(1, ""), (3, "k10 b10 r10")])
def test_it_opens_sooner_where_each_draw_takes_more_of_the_pool(draw_count, tiles):
    racks = ["k10 b10 r10 k1 b5", "r1 r13"]
    state = state_of("standard", racks, pool=LONG_POOL, opened=False)
    assert laid(replace(state, rules=Rules.preset(draw_count=draw_count))) == tiles


def test_it_does_not_let_a_pass_end_a_game_that_it_would_lose():
    state = state_of("standard", ["k11 k12 k13 b1", "r1 r2"], "r4 r5 r6", pool="")
    state = apply(replace(state, turn=1), Draw())
    assert laid(state) == "k11 k12 k13"


def test_sampled_worlds_agree_with_all_that_the_seat_has_seen():
    rules, bot = Rules.preset("american"), make_bot("casual")
    state = new_game(rules, 3, seed=0)
    for _ in range(14):
        state = apply(state, bot(state.view(state.turn)))
    worlds = sample_worlds(state.view(1), random.Random(0))
    first, second = next(worlds), next(worlds)
    assert first != second
    assert first.racks[1] == count_tiles(state.racks[1])
    assert list(map(sum, first.racks)) == list(map(len, state.racks))
    guessed = [*first.pool, *counted_tiles(first.racks[0]), *counted_tiles(first.racks[2])]
    assert sorted(guessed) == sorted([*state.pool, *state.racks[0], *state.racks[2]])
