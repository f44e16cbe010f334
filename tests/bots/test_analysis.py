import json
from dataclasses import replace
from itertools import islice
from statistics import fmean

import pytest

import tilerummy as tr
from harness.games import play, state_of
from tilerummy.bots import LEVELS, make_bot
from tilerummy.bots.analysis import Analysis
from tilerummy.bots.analysis.correction import corrected
from tilerummy.bots.analysis.network import WEIGHTS
from tilerummy.game import PRESETS
from tilerummy.game.rules.variants import VARIANTS


def states_of(preset, players=2, seed=0):
    state, bot = tr.new_game(tr.Rules.preset(preset), players, seed), make_bot("expert")
    while state.outcome is None:
        yield state
        state = tr.apply(state, bot(state.view(state.turn)))


def mover(state):
    return state.view(state.turn)


@pytest.mark.parametrize("preset", PRESETS)
def test_every_choice_is_legal_and_they_come_best_first(preset):
    levels = list(LEVELS)
    for index, state in enumerate(list(states_of(preset, players=3))[::-4]):
        choices = tr.analyse(mover(state), level=levels[index % len(levels)], effort=0.2)
        chances = [choice.win_chance for choice in choices]
        assert chances == sorted(chances, reverse=True)
        assert 0 <= chances[-1] <= chances[0] <= 1
        for choice in choices:
            after = tr.apply(state, choice.action)
            played = after.history[-1].played if isinstance(choice.action, tr.Play) else ()
            assert sorted(played) == list(choice.tiles)
            assert not after.history or after.history[-1].code is None


@pytest.mark.parametrize("preset", VARIANTS)
def test_it_repeats_and_is_what_master_plays(preset):
    for state in list(states_of(preset))[3::9]:
        choices = tr.analyse(mover(state), seed=5)
        assert choices == tr.analyse(mover(state), seed=5)
        assert choices[0].action == make_bot("master", seed=5)(mover(state))


@pytest.mark.parametrize("preset", VARIANTS)
def test_sampled_states_give_the_view_and_differ_in_what_it_hides(preset):
    for state in states_of(preset, players=3):
        view = mover(state)
        first, second = islice(tr.sample_states(view, seed=1), 2)
        assert mover(first) == mover(second) == view
        hidden = [tile for seat in range(3) if seat != view.seat for tile in first.racks[seat]]
        assert tuple(sorted([*hidden, *first.pool])) == tr.unseen_tiles(view)
        assert first.racks != second.racks or len(tr.unseen_tiles(view)) < 8
        assert first.idle_turns == state.idle_turns


def test_a_spectator_can_sample_every_rack():
    state = list(states_of("river"))[5]
    assert next(tr.sample_states(state.view(None))).view(None) == state.view(None)


def test_a_tile_taken_face_up_stays_on_that_rack_in_every_sample():
    state = tr.new_game(tr.Rules.preset("international"), seed=3)
    state = tr.apply(state, tr.Draw())
    thrown = next(t for t in state.racks[state.turn] if t not in state.racks[1 - state.turn])
    state = tr.apply(state, tr.Discard(thrown))
    taker = state.turn
    state = tr.apply(state, tr.Discard(state.racks[taker][0], tr.Take("discard")))
    assert all(thrown in each.racks[taker] for each in islice(tr.sample_states(mover(state)), 20))


def test_going_out_comes_first_with_the_rivals_tiles_as_its_score():
    state = state_of("standard", ["r7 r8", "k1 k13"], "r4 r5 r6", pool="o1 o2 o3")
    best = tr.analyse(mover(state))[0]
    assert (tr.format_tiles(best.tiles), best.win_chance) == ("r7 r8", 1)
    assert 2 < best.expected_score < 60


def test_a_win_scores_below_zero_where_low_is_good():
    state = list(states_of("international"))[-1]
    best = tr.analyse(mover(state))[0]
    assert best.win_chance == 1
    assert best.expected_score <= -100


def test_an_opening_is_offered_small_and_large():
    rack = "k10 b10 r10 o5 o6 o7 o8 b1"
    state = state_of("standard", [rack, "r1 r13"], pool="o1 o2 o3 " * 2, opened=False)
    offered = {tr.format_tiles(choice.tiles) for choice in tr.analyse(mover(state))}
    assert offered == {"", "k10 b10 r10", "k10 b10 o5 o6 o7 o8 r10"}


def test_without_discards_no_estimate_draws_master_from_its_plan():
    state = tr.new_game(seed=500)
    for _ in range(40):
        analysis = Analysis(mover(state))
        assert analysis.choices()[0].action == analysis.usual == tr.Draw()
        state = tr.apply(state, tr.Draw())


def test_the_stronger_player_has_the_better_chance():
    view = mover(tr.new_game(seed=2))
    chances = [
        tr.analyse(view, level=level, rivals="strong")[0].win_chance
        for level in ("beginner", "strong", "master")
    ]
    assert chances[0] < 0.25 < chances[1] < 0.75 < chances[2]


