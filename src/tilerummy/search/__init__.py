"""The compiled kernel: arranges counts of tiles into sets, and knows nothing of turns.

Each module's C types are in the .pxd file beside it. docs/solver.md describes the method.
"""

from tilerummy.search.kernel import (
    COMPILED,
    NO_TILES,
    all_placed,
    can_open,
    most_placed,
    placed_counts,
)

__all__ = ["COMPILED", "NO_TILES", "all_placed", "can_open", "most_placed", "placed_counts"]
