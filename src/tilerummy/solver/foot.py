"""International's ways to lay all but a discard without having opened."""

from collections.abc import Iterator

from tilerummy.game import Position, may_discard
from tilerummy.solver.branches import Branch


def closing_branches(position: Position, must: bytes, may: bytes) -> Iterator[Branch]:
    yield from ()
