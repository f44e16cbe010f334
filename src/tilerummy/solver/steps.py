"""The moves that turn one table into another, in an order that a person can follow."""

from dataclasses import dataclass
from typing import Any

from tilerummy.tiles import Draft, Laid, Table, Tile, count_tiles, counted_tiles, format_tiles


@dataclass(frozen=True, slots=True)
class Step:
    text: str
    table: Draft
    """The whole table after this step."""
    played: tuple[Tile, ...]
    """The rack tiles laid in this step."""
    rows: tuple[int, ...]
    """The rows of `table` that this step changed."""

    def to_json(self) -> dict[str, Any]:
        played, rows = format_tiles(self.played), list(self.rows)
        return {"text": self.text, "table": str(self.table), "played": played, "rows": rows}


def plan_steps(before: Table, after: Table) -> tuple[Step, ...]:
    played = counted_tiles(
        a - b for a, b in zip(count_tiles(after.tiles), before.counts, strict=True)
    )
    draft = Draft(tuple(tuple(map(Laid.of, each)) for each in after))
    return (Step(f"Lay out {after}.", draft, played, tuple(range(len(after)))),)
