import pickle
import shutil
import subprocess
import sys
from pathlib import Path

import tilerummy
from harness.cases import load_cases, position_of
from tests.solver.test_brute_force import EDITIONS, small_positions
from tilerummy.solver import best_play

WITHOUT_CYTHON = """
import pickle, sys
sys.modules["cython"] = None
from tilerummy.search import COMPILED, choices, sweep
from tilerummy.solver import best_play
positions = pickle.load(sys.stdin.buffer)
def solve():
    plays = [best_play(position, tidy=tidy) for tidy in (True, False) for position in positions]
    return [play and play.table for play in plays]
tables = solve()
# Small positions are solved before the kernel would look ahead, which must change no answer.
sweep.LOOK_AHEAD_AFTER = sweep.EARLY_LOOK_AHEAD_AFTER = sweep.DELAY_FOR_EACH_JOKER = 0
# Nor must running out of room to remember choices, which takes thousands of positions.
choices.MOST_REMEMBERED = 40
looked_ahead = solve()
pickle.dump((COMPILED, tables, looked_ahead), sys.stdout.buffer)
"""


def test_the_source_gives_the_same_tables_with_no_compiler_and_no_cython(tmp_path):
    skipped = shutil.ignore_patterns("*.so", "*.pyd", "__pycache__", "web")
    shutil.copytree(Path(tilerummy.__file__).parent, tmp_path / "tilerummy", ignore=skipped)
    positions = [position_of(case) for case in load_cases("solve")[::20]]
    positions += [position for rules in EDITIONS for position in small_positions(rules, 8)]
    child = subprocess.run(
        [sys.executable, "-c", WITHOUT_CYTHON],
        input=pickle.dumps(positions),
        stdout=subprocess.PIPE,
        cwd=tmp_path,
        check=True,
    )
    plays = [best_play(position, tidy=tidy) for tidy in (True, False) for position in positions]
    tables = [play and play.table for play in plays]
    assert pickle.loads(child.stdout) == (False, tables, tables)
