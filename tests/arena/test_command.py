import json
from pathlib import Path

import pytest

from tilerummy.cli import run
from tilerummy.game import Record

ROGUE = "tests.arena.rogue_bots:"
ROOT = Path(__file__).parents[2]


def arena_json(capsys, line, *more):
    status = run(["arena", *line.split(), *more, "--json"])
    return status, json.loads(capsys.readouterr().out)


def test_json_has_an_entry_for_each_seat_in_order(capsys):
    status, result = arena_json(capsys, "greedy hoarder greedy --games 6 --seed 1 --workers 1")
    assert (status, result["games"]) == (0, 6)
    assert [bot["name"] for bot in result["bots"]] == ["greedy", "hoarder", "greedy"]
    assert sum(bot["win_rate"] for bot in result["bots"]) == pytest.approx(1)
    assert sum(bot["mean_score"] for bot in result["bots"]) == pytest.approx(0)
    for bot in result["bots"]:
        assert bot["win_rate_ci"][0] <= bot["win_rate"] <= bot["win_rate_ci"][1]


def test_what_a_bot_prints_stays_out_of_the_json(capsys):
    assert arena_json(capsys, f"{ROGUE}chatters greedy --games 1")[1]["forfeits"] == []


def test_people_see_the_standings_and_the_forfeits(capsys):
    assert run(["arena", "greedy", f"{ROGUE}raises", "--games", "2", "--workers", "1"]) == 0
    shown = capsys.readouterr().out
    assert "2 games on 1 deal, standard rules, seed 0" in shown
    assert "100.0%" in shown
    assert "raises forfeited 2 games." in shown
    assert "\x1b[31mboom" not in shown


def test_saved_records_verify_and_are_never_overwritten(capsys, tmp_path):
    line, folder = "casual greedy --games 2 --workers 1 --rules river --records", tmp_path / "new"
    assert arena_json(capsys, line, str(folder))[0] == 0
    saved = {path.name: path.read_text() for path in folder.iterdir()}
    assert sorted(saved) == ["game-1.txt", "game-2.txt"]
    for text in saved.values():
        assert list(Record.parse(text).replay())[-1].outcome is not None
    assert arena_json(capsys, line, str(folder))[0] == 0
    assert arena_json(capsys, f"--seed 1 {line}", str(folder))[0] == 2
    assert {path.name: path.read_text() for path in folder.iterdir()} == saved


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("greedy", "2 to 4 players, not 1"),
        ("greedy " * 5, "The xp rules seat six"),
        ("greedy gredy", 'Did you mean "greedy"?'),
        ("greedy my_bot.py", "my_bot:play"),
        ("greedy no_such_module:play", "cannot be imported"),
        ("greedy bots/mine:play", "module:attribute"),
        (f"greedy {ROGUE}absent", 'has no "absent"'),
        (f"greedy {ROGUE}not_callable", "is not a bot"),
        ("greedy greedy --games 0", "games must be from 1"),
        ("greedy greedy --workers 0", "workers must be from 1"),
        ("greedy greedy --scheduler=", "scheduler's address"),
        ("greedy greedy --games 1 --records README.md", "cannot be saved"),
    ],
)
def test_bad_input_is_refused_with_its_cause(capsys, monkeypatch, line, message):
    monkeypatch.chdir(ROOT)
    status, result = arena_json(capsys, line)
    assert status == 2
    assert message in result["error"]["message"]


def test_the_example_bot_is_the_one_in_the_docs_and_beats_greedy(capsys, monkeypatch):
    monkeypatch.chdir(ROOT)
    source = Path("examples/patient_bot.py").read_text()
    assert len(source.splitlines()) <= 20
    assert source in Path("docs/bots.md").read_text()
    _, result = arena_json(capsys, "examples.patient_bot:play greedy --games 20 --workers 1")
    assert result["forfeits"] == []
    assert result["bots"][0]["win_rate"] > 0.6
