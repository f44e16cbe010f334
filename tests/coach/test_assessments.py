from dataclasses import replace
from functools import cache
from random import Random

import pytest

from harness.bot_games import record_of, recorded_game
from harness.cases import CASES
from harness.games import discard, play, rigged_deal
from harness.planted import DEAL, RULES, planted_record
from tilerummy.coach import assess, review
from tilerummy.coach.assessments import MOST_TURNS
from tilerummy.game import (
    STANDARD,
    Draw,
    Record,
    RecordMismatch,
    Rules,
    TimeOut,
    shuffle,
)


@cache
def against_a_hoarder():
    return recorded_game(STANDARD, ["greedy", "hoarder"], 0)


def test_a_winner_who_held_back_is_not_charged_with_misses():
    record = against_a_hoarder()
    left_playable = sum(bool(t.chance) for t in review(record).turns if t.event.seat == 1)
    winner = assess(record).players[1]
    assert record.scores[1] > 0
    assert (winner.level, winner.misses, winner.lesson) == ("master", 0, None)
    assert winner.sound_holds > 0.8 * left_playable > 15


def test_a_loser_who_laid_everything_learns_what_holding_back_is_worth():
    loser = assess(against_a_hoarder()).players[0]
    assert (loser.level, loser.lesson.key) == ("expert", "lesson.master")
    assert loser.lesson.params["own"] < 10 < 35 < loser.lesson.params["better"]


def test_a_large_rack_is_worth_little_to_a_beginner():
    shown, picked = (assess(against_a_hoarder(), [None, level]) for level in (None, "beginner"))
    assert picked.players[1].level == "beginner"
    low, high = ([v.after for v in each.verdicts if v.seat == 1][10] for each in (picked, shown))
    assert low < 0.2 < 0.8 < high


@pytest.mark.parametrize("level", ["beginner", "casual", "expert"])
def test_a_bot_shows_its_own_level(level):
    assert assess(recorded_game(STANDARD, [level, "beginner"], 4)).players[0].level == level


def test_a_tables_bot_is_known_by_its_name():
    record = replace(planted_record(), players=("Host", "Club bot 2"))
    assert assess(record).players[1].level == "club"


def test_a_missed_way_out_is_a_miss_and_a_turning_point():
    assessment = assess(planted_record())
    verdict = assessment.verdicts[6]
    assert (verdict.grade, verdict.best.wins, verdict.best.win_chance) == ("miss", True, 1)
    # Both players let a win go by in that round, and one turning point stands for it.
    point = assessment.turning_points[-1]
    assert point.number in (6, 7)
    assert (point.phrase.key, point.before) == ("turning.missed-win", 1)


@pytest.mark.parametrize("level", ["strong", "master"])
def test_a_missed_way_out_is_a_miss_however_safe_it_looked(level):
    missed, used = assess(planted_record(), [level]).verdicts[6:]
    assert missed.after > 0.95
    assert (missed.grade, used.grade) == ("miss", "sound")


@pytest.mark.parametrize("thrown", ["o4", "r11"])
def test_a_winning_take_that_was_passed_up_is_the_miss_of_its_turn(thrown):
    rules = Rules.preset("international")
    racks = ["k1 k2 k7 k13 b2 b7-9 b13 o5 o13 r5 r7 r7", "k2 k4 k6 b4-6 b6 b13 o4 r10-12 j j"]
    opening = play("b7-9 | k13 b13 o13", discard="b12")
    deal = rigged_deal(rules, racks, "r13 b12 b9")
    record = record_of(rules, deal, [Draw(), opening, Draw(), discard(thrown)])
    verdict = assess(record, ["strong"] * 2).verdicts[-1]
    assert (verdict.grade, str(verdict.best.phrase)) == ("miss", "Take b12 and go out")
    assert verdict.cost == 1 - verdict.after


def test_a_way_out_that_lay_face_up_is_not_credited_to_the_draw():
    rules = Rules.preset("international")
    racks = ["k2 k4 k6 b4-6 b6 b13 o4 r10-12 j j", "k1 k2 k7 k13 b2 b7-9 b13 o5 o13 r5 r7 r7"]
    opening = play("b7-9 | k13 b13 o13", discard="b12")
    actions = [Draw(), discard("o1"), Draw(), opening, Draw(), discard("o4")]
    record = record_of(rules, rigged_deal(rules, racks, "r13 o1 b12 r9"), actions)
    (point,) = assess(record, ["strong", "master"]).turning_points
    assert (point.phrase.key, point.phrase.params["cause"]) == ("turning.way-out", "table")


def test_a_beginner_is_told_of_no_play_that_breaks_a_set_unless_it_wins():
    records = (recorded_game(STANDARD, ["beginner"] * 2, seed) for seed in (0, 1, 2, 4, 5))
    verdicts = [v for record in records for v in assess(record, ["beginner"] * 2).verdicts]
    better = [v.best.advice for v in verdicts if v.cost and v.best.tiles and not v.best.wins]
    assert better
    assert not any(advice.broken for advice in better)


def test_a_win_that_appears_and_is_missed_is_told_as_the_miss():
    assessment = assess(recorded_game(STANDARD, ["beginner", "expert"], 3))
    missed = next(verdict for verdict in assessment.verdicts if verdict.best.wins)
    points = {point.number: point.phrase.key for point in assessment.turning_points}
    assert points[missed.number] == "turning.missed-win"


def test_a_verdict_does_not_depend_on_hidden_tiles():
    rack, hidden = DEAL.pool[:7], DEAL.pool[7:]
    deals = DEAL, replace(DEAL, pool=rack + hidden[::-1])
    one, other = (assess(record_of(RULES, deal, [Draw()]), ["casual"] * 2) for deal in deals)
    assert one.verdicts == other.verdicts


@pytest.mark.parametrize("preset", ["classic", "river", "american", "international"])
def test_every_turn_is_weighed_and_worded(preset):
    record = recorded_game(Rules.preset(preset), ["casual", "strong", "strong"], 3)
    answer = assess(record).to_json()
    assert [v["number"] for v in answer["verdicts"]] == [t.number for t in review(record).turns]
    for verdict in answer["verdicts"]:
        assert 0 <= verdict["win_chance"] <= 1
        assert (verdict["grade"] == "sound") == (verdict["better"] is None)
        assert verdict["grade"] == "sound" or verdict["cost"] >= 0.03
    numbers = [point["number"] for point in answer["turning_points"]]
    assert 1 <= len(numbers) <= 3
    assert numbers == sorted(numbers)


def test_a_long_game_of_time_outs_is_weighed_in_part_up_to_its_end():
    record = Record.parse((CASES / "slow/river-record.txt").read_text("utf-8"))
    numbers = [verdict.number for verdict in assess(record).verdicts]
    assert 10 <= len(set(numbers)) == len(numbers) <= 20
    assert (numbers[0], numbers[-1]) == (1, len(record.actions))


def test_no_more_turns_are_weighed_than_the_limit():
    rules = Rules.preset("american", copies=3)
    record = record_of(rules, shuffle(rules, 2, Random(0)), [TimeOut()] * (MOST_TURNS + 5))
    assert len(assess(record).verdicts) == MOST_TURNS


def test_a_game_with_no_turns_has_nothing_to_weigh():
    assessment = assess(record_of(RULES, DEAL, []))
    assert (assessment.verdicts, assessment.turning_points) == ((), ())


def test_a_record_that_does_not_verify_is_refused():
    with pytest.raises(RecordMismatch):
        assess(replace(planted_record(), scores=(1, -1)))
