"""The whole process, with standard streams that misbehave."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

TILERUMMY = (sys.executable, "-m", "tilerummy")


def test_bytes_that_are_no_text_are_only_a_mistyped_line():
    strict = os.environ | {"PYTHONIOENCODING": "ascii:strict"}
    done = subprocess.run([*TILERUMMY, "play"], input=b"\xff\n", capture_output=True, env=strict)
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"is not a tile" in done.stdout


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize(
    ("rest", "said"), [("--rack r1 >/dev/full", "No space left"), ("- <&-", "needs a line")]
)
def test_a_full_disk_or_a_closed_input_gets_one_line(rest, said):
    command = ["sh", "-c", f'"$@" solve {rest}', "sh", *TILERUMMY]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert said in done.stderr