@pytest.mark.parametrize(("pool", "shown"), [("o1-13", "expert"), ("o1-3", "master")])
def test_a_rival_is_known_by_its_play_before_the_pool_is_low(pool, shown):
    state = state_of("standard", ["r7 r8 k2 b9", "k1 k13 b2"], "r4-6", pool=pool)
    for action in (play("r4-7"), tr.Draw(), play("r4-8")):
        state = tr.apply(state, action)
    estimates = {level: tr.analyse(mover(state), rivals=level) for level in ("expert", "master")}
    assert estimates["expert"] != estimates["master"]
    assert tr.analyse(mover(state)) == estimates[shown]


@pytest.mark.parametrize(("game", "seed"), [("river", 0), ("american", 1), ("international", 0)])
def test_with_discards_laying_tiles_does_not_mark_a_rival_as_weaker(game, seed):
    *_, state = states_of(game, seed=seed)
    assert sum(bool(e.played) and not e.took for e in state.history if e.seat != state.turn) > 1
    assert tr.analyse(mover(state)) == tr.analyse(mover(state), rivals="master")


def test_a_play_that_stands_at_a_time_out_is_weighed_as_that_play():
    state = state_of("standard", ["r7 r8 k2 b9", "k1 k13 o7"], "r4 r5 r6", pool="o1 o2 o3 " * 2)
    analysis, table = Analysis(mover(state), level="expert"), tr.parse_table("r4-8")
    late, in_time = analysis.weigh(tr.TimeOut(table)), analysis.weigh(tr.Play(table))
    assert tr.format_tiles(late.tiles) == "r7 r8"
    assert late.win_chance == in_time.win_chance != analysis.weigh(tr.Draw()).win_chance


def test_a_penalty_counts_against_the_usual_play_whichever_tile_is_guessed():
    rules = tr.Rules.preset("standard", timeout_keeps_play=False)
    state = state_of(rules, ["r7 r8 k2 b9", "k1 k13 o7"], "r4-6", pool="o1-13")
    table = tr.parse_table("r4-8")
    for seed in range(6):
        analysis = Analysis(mover(state), seed, "expert")
        late, in_time = (analysis.weigh(each(table)).win_chance for each in (tr.TimeOut, tr.Play))
        assert 0.03 < in_time - late < 0.15


@pytest.mark.parametrize(("tiles", "least", "most"), [(1, 0, 0), (3, 0.1, 1)])
def test_a_penalty_is_weighed_as_a_draw_only_if_it_is_as_large(tiles, least, most):
    rules = tr.Rules.preset("standard", timeout_draw=tiles)
    state = state_of(rules, ["b9", "k1 k13 o7 o9"], "r4-6", pool="o1-13 b1-8")
    analysis = Analysis(mover(state), level="casual")
    drawn, late = (analysis.weigh(each()).win_chance for each in (tr.Draw, tr.TimeOut))
    assert least <= drawn - late <= most


def test_a_time_out_that_throws_the_drawn_tile_is_not_weighed_as_a_draw():
    analysis = Analysis(mover(tr.new_game(tr.Rules.preset("river"), seed=0)))
    assert analysis.features(tr.Draw())["draws"]
    assert not analysis.features(tr.TimeOut())["draws"]


def test_two_masters_do_not_both_think_that_they_are_ahead():
    chances = []
    for seed in range(8):
        state = tr.new_game(tr.Rules.preset("international"), 2, seed)
        while state.outcome is None:
            choice = Analysis(mover(state), seed).choices()[0]
            state = tr.apply(state, choice.action)
            chances += [] if state.outcome else [choice.win_chance]
    assert 0.45 < fmean(chances) < 0.54


@pytest.mark.parametrize("game", VARIANTS)
def test_the_correction_keeps_the_order_and_the_certainties(game):
    view = mover(list(states_of(game))[-1])
    chances = [corrected(tenth / 10, view) for tenth in range(11)]
    assert (chances[0], chances[-1]) == (0, 1)
    assert chances == sorted(set(chances))


@pytest.mark.parametrize("game", VARIANTS)
def test_the_weights_read_only_features_that_exist(game):
    analysis = Analysis(mover(tr.new_game(tr.Rules.preset(game), seed=0)))
    read = json.loads((WEIGHTS / f"{game}.json").read_text("utf-8"))["ranges"]
    assert set(read) <= set(analysis.features(analysis.usual))


@pytest.mark.parametrize(
    ("change", "options", "code"),
    [
        ({"seat": None}, {}, "not-your-turn"),
        ({}, {"level": "mastre"}, "unknown-bot"),
        ({}, {"rivals": "greedy"}, "unknown-bot"),
        ({}, {"effort": 0}, "bad-effort"),
        ({}, {"effort": "1"}, "bad-effort"),
        ({}, {"effort": float("nan")}, "bad-effort"),
    ],
)
def test_bad_input_names_its_cause(change, options, code):
    with pytest.raises(tr.TileRummyError) as caught:
        tr.analyse(replace(mover(tr.new_game(seed=0)), **change), **options)
    assert caught.value.code == code
