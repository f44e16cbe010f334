from dataclasses import replace

import pytest

from harness.bot_games import recorded_game
from harness.games import discard, play, state_of
from tilerummy.bots import sample_states
from tilerummy.coach import play_or_hold
from tilerummy.coach.advice import Advice
from tilerummy.coach.levels import rivals_level, would_find
from tilerummy.coach.options import NOISE, Option
from tilerummy.coach.reasons import reason_for
from tilerummy.game import PRESETS, STANDARD, Draw, Rules, apply
from tilerummy.solver import most_tiles
from tilerummy.tiles import without

RIVAL = "o1 o2 o5 b5 k12 r12"


@pytest.mark.parametrize("preset", PRESETS)
def test_every_option_is_legal_and_the_moves_are_those_of_the_first(preset):
    *states, _ = recorded_game(Rules.preset(preset), ["casual", "hoarder"], 1).replay()
    for state in states[:: len(states) // 8 + 1]:
        decision = play_or_hold(state.view(state.turn))
        best, chances = decision.options[0], [option.win_chance for option in decision.options]
        assert max(chances) - chances[0] < NOISE
        for option in decision.options:
            event = (apply(state, option.action).history or [None])[-1]
            assert not option.tiles or sorted(event.played) == list(option.tiles)
            assert "{" not in option.to_json()["text"]
        if best.advice and not best.wins:
            assert sorted(apply(state, best.advice.action).history[-1].played) == list(best.tiles)
        assert decision.to_json()["reason"]["text"]


def test_the_advice_does_not_depend_on_hidden_tiles():
    state = list(recorded_game(STANDARD, ["casual", "casual"], 2).replay())[20]
    other = next(sample_states(state.view(state.turn), seed=5))
    assert other.racks != state.racks
    assert play_or_hold(other.view(state.turn)) == play_or_hold(state.view(state.turn))


def test_only_one_who_can_lay_a_large_rack_is_told_to_build_one():
    *states, _ = recorded_game(STANDARD, ["hoarder", "expert"], 0).replay()
    views = [state.view(0) for state in states[10:40] if state.turn == 0]
    views = [view for view in views if most_tiles(view.position)]

    def holds(level):
        decisions = (play_or_hold(view, level, rivals="expert") for view in views)
        return sum(not decision.options[0].tiles for decision in decisions)

    assert holds("master") >= 0.75 * len(views) > 6
    assert holds("casual") < holds("master") - 3


def test_a_way_out_comes_first_and_is_never_a_close_call():
    decision = play_or_hold(state_of("standard", ["k4 k5", RIVAL], "k1-3").view(0))
    assert (decision.options[0].win_chance, decision.is_close) == (1, False)
    assert str(decision.reason) == "It wins the game at once."


def test_people_are_taken_for_the_movers_equals():
    assert rivals_level("strong", ["beginner", "casual"]) == "casual"
    assert rivals_level("strong", ["beginner", None]) == "strong"
    assert rivals_level("strong", ["club", None]) == "club"
    assert rivals_level("strong", [None]) is None


def test_a_small_play_is_beyond_a_level_if_it_breaks_too_many_sets():
    position = state_of("standard", ["k4 r7 b1", RIVAL], "r4-6, k2-6").view(0).position
    added, split = (Advice(position, play(t)) for t in ("r4-7, k2-6", "r4-6, k2-4, k4-6"))
    assert [would_find(each, "beginner") for each in (added, split)] == [True, False]
    assert would_find(split, "casual")


def test_where_nothing_is_rearranged_a_beginner_finds_a_joker_swap():
    position = state_of("american", ["k12 b1 r3", RIVAL], "b12 o12 r12 j | k4-6", has_drawn=True)
    swap = play("k12 b12 o12 r12 | k4 k5 k6 j", discard="b1")
    advice = Advice(position.view(0).position, swap)
    assert advice.broken
    assert would_find(advice, "beginner")


def reason(state, action):
    after = apply(state, action)
    played = after.history[-1].played if after.history else ()
    return str(reason_for(Option(state.view(0), action, tuple(sorted(played)), 0.5)))


def standard(rack, table="k1-3", rival=RIVAL, **fields):
    return state_of("standard", [rack, rival], table, pool="b1 b2 b3 b4 b6 b7 b8 b9", **fields)


@pytest.mark.parametrize(
    ("state", "action", "words"),
    [
        (standard("r1 b13"), Draw(), "No tile can be played."),
        # Either k5 or either joker joins k6 to the run.
        (standard("k4 k6"), Draw(), "4 of the 101 tiles that you can’t see would each let you"),
        (standard("r7 r8 r9 b13 o3"), Draw(), "a place on the table for 4 more tiles"),
        (standard("j b13 o3"), Draw(), "It keeps a joker"),
        (standard("k4 j b13 o3"), play("k1-4"), "It keeps a joker"),
        (standard("k4 k5 b13 o3"), play("k1-4"), "keeps 1 playable tile"),
        (standard("k4 b13 o3"), play("k1-4"), "It leaves you 2 tiles"),
        (standard("k4 b13", rival="o1 o2"), play("k1-4"), "only 2 tiles left, and this lowers"),
        (standard("r10-13 o3", opened=False), play("k1-3 | r10-12"), "It opens, and keeps 1"),
        (standard("r11-13 o3", opened=False), play("k1-3 | r11-13"), "Once you have opened"),
        (state_of("river", ["r5 r6 k9", RIVAL], river="o13"), Draw(), "No face-up tile gives"),
        (
            state_of("river", ["r5 r6 k9 b1", RIVAL], river="r7"),
            play("r5-7", "k9", take=0),
            "you play 3 tiles now",
        ),
        (
            state_of("river", ["r5 r6 k9", RIVAL], has_drawn=True),
            discard("k9"),
            "None of your sets needs k9",
        ),
    ],
)
def test_a_reason_states_a_fact_of_the_position(state, action, words):
    assert words in reason(state, action)


def test_a_draw_of_several_tiles_is_not_said_to_empty_the_rack():
    state = replace(standard("k4 k6"), rules=Rules.preset("standard", draw_count=2))
    assert "whole rack" not in reason(state, Draw())


@pytest.mark.parametrize(
    ("preset", "rack", "fields", "action", "words"),
    [
        ("tournament", "r11-13 o3", {"opened": False}, play("k1-3 | r11-13"), "value by 36"),
        ("tournament", "k4 j b13 o3", {}, play("k1-4"), "keeps 1 playable tile"),
        ("tournament", "j b13 o3", {}, Draw(), "a place on the table"),
        ("river", "k4 k5 b13 o3", {"has_drawn": True}, play("k1-4", "b13"), "value by 4"),
        ("river", "k4 b13 o3", {"has_drawn": True}, discard("b13"), "It ends the game"),
        (
            "international",
            "r11-13 o3 b1",
            {"has_drawn": True, "opened": False},
            discard("o3"),
            "It ends the game",
        ),
    ],
)
def test_a_last_turns_reason_speaks_of_no_later_turn(preset, rack, fields, action, words):
    state = state_of(preset, [rack, RIVAL], "k1-3", pool="", **fields)
    assert words in reason(state, action)


def test_with_no_pool_a_reason_knows_the_rivals_rack():
    def ending(rack, rival, table):
        """The other tiles are put face up in a pile, so that only the rival's are unseen."""
        state = state_of("standard", [rack, rival], table, pool="")
        rest = without(STANDARD.all_tiles, state.table.tiles + state.racks[0] + state.racks[1])
        return replace(state, piles=(rest, ()))

    assert "would let your rival go out" in reason(ending("k4 r13", "k5", "k1-3"), Draw())
    assert "counts 5 and your rival’s 13" in reason(ending("k4 r1", "b13", "k1-3"), Draw())
