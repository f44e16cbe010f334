"""Functions for worker processes to run."""

import os
from pathlib import Path

from tilerummy.game import Draw, Play
from tilerummy.tiles import parse_draft


def spin(folder):
    """Keep a processor and the interpreter's lock busy until the file `go` appears."""
    Path(folder, "started").write_text(str(os.getpid()))
    while not Path(folder, "go").exists():
        sum(range(100_000))


def think_until_told(folder, level, seed, view):
    if level == "master":
        spin(folder)
    return Draw()


def think_illegally(level, seed, view):
    return Play(parse_draft("r1 k5"))


def die(*_):
    os._exit(1)
